//! Plain backtracking, with the three sets of marks that the listings show.

use std::ops::Range;
use std::sync::Arc;

use super::count;
use super::marks::{Line, Marks};
use super::rules::{Attack, Rules};
use crate::scene::Square;
use crate::search::{Problem, Status, Totals};

/// Every square here is the solver's: see [`Rules::orient`].
///
/// A solver with a bug is another type, so that the correct one pays nothing for it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Queens<F = NoFault> {
    pub(super) rules: Arc<Rules>,
    /// In the order of placing, givens first.
    pub(super) placed: Vec<Square>,
    /// One bit for each row that has no queen.
    open: u64,
    pub(super) marks: Marks,
    givens_clash: bool,
    pub(super) fault: F,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct NoFault;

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
    pub(super) fn subtree(&self) -> Option<Totals> {
        let n = self.rules.n;
        let count::Found { placed, solutions } =
            count::subtree(n, self.open, |square| self.allows(square))?;
        // This call tries a whole row, and so does each below it that is not a solution.
        let tried = (1 + placed - solutions) * n as u64;
        Some(Totals {
            steps: tried + placed + solutions,
            placed,
            pruned: tried - placed,
            backtracks: placed,
            solutions,
        })
    }

    pub(super) fn new(rules: Arc<Rules>) -> Self {
        Self::with_fault(rules, NoFault)
    }
}

impl<F> Queens<F> {
    pub(super) fn with_fault(rules: Arc<Rules>, fault: F) -> Self {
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
    pub(super) fn next_row(&self) -> usize {
        self.rules.n.min(self.open.trailing_zeros() as usize)
    }

    /// Puts a queen down, and marks her lines.
    #[inline]
    pub(super) fn put(&mut self, square: Square) {
        self.placed.push(square);
        self.open &= !(1 << square.row);
        self.marks.set(&Line::ALL, square, true);
    }

    /// Lifts the latest queen, and leaves her marks.
    #[inline]
    pub(super) fn lift(&mut self, square: Square) {
        self.placed.pop();
        self.open |= 1 << square.row;
    }

    #[inline]
    pub(super) fn standing(&self) -> Status {
        match (self.givens_clash, self.open) {
            (true, _) => Status::Failed,
            (false, 0) => Status::Solved,
            (false, _) => Status::Open,
        }
    }
}

/// The squares of one row, from the left.
#[derive(Clone)]
pub(super) struct Row {
    row: u8,
    cols: Range<u8>,
}

impl Row {
    #[inline]
    pub(super) fn new(row: usize, length: usize) -> Self {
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
