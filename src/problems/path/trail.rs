//! What a picture remembers of paths that are gone.

use super::{Path, PathMove, Squares};
use crate::scene::{Size, Square};

#[derive(Clone)]
pub(crate) struct Trail {
    /// Squares whose latest visit led to no answer.
    pub(crate) dead_ends: Squares,
    /// So many of the path's first squares have been part of an answer.
    fruitful: usize,
    pub(crate) answers: u64,
    /// The squares that the latest answer had, and the path has given up since.
    pub(crate) lost: Vec<PathMove>,
}

impl Trail {
    pub(crate) fn new(size: Size) -> Self {
        Self { dead_ends: Squares::none(size), fruitful: 0, answers: 0, lost: Vec::new() }
    }

    pub(crate) fn arrive(&mut self, path: &Path) {
        self.fruitful = path.len();
        self.answers += 1;
        self.lost.clear();
    }

    /// Takes note that `path` has just given up `square`.
    pub(crate) fn leave(&mut self, path: &Path, square: Square) {
        let in_vain = path.len() >= self.fruitful;
        self.dead_ends.set(square, in_vain);
        if !in_vain {
            self.fruitful = path.len();
            self.lost.push(PathMove::new(square, None));
        }
    }

    pub(crate) fn heap_size(&self) -> usize {
        self.dead_ends.heap_size() + size_of_val(self.lost.as_slice())
    }
}
