//! The puzzle that `--as` names.

use crate::check::AnswerReader;
use crate::input::{LogEntry, Verb};
use crate::player::{Answer, Answers, Player};
use crate::problems::Facts;
use crate::program::board::{Game, Placement};
use crate::scene::{Scene, Size, Square, Window};

/// A larger board has more answers than a recording can reach, and they are slow to list. One will do.
const LARGEST_LISTED: usize = 12;

/// A puzzle, with its rules and its answers.
pub(crate) struct Standard<'a> {
    pub(crate) title: String,
    pub(super) game: Game,
    pub(super) side: usize,
    /// A sudoku's cells at the start.
    pub(super) givens: Answer,
    pub(super) reader: &'a dyn AnswerReader,
    /// As keys, up to [`Standard::MOST_ANSWERS`].
    pub(super) answers: Vec<Answer>,
    pub(super) may_have_more: bool,
}

impl<'a> Standard<'a> {
    /// A search that finds more than these is too long to record.
    pub(crate) const MOST_ANSWERS: u64 = 20_000;

    /// `None` for a problem that is not known as a board. `start` is its search at step 0.
    pub(crate) fn new(
        problem: &Facts,
        title: String,
        start: &dyn Player,
        reader: &'a dyn AnswerReader,
        answers: Answers,
    ) -> Option<Self> {
        let game = Game::of(problem)?;
        let Scene::Board(board) = start.scene(Window::new(1, 1)) else { return None };
        let side = board.size.rows;
        let most = if game == Game::Queens && side > LARGEST_LISTED {
            1
        } else {
            Self::MOST_ANSWERS as usize
        };
        let answers = Vec::from_iter(answers.take(most).map(|answer| reader.key(&answer)));
        let may_have_more = answers.len() == most;
        Some(Self { title, game, side, may_have_more, givens: start.answer(), reader, answers })
    }

    pub(crate) fn knows(problem: &Facts) -> bool {
        Game::of(problem).is_some()
    }

    /// As [`AnswerReader::key`] has it.
    pub(super) fn key(&self, pieces: &[Placement]) -> Answer {
        let size = Size::new(self.side, self.side);
        let mut key = Vec::from_iter(pieces.iter().map(|piece| size.index(piece.square)));
        key.sort_unstable();
        if self.game == Game::Sudoku {
            key = vec![0; size.area()];
            pieces.iter().for_each(|piece| key[size.index(piece.square)] = piece.digit);
        }
        key
    }

    pub(super) fn pieces_in_full(&self) -> usize {
        if self.game == Game::Queens { self.side } else { self.side * self.side }
    }

    /// Whether a full board keeps the rules.
    pub(super) fn admits(&self, pieces: &[Placement]) -> bool {
        let log = Vec::from_iter(
            pieces.iter().map(|piece| entry(0, Verb::Place, piece.square, piece.digit)),
        );
        let is_known = self.answers.contains(&self.key(pieces));
        is_known
            || self.may_have_more
                && self.reader.review(&log, &[]).is_some_and(|(review, _)| review.fault.is_none())
    }
}

pub(super) fn entry(
    line: usize,
    verb: Verb,
    Square { row, col }: Square,
    digit: usize,
) -> LogEntry {
    LogEntry { line, verb, numbers: [row, col, digit].map(|number| number as i64) }
}
