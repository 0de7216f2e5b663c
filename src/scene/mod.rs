//! What a state looks like, as plain data. No colours, and no terminal.

mod board;
mod cell;
mod gauge;
mod graph;
mod grid;
mod layout;
mod network;
mod picture;
mod square;
mod strip;
mod table;

pub use board::{Board, Window};
pub(crate) use board::{Line, Pattern, scroll};
pub(crate) use cell::{COLOUR_NAMES, Fences, Ground, Pencil, PencilMark};
pub use cell::{Cell, Mark, Piece};
pub(crate) use gauge::{Gauge, Reading};
pub(crate) use graph::Graph;
pub(crate) use grid::Grid;
pub(crate) use layout::{Point, lay_out, on_circle};
pub(crate) use network::{Edge, Network, Vertex};
pub use picture::{Scene, Spot};
pub use square::{Size, Square};
pub(crate) use strip::{Role, Strip};
pub(crate) use table::Table;
