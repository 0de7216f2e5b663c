//! N queens by plain backtracking: try each square of the next empty row, and keep a mark for
//! every row, column and diagonal that a queen attacks.

use std::sync::Arc;

use super::board::{LARGEST, SquaresOfLine};
use super::{Attack, By, Chessboard};
use crate::scene::Square;
use crate::search::{Problem, Status};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Queens {
    pub(crate) chessboard: Arc<Chessboard>,
    /// In the order of placing, givens first.
    pub(crate) placed: Vec<Square>,
    pub(super) rows: [bool; LARGEST],
    pub(super) cols: [bool; LARGEST],
    /// Along one kind of diagonal `row - col` stays the same, and along the other `row + col`.
    pub(super) diffs: [bool; 2 * LARGEST],
    pub(super) sums: [bool; 2 * LARGEST],
    givens_clash: bool,
}

impl Problem for Queens {
    type Choice = Square;
    type Candidates = SquaresOfLine;

    #[inline]
    fn candidates(&self) -> SquaresOfLine {
        self.chessboard.squares_of(self.next_line())
    }

    #[inline]
    fn allows(&self, Square { row, col }: Square) -> bool {
        !(self.rows[row] | self.cols[col] | self.diffs[diff(row, col)] | self.sums[row + col])
    }

    #[inline]
    fn place(&mut self, square: Square) {
        self.placed.push(square);
        self.mark(square, true);
    }

    #[inline]
    fn unplace(&mut self, square: Square) {
        self.placed.pop();
        self.mark(square, false);
    }

    #[inline]
    fn status(&self) -> Status {
        if self.givens_clash {
            Status::Failed
        } else if self.placed.len() == self.chessboard.n {
            Status::Solved
        } else {
            Status::Open
        }
    }

    fn heap_size(&self) -> usize {
        size_of_val(self.placed.as_slice())
    }
}

impl Queens {
    pub(crate) fn new(chessboard: Arc<Chessboard>) -> Self {
        let mut queens = Self {
            chessboard: chessboard.clone(),
            placed: Vec::new(),
            rows: [false; LARGEST],
            cols: [false; LARGEST],
            diffs: [false; 2 * LARGEST],
            sums: [false; 2 * LARGEST],
            givens_clash: Attack::among(&chessboard.givens).is_some(),
        };
        chessboard.givens.iter().for_each(|&given| queens.place(given));
        queens
    }

    #[inline]
    fn mark(&mut self, Square { row, col }: Square, is_attacked: bool) {
        self.rows[row] = is_attacked;
        self.cols[col] = is_attacked;
        self.diffs[diff(row, col)] = is_attacked;
        self.sums[row + col] = is_attacked;
    }

    /// The first row without a queen, or by columns the first such column. On a full board, N.
    #[inline]
    pub(super) fn next_line(&self) -> usize {
        let taken = if self.chessboard.by == By::Rows { &self.rows } else { &self.cols };
        taken.iter().position(|&is_taken| !is_taken).unwrap_or(LARGEST)
    }
}

/// `row - col`, moved up so that it is never negative.
#[inline]
pub(super) fn diff(row: usize, col: usize) -> usize {
    LARGEST + row - col
}
