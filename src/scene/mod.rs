//! What a state looks like, as plain data. No colours, and no terminal.

mod graph;
mod grid;
mod square;

pub(crate) use graph::Graph;
pub(crate) use grid::Grid;
pub use square::{Size, Square};
