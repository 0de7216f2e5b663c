//! The solver's memory of which lines are attacked.

use super::rules::LARGEST;
use crate::scene::Square;

/// One of the three lines through a square that get marked. A row needs no mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Col,
    /// The diagonal on which `row - col` is constant.
    Diff,
    /// The diagonal on which `row + col` is constant.
    Sum,
}

impl Line {
    pub(crate) const ALL: [Self; 3] = [Self::Col, Self::Diff, Self::Sum];

    /// Which line of this kind runs through a square.
    #[inline]
    pub(crate) fn through(self, square: Square) -> isize {
        let (row, col) = (square.row as isize, square.col as isize);
        match self {
            Self::Col => col,
            Self::Diff => row - col,
            Self::Sum => row + col,
        }
    }

    pub(crate) fn joins(self, a: Square, b: Square) -> bool {
        self.through(a) == self.through(b)
    }
}

/// A flag for each line of each kind.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marks([[bool; LINES]; 3]);

/// The most lines of one kind. Negative numbers wrap round to the end, as they do in Python.
const LINES: usize = 2 * LARGEST;

impl Marks {
    pub(crate) const NONE: Self = Self([[false; LINES]; 3]);

    #[inline]
    pub(crate) fn has(&self, line: Line, number: isize) -> bool {
        self.0[line as usize][number as usize % LINES]
    }

    /// Whether any of these lines through a square is marked.
    #[inline]
    pub(crate) fn any(&self, lines: &[Line], square: Square) -> bool {
        // Looking at all of them costs less than a branch after each.
        let marked = |any, &line: &Line| any | self.has(line, line.through(square));
        lines.iter().fold(false, marked)
    }

    #[inline]
    pub(crate) fn set(&mut self, lines: &[Line], square: Square, marked: bool) {
        for &line in lines {
            self.0[line as usize][line.through(square) as usize % LINES] = marked;
        }
    }
}
