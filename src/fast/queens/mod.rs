//! Queens: counting, answers in the engine's order, and answers on boards too large for that.

mod count;
mod large;
#[cfg(test)]
mod tests;

use anyhow::{Result, ensure};

use super::{FastSolver, Tally};
use crate::player::{Answers, Move};
use crate::problems::queens::{Chessboard, Queens, answers, sentences};
use crate::scene::Square;
use crate::search::{Problem, Totals};

/// Up to this size, the first answer is the one that plain backtracking finds.
const LARGEST_IN_ORDER: usize = 30;

impl FastSolver for Chessboard {
    fn obstacle(&self) -> Option<String> {
        sentences::clash(self)
    }

    fn answers(&self, placed: &[Move], limit: Option<u64>) -> Option<Answers<'_>> {
        let chessboard = self.with_placed(placed);
        if limit.is_some() && chessboard.n > LARGEST_IN_ORDER {
            return Some(large::any_answers(&chessboard));
        }
        let givens: Vec<_> =
            chessboard.givens.iter().map(|&given| chessboard.orient(given)).collect();
        let by_row = |cols: Vec<usize>| {
            let queens = (0..).zip(cols).map(|(row, col)| self.orient(Square::new(row, col)));
            answers::of(self.n, &queens.collect::<Vec<_>>())
        };
        Some(Box::new(count::QueensSolutions::new(chessboard.n, &givens).map(by_row)))
    }

    fn check_countable(&self) -> Result<()> {
        ensure!(
            self.n <= count::LARGEST,
            "count takes queens up to {}, which already needs decades; for one answer, try: unchoose solve queens {}",
            count::LARGEST,
            self.n
        );
        Ok(())
    }

    fn count(&self, placed: &[Move], Tally { unique, progress }: Tally) -> Option<Result<u64>> {
        Some(Ok(if unique {
            count::unique(self.n, progress)
        } else {
            count::solutions(self.n, &self.with_placed(placed).givens, progress)
        }))
    }
}

/// The totals of plain backtracking below a position, if few enough rows are open.
pub(crate) fn count_subtree(queens: &Queens) -> Option<Totals> {
    let (chessboard, n) = (&queens.chessboard, queens.chessboard.n);
    // The counter goes by rows, so by columns it is shown the mirror image.
    let open = chessboard.open_lines(&queens.placed).map(|line| 1 << line).sum();
    let count::Found { placed, solutions } =
        count::subtree(n, open, |square| queens.allows(chessboard.orient(square)))?;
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
