//! The three kinds of picture, and how to point at a part of one.

use super::{Board, Cell, Network, Square, Strip};

/// What a state looks like.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Scene {
    /// Squares in rows and columns.
    Board(Board),
    #[doc(hidden)]
    Network(Network),
    /// The spots are the cells of the first strip.
    #[doc(hidden)]
    Strips(Vec<Strip>),
}

/// Something in a scene that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spot {
    /// A square of a board.
    Square(Square),
    /// A vertex or an item, by its number.
    Index(usize),
}

impl Spot {
    /// The square, if this is one.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Square(square) => Some(square),
            Self::Index(_) => None,
        }
    }

    pub(crate) fn index(self) -> Option<usize> {
        match self {
            Self::Index(index) => Some(index),
            Self::Square(_) => None,
        }
    }
}

impl Scene {
    /// Every cell in view.
    pub(crate) fn cells_mut(&mut self) -> Vec<&mut Cell> {
        match self {
            Self::Board(board) => board.cells_mut().collect(),
            Self::Network(network) => network.nodes.iter_mut().map(|node| &mut node.cell).collect(),
            Self::Strips(strips) => {
                strips.iter_mut().flat_map(|strip| &mut strip.cells).map(|(_, cell)| cell).collect()
            }
        }
    }

    /// The cell at this spot, if it is in view.
    pub(crate) fn cell_mut(&mut self, spot: Spot) -> Option<&mut Cell> {
        match self {
            Self::Board(board) => board.cell_mut(spot.square()?),
            Self::Network(network) => {
                let mut nodes = network.nodes.iter_mut();
                Some(&mut nodes.find(|node| Spot::Index(node.vertex) == spot)?.cell)
            }
            Self::Strips(strips) => {
                let mut cells = strips.first_mut()?.cells.iter_mut();
                Some(&mut cells.find(|(index, _)| Spot::Index(*index) == spot)?.1)
            }
        }
    }
}
