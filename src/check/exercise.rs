//! What the students were asked.

use super::AnswerReader;
use super::answer_reader::Printed;
use crate::player::Move;
use crate::problems::Puzzle;

#[derive(Clone, Copy)]
pub(crate) struct Exercise<'a> {
    pub(crate) puzzle: &'a dyn Puzzle,
    pub(crate) reader: &'a dyn AnswerReader,
    pub(crate) placed: &'a [Move],
    /// Missing and repeated answers are faults too.
    pub(crate) all: bool,
    /// Only the last answer counts, as those before it were the best so far.
    pub(crate) last_only: bool,
}

impl Exercise<'_> {
    /// Whether this is the puzzle as it was set.
    pub(super) fn is_start(&self, printed: &Printed) -> bool {
        self.reader.is_start(&printed.key, self.placed)
    }
}
