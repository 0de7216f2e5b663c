//! The part of a graph that is in view.

use super::{Cell, Ground, Mark};

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub(crate) nodes: Vec<Vertex>,
    pub(crate) edges: Vec<Edge>,
    /// How many vertices are out of view.
    pub(crate) hidden: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Vertex {
    pub(crate) vertex: usize,
    pub(crate) name: String,
    /// From the left and from the top, each from 0 to 1.
    pub(crate) position: (f32, f32),
    pub(crate) cell: Cell,
}

impl Vertex {
    /// What fills it: a colour that it holds or a path that it is on, and nothing else, as any other fill would pass for one.
    pub(crate) fn fill(&self) -> Cell {
        let is_held = !matches!(self.cell.mark, Mark::Refused | Mark::Lifted);
        Cell { ground: if is_held { self.cell.ground } else { Ground::Plain }, ..Cell::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    /// Positions in `nodes`.
    pub(crate) ends: (usize, usize),
    pub(crate) mark: Mark,
}
