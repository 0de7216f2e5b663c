//! Plain backtracking, with the three sets of marks that the listings show.

use std::ops::Range;
use std::sync::Arc;

use super::rules::{Attack, LARGEST, Rules};
use crate::scene::Square;
use crate::search::{Problem, Status};

/// Every square here is the solver's: see [`Rules::orient`].
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Queens {
    pub(super) rules: Arc<Rules>,
    /// In the order of placing, givens first.
    pub(super) placed: Vec<Square>,
    /// One bit for each row that holds a queen.
    filled: u64,
    pub(super) marks: Marks,
    givens_clash: bool,
}

/// The lines that some queen attacks.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Marks {
    pub(super) cols: [bool; LARGEST],
    /// By `row - col + LARGEST`.
    pub(super) diffs: [bool; 2 * LARGEST],
    /// By `row + col`.
    pub(super) sums: [bool; 2 * LARGEST],
}

impl Marks {
    #[inline]
    fn cover(&self, Square { row, col }: Square) -> bool {
        self.cols[col] | self.diffs[row + LARGEST - col] | self.sums[row + col]
    }

    #[inline]
    fn set(&mut self, Square { row, col }: Square, attacked: bool) {
        self.cols[col] = attacked;
        self.diffs[row + LARGEST - col] = attacked;
        self.sums[row + col] = attacked;
    }
}

/// The squares of one row, from the left.
#[derive(Clone)]
pub(super) struct Row {
    row: u8,
    cols: Range<u8>,
}

impl Iterator for Row {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.cols
            .next()
            .map(|col| Square::new(self.row.into(), col.into()))
    }
}

impl Queens {
    pub(super) fn new(rules: Arc<Rules>) -> Self {
        let mut queens = Self {
            placed: Vec::with_capacity(rules.n),
            filled: 0,
            marks: Marks {
                cols: [false; _],
                diffs: [false; _],
                sums: [false; _],
            },
            givens_clash: Attack::among(&rules.givens).is_some(),
            rules: rules.clone(),
        };
        for &given in &rules.givens {
            queens.place(rules.orient(given));
        }
        queens
    }

    /// The first row without a queen.
    #[inline]
    pub(super) fn next_row(&self) -> usize {
        self.filled.trailing_ones() as usize
    }
}

impl Problem for Queens {
    type Choice = Square;
    type Candidates = Row;

    #[inline]
    fn candidates(&self) -> Row {
        Row {
            row: self.next_row() as u8,
            cols: 0..self.rules.n as u8,
        }
    }

    #[inline]
    fn allows(&self, square: Square) -> bool {
        !self.marks.cover(square)
    }

    #[inline]
    fn place(&mut self, square: Square) {
        self.placed.push(square);
        self.filled |= 1 << square.row;
        self.marks.set(square, true);
    }

    #[inline]
    fn unplace(&mut self, square: Square) {
        self.placed.pop();
        self.filled &= !(1 << square.row);
        self.marks.set(square, false);
    }

    #[inline]
    fn status(&self) -> Status {
        if self.givens_clash {
            Status::Failed
        } else if self.placed.len() == self.rules.n {
            Status::Solved
        } else {
            Status::Open
        }
    }

    fn heap_size(&self) -> usize {
        size_of_val(self.placed.as_slice())
    }
}
