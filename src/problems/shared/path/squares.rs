//! A set of squares at one bit each, so that the largest board is still quick to clone.

use crate::scene::{Size, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Squares {
    size: Size,
    words: Vec<u64>,
}

impl Squares {
    pub(crate) fn none(size: Size) -> Self {
        let words = vec![0; size.area().div_ceil(64)];
        Self { size, words }
    }

    pub(crate) fn of(size: Size, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut set = Self::none(size);
        for square in squares {
            set.set(square, true);
        }
        set
    }

    #[inline(always)]
    pub(crate) fn contains(&self, square: Square) -> bool {
        let index = self.size.index(square);
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, square: Square, present: bool) {
        let index = self.size.index(square);
        let word = &mut self.words[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(present) << (index % 64);
    }

    /// Adds a square, and says whether it is new.
    #[inline(always)]
    pub(crate) fn insert(&mut self, square: Square) -> bool {
        let new = !self.contains(square);
        self.set(square, true);
        new
    }

    /// Takes a square out, and says whether it was there.
    #[inline(always)]
    pub(crate) fn remove(&mut self, square: Square) -> bool {
        let present = self.contains(square);
        self.set(square, false);
        present
    }

    /// Adds `from` and all that `neighbours` leads to from there, and returns the new squares.
    pub(crate) fn flood<I: Iterator<Item = Square>>(
        &mut self,
        from: Square,
        neighbours: impl Fn(Square) -> I,
    ) -> Vec<Square> {
        let mut reached = Vec::from_iter(self.insert(from).then_some(from));
        let mut done = 0;
        while let Some(&square) = reached.get(done) {
            reached.extend(neighbours(square).filter(|&next| self.insert(next)));
            done += 1;
        }
        reached
    }

    pub(crate) fn len(&self) -> usize {
        let counts = self.words.iter().map(|word| word.count_ones() as usize);
        counts.sum()
    }

    pub(crate) fn heap_size(&self) -> usize {
        size_of_val(self.words.as_slice())
    }
}
