//! The question, and what it means for one queen to attack another.

use clap::ValueEnum;

use crate::player::Move;
use crate::scene::Square;

pub(crate) const LARGEST: usize = 64;

/// The lines that get one queen each, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum By {
    Rows,
    Columns,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) n: usize,
    pub(crate) by: By,
    /// Without repeats.
    pub(crate) givens: Vec<Square>,
}

/// The line that two queens share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attack {
    Row,
    Column,
    Diagonal,
}

impl Attack {
    pub(crate) fn between(a: Square, b: Square) -> Option<Self> {
        match (a.row.abs_diff(b.row), a.col.abs_diff(b.col)) {
            (0, _) => Some(Self::Row),
            (_, 0) => Some(Self::Column),
            (down, across) => (down == across).then_some(Self::Diagonal),
        }
    }

    /// The earliest of `queens` that attacks `square`, and how.
    pub(crate) fn on(square: Square, queens: &[Square]) -> Option<(Square, Self)> {
        queens.iter().find_map(|&queen| Some((queen, Self::between(square, queen)?)))
    }

    /// The first queen that an earlier one attacks, then that earlier one, and how.
    pub(crate) fn among(queens: &[Square]) -> Option<(Square, Square, Self)> {
        queens.iter().enumerate().find_map(|(earlier, &queen)| {
            Self::on(queen, &queens[..earlier]).map(|(culprit, attack)| (queen, culprit, attack))
        })
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
        }
    }
}

impl Rules {
    pub(crate) fn new(n: usize, by: By, givens: &[Square]) -> Self {
        let is_first = |&(position, given): &(usize, &Square)| !givens[..position].contains(given);
        let givens = givens.iter().enumerate().filter(is_first).map(|(_, &given)| given).collect();
        Self { n, by, givens }
    }

    /// The same question, with these queens given too.
    pub(crate) fn with_placed(&self, placed: &[Move]) -> Self {
        Self::new(
            self.n,
            self.by,
            &Vec::from_iter(self.givens.iter().copied().chain(Move::squares(placed))),
        )
    }

    /// Solvers always go row by row; by columns, they work on the mirror image. This turns a
    /// solver's square into the board's, and back.
    pub(crate) fn orient(&self, square: Square) -> Square {
        match self.by {
            By::Rows => square,
            By::Columns => Square::new(square.col, square.row),
        }
    }

    /// What the solver's rows are called on the board, then its columns.
    pub(crate) fn nouns(&self) -> (&'static str, &'static str) {
        match self.by {
            By::Rows => ("row", "column"),
            By::Columns => ("column", "row"),
        }
    }

    /// The solver's rows that hold none of these queens on the board.
    pub(crate) fn open_lines(&self, queens: &[Square]) -> impl Iterator<Item = usize> + use<> {
        let filled =
            queens.iter().fold(0u64, |filled, &queen| filled | 1 << self.orient(queen).row);
        (0..self.n).filter(move |line| filled >> line & 1 == 0)
    }
}
