//! The three kinds of mark that the listings show, for the bugs that get them wrong.

use super::rules::diff;
use super::{By, Queens};
use crate::problems::Bug;
use crate::scene::Square;

/// One of the lines through a square that the listings mark. The line that is being filled needs
/// no mark there, as no solver comes back to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MarkedLine {
    /// The column, or by columns the row.
    Across,
    /// The diagonal on which `row - col` is constant.
    Diff,
    /// The diagonal on which `row + col` is constant.
    Sum,
}

impl MarkedLine {
    pub(super) const ALL: [Self; 3] = [Self::Across, Self::Diff, Self::Sum];

    /// The marks that a solver with this bug looks at before it places a queen.
    pub(super) fn checked_with(bug: Option<Bug>) -> &'static [Self] {
        if bug == Some(Bug::OneDiagonal) { &[Self::Across, Self::Diff] } else { &Self::ALL }
    }
}

impl Queens {
    /// Which line of this kind runs through a square.
    fn number_of(&self, line: MarkedLine, square: Square) -> isize {
        let [filled, across] = self.chessboard.orient(square).pair().map(usize::cast_signed);
        match line {
            MarkedLine::Across => across,
            MarkedLine::Diff => filled - across,
            MarkedLine::Sum => filled + across,
        }
    }

    pub(super) fn joins(&self, line: MarkedLine, one: Square, other: Square) -> bool {
        self.number_of(line, one) == self.number_of(line, other)
    }

    pub(super) fn is_marked(&self, line: MarkedLine, Square { row, col }: Square) -> bool {
        match (line, self.chessboard.by) {
            (MarkedLine::Across, By::Rows) => self.cols[col],
            (MarkedLine::Across, By::Columns) => self.rows[row],
            (MarkedLine::Diff, _) => self.diffs[diff(row, col)],
            (MarkedLine::Sum, _) => self.sums[row + col],
        }
    }

    pub(super) fn set_marks(
        &mut self,
        lines: &[MarkedLine],
        Square { row, col }: Square,
        is_marked: bool,
    ) {
        for line in lines {
            match (line, self.chessboard.by) {
                (MarkedLine::Across, By::Rows) => self.cols[col] = is_marked,
                (MarkedLine::Across, By::Columns) => self.rows[row] = is_marked,
                (MarkedLine::Diff, _) => self.diffs[diff(row, col)] = is_marked,
                (MarkedLine::Sum, _) => self.sums[row + col] = is_marked,
            }
        }
    }
}
