//! What it means for one queen to attack another.

use crate::scene::Square;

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

    /// As a trace has it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
        }
    }
}
