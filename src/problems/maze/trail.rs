//! What a picture remembers of paths that are gone.

use crate::player::Recorded;
use crate::problems::Method;
use crate::problems::shared::path::{Path, Squares};
use crate::scene::{Size, Square};

#[derive(Clone)]
pub(crate) struct Trail {
    /// Squares whose latest visit led to no answer.
    pub(crate) dead_ends: Squares,
    /// So many of the path's first squares have been part of an answer.
    fruitful: usize,
    pub(super) recorded: Recorded,
    /// The squares that the latest answer has lost, if it is the path itself and no copy.
    pub(super) lost: Vec<Square>,
}

impl Trail {
    pub(super) fn new(size: Size, method: Method) -> Self {
        Self {
            dead_ends: Squares::none(size),
            fruitful: 0,
            recorded: method.recorded(),
            lost: Vec::new(),
        }
    }

    pub(super) fn arrive(&mut self, path: &Path) {
        self.fruitful = path.len();
        self.recorded.add();
        self.lost.clear();
    }

    /// Takes note that `path` has just given up `square`.
    #[inline]
    pub(super) fn leave(&mut self, path: &Path, square: Square) {
        let in_vain = path.len() >= self.fruitful;
        self.dead_ends.set(square, in_vain);
        if !in_vain {
            self.fruitful = path.len();
            self.lost.extend(self.recorded.is_shared().then_some(square));
        }
    }

    pub(super) fn heap_size(&self) -> usize {
        self.dead_ends.heap_size() + size_of_val(self.lost.as_slice())
    }
}
