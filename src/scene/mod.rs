//! What a state looks like, as plain data. No colours, and no terminal.

mod board;
mod cell;
mod graph;
mod grid;
mod network;
mod picture;
mod square;
mod strip;
mod text;

pub use board::{Board, Window};
pub(crate) use board::{Line, Pattern, scroll};
pub use cell::{Cell, Mark, Piece};
pub(crate) use cell::{Ground, Pencil, PencilMark};
pub(crate) use graph::Graph;
pub(crate) use grid::Grid;
pub(crate) use network::{Edge, Network, Node};
pub use picture::{Scene, Spot};
pub use square::{Size, Square};
pub(crate) use strip::Strip;
pub(crate) use text::{counted, listed, printable, separated, superscript};
