//! The question: how large the board is, what is on it, and which way it is filled.

use std::ops::Range;

use clap::ValueEnum;

use crate::player::Move;
use crate::scene::Square;
use crate::text::{Coordinates, Notation};

pub(crate) const LARGEST: usize = 64;

/// The lines that get one queen each, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum By {
    Rows,
    Columns,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Chessboard {
    pub(crate) n: usize,
    pub(crate) by: By,
    /// Without repeats.
    pub(crate) givens: Vec<Square>,
    pub(crate) coordinates: Coordinates,
}

impl Chessboard {
    pub(crate) fn new(n: usize, by: By, givens: &[Square]) -> Self {
        let is_first = |&(position, given): &(usize, &Square)| !givens[..position].contains(given);
        let givens = givens.iter().enumerate().filter(is_first).map(|(_, &given)| given).collect();
        Self { n, by, givens, coordinates: Coordinates::on_chessboard(Notation::Zero, n) }
    }

    /// The same board, as another question.
    pub(crate) fn asking(&self, by: By, givens: &[Square]) -> Self {
        Self { coordinates: self.coordinates, ..Self::new(self.n, by, givens) }
    }

    /// The same question, with these queens given too.
    pub(crate) fn with_placed(&self, placed: &[Move]) -> Self {
        self.asking(
            self.by,
            &Vec::from_iter(self.givens.iter().copied().chain(Move::squares(placed))),
        )
    }

    /// A square as (line, place along it), and back. A line is what gets one queen: a row, or
    /// by columns a column.
    pub(crate) fn orient(&self, square: Square) -> Square {
        match self.by {
            By::Rows => square,
            By::Columns => Square::new(square.col, square.row),
        }
    }

    /// The lines that hold none of these queens.
    pub(crate) fn open_lines(&self, queens: &[Square]) -> impl Iterator<Item = usize> + use<> {
        let filled =
            queens.iter().fold(0u64, |filled, &queen| filled | 1 << self.orient(queen).row);
        (0..self.n).filter(move |line| filled >> line & 1 == 0)
    }

    #[inline]
    pub(crate) fn squares_of(&self, line: usize) -> SquaresOfLine {
        SquaresOfLine { by: self.by, line: line as u8, places: 0..self.n as u8 }
    }
}

/// The squares of one row from the left, or of one column from the top.
#[derive(Clone)]
pub(crate) struct SquaresOfLine {
    by: By,
    line: u8,
    places: Range<u8>,
}

impl Iterator for SquaresOfLine {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let (line, place) = (self.line.into(), self.places.next()?.into());
        Some(if self.by == By::Rows { Square::new(line, place) } else { Square::new(place, line) })
    }
}
