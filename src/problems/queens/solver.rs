//! Plain backtracking, with the three sets of marks that the listings show.

use std::ops::Range;
use std::sync::Arc;

use super::marks::{Line, Marks};
use super::rules::{Attack, Rules};
use crate::scene::Square;
use crate::search::{Problem, Status};

/// Every square here is the solver's: see [`Rules::orient`].
///
/// A solver with a bug is another type, so that the correct one pays nothing for it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Queens<F = NoFault> {
    pub(crate) rules: Arc<Rules>,
    /// In the order of placing, givens first.
    pub(crate) placed: Vec<Square>,
    /// One bit for each row that has no queen.
    pub(crate) open: u64,
    pub(crate) marks: Marks,
    givens_clash: bool,
    pub(crate) fault: F,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NoFault;

impl Problem for Queens {
    type Choice = Square;
    type Candidates = Row;

    #[inline]
    fn candidates(&self) -> Row {
        Row::new(self.next_row(), self.rules.n)
    }

    #[inline]
    fn allows(&self, square: Square) -> bool {
        !self.marks.any(&Line::ALL, square)
    }

    #[inline]
    fn place(&mut self, square: Square) {
        self.put(square);
    }

    #[inline]
    fn unplace(&mut self, square: Square) {
        self.lift(square);
        self.marks.set(&Line::ALL, square, false);
    }

    #[inline]
    fn status(&self) -> Status {
        self.standing()
    }

    fn heap_size(&self) -> usize {
        size_of_val(self.placed.as_slice())
    }
}

impl Queens {
    pub(crate) fn new(rules: Arc<Rules>) -> Self {
        Self::with_fault(rules, NoFault)
    }
}

impl<F> Queens<F> {
    pub(crate) fn with_fault(rules: Arc<Rules>, fault: F) -> Self {
        let mut queens = Self {
            placed: Vec::with_capacity(rules.n),
            open: u64::MAX >> (64 - rules.n),
            marks: Marks::NONE,
            givens_clash: Attack::among(&rules.givens).is_some(),
            rules: rules.clone(),
            fault,
        };
        for &given in &rules.givens {
            queens.put(rules.orient(given));
        }
        queens
    }

    /// The first row without a queen, or N on a full board.
    #[inline]
    pub(crate) fn next_row(&self) -> usize {
        self.rules.n.min(self.open.trailing_zeros() as usize)
    }

    /// Puts a queen down, and marks her lines.
    #[inline]
    pub(crate) fn put(&mut self, square: Square) {
        self.placed.push(square);
        self.open &= !(1 << square.row);
        self.marks.set(&Line::ALL, square, true);
    }

    /// Lifts the latest queen, and leaves her marks.
    #[inline]
    pub(crate) fn lift(&mut self, square: Square) {
        self.placed.pop();
        self.open |= 1 << square.row;
    }

    #[inline]
    pub(crate) fn standing(&self) -> Status {
        match (self.givens_clash, self.open) {
            (true, _) => Status::Failed,
            (false, 0) => Status::Solved,
            (false, _) => Status::Open,
        }
    }
}

/// The squares of one row, from the left.
#[derive(Clone)]
pub(crate) struct Row {
    row: u8,
    cols: Range<u8>,
}

impl Row {
    #[inline]
    pub(crate) fn new(row: usize, length: usize) -> Self {
        Self { row: row as u8, cols: 0..length as u8 }
    }
}

impl Iterator for Row {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.cols.next().map(|col| Square::new(self.row.into(), col.into()))
    }
}
