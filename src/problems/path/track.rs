//! The path so far, and the marks that keep it from crossing itself.

use super::{PathMove, Squares};
use crate::player::Answer;
use crate::scene::{Size, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Path {
    pub(crate) size: Size,
    pub(crate) steps: Vec<PathMove>,
    /// The squares of `steps`, unless a bug has left others marked.
    pub(crate) visited: Squares,
}

impl Path {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, steps: Vec::new(), visited: Squares::none(size) }
    }

    /// The number of squares, the first included.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.steps.len()
    }

    /// The square that the path has reached.
    #[inline]
    pub(crate) fn tip(&self) -> Option<Square> {
        self.steps.last().map(|step| step.square())
    }

    #[inline]
    pub(crate) fn has_visited(&self, square: Square) -> bool {
        self.visited.contains(square)
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.steps.iter().map(|step| step.square())
    }

    /// How many moves it took to reach this square, if it is on the path.
    pub(crate) fn position(&self, square: Square) -> Option<usize> {
        // A path mostly runs into its latest squares.
        let search = || self.steps.iter().rposition(|step| step.square() == square);
        self.has_visited(square).then(search)?
    }

    /// The number of each square, in reading order.
    pub(crate) fn answer(&self) -> Answer {
        let squares = self.squares();
        squares.map(|square| self.size.index(square)).collect()
    }
}
