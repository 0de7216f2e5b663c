//! A puzzle whose search is the one in a student's log.

use std::sync::{Arc, Mutex, PoisonError};

use crate::player::Player;
use crate::problems::{Format, Method, Puzzle};

pub(crate) struct Replayed {
    puzzle: Arc<dyn Puzzle>,
    replay: Mutex<Box<dyn Player>>,
}

impl Replayed {
    pub(crate) fn new(puzzle: Arc<dyn Puzzle>, replay: Box<dyn Player>) -> Self {
        Self { puzzle, replay: Mutex::new(replay) }
    }
}

impl Puzzle for Replayed {
    fn title(&self) -> String {
        format!("{}, from a log", self.puzzle.title())
    }

    fn player(&self, _: Method) -> Box<dyn Player> {
        self.replay.lock().unwrap_or_else(PoisonError::into_inner).fork()
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        self.puzzle.format_answer(answer, format)
    }

    fn offers(&self, format: Format) -> bool {
        self.puzzle.offers(format)
    }

    fn answer_reader(&self) -> Option<&dyn super::AnswerReader> {
        self.puzzle.answer_reader()
    }
}
