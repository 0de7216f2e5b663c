//! The problems that build a list.

use anyhow::{Result, anyhow};

use super::{FastSolver, Tally};
use crate::player::{Answers, Move};
use crate::problems::sequences::puzzle::SequencePuzzle;
use crate::problems::sequences::rules::Question;
use crate::text::separated;

impl<R: Question> FastSolver for SequencePuzzle<R> {
    fn answers(&self, _: &[Move], _: Option<u64>) -> Option<Answers<'_>> {
        self.0.fast_answers()
    }

    fn count(&self, _: &[Move], _: Tally) -> Option<Result<u64>> {
        Some(u64::try_from(self.0.count()?).map_err(|_| {
            let most = separated(u64::MAX);
            anyhow!("there are more than {most} answers, the limit of a 64-bit counter")
        }))
    }
}
