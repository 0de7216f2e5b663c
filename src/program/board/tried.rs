//! Which square a fork is about. A refused one is on no board, so the order of the calls must tell.

use super::game::{Game, GameBoard};
use crate::problems::queens::By;
use crate::program::run::{CallId, Fork, ProgramCall, Run};
use crate::scene::Square;

/// So many calls are enough to tell the order.
const EXAMPLES: usize = 30;

/// The order in which a program fills its board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Filling {
    /// One line of queens for each depth, along which the loop goes.
    Lines(By),
    /// The first blank cell each time.
    Reading,
    Unknown,
}

impl GameBoard {
    /// The square and the digit.
    pub(crate) fn tried(&self, run: &Run, fork: Fork) -> Option<(Square, usize)> {
        let (id, number) = match fork {
            Fork::Call(id) => return self.newest(run, id),
            Fork::Turn(turn) => (run.turn(turn).call, candidate_number(run, fork)?),
        };
        if self.game == Game::Queens {
            return Some((self.foreseen(run, self.filling, id, number)?, 0));
        }
        let sibling = run.children(id).find_map(|child| Some(self.newest(run, child)?.0));
        let square = sibling.or_else(|| self.foreseen(run, self.filling, id, number))?;
        (1..=self.side).contains(&number).then_some((square, number))
    }

    /// The order that foresees where the first calls put their pieces.
    pub(super) fn find_filling(&self, run: &Run) -> Filling {
        let is_foreseen = |filling, (id, call): (CallId, &ProgramCall)| {
            let Some(((square, _), parent)) = self.newest(run, id).zip(call.parent) else {
                return true;
            };
            let number = candidate_number(run, Fork::Call(id));
            number.and_then(|number| self.foreseen(run, filling, parent, number)) == Some(square)
        };
        let fillings: &[Filling] = match self.game {
            Game::Queens => &[Filling::Lines(By::Rows), Filling::Lines(By::Columns)],
            Game::Sudoku => &[Filling::Reading],
        };
        let fits = |&filling: &Filling| {
            run.each_call().take(EXAMPLES).all(|call| is_foreseen(filling, call))
        };
        fillings.iter().copied().find(fits).unwrap_or(Filling::Unknown)
    }

    /// Where a call would try the candidate with this number.
    fn foreseen(&self, run: &Run, filling: Filling, id: CallId, number: usize) -> Option<Square> {
        let line = || run.call(id).depth + self.at_start(run, run.call(id).outermost).len();
        let square = match filling {
            Filling::Lines(By::Rows) => Square::new(line(), number.checked_sub(self.origin.col)?),
            Filling::Lines(By::Columns) => {
                Square::new(number.checked_sub(self.origin.row)?, line())
            }
            Filling::Reading => {
                let pieces = self.at_start(run, id);
                self.size()
                    .squares()
                    .find(|&square| pieces.iter().all(|piece| piece.square != square))?
            }
            Filling::Unknown => return None,
        };
        self.size().contains(square).then_some(square)
    }

    /// Whether a choice of queen changes the row, and the depth the column.
    pub(crate) fn goes_by_columns(&self) -> bool {
        self.filling == Filling::Lines(By::Columns)
    }

    /// The piece that a call has, and its caller had not.
    fn newest(&self, run: &Run, id: CallId) -> Option<(Square, usize)> {
        let (call, parent) = (run.call(id), run.call(id).parent?);
        let before = self.placements(run, parent, call.depth - 1, call.prepared);
        let mut pieces =
            self.at_start(run, id).into_iter().map(|piece| (piece.square, piece.digit));
        pieces.rfind(|&piece| before.iter().all(|old| (old.square, old.digit) != piece))
    }
}

/// The value of the loop's variable, which may be a digit as a character.
fn candidate_number(run: &Run, fork: Fork) -> Option<usize> {
    let (_, value, at) = run.candidate(fork).pop()?;
    run.history.show_bare(value, at).parse().ok()
}
