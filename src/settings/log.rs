//! `--log`: a student's search, in place of the problem's own.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::Settings;
use crate::input::{Source, read_log};
use crate::problems::{Replayed, Review};

#[derive(Args)]
#[command(next_help_heading = "Search", about = None, long_about = None)]
pub(super) struct LogOption {
    /// Follow the search in a solver's log, with lines such as "place 0 0"
    #[arg(long, value_name = "FILE")]
    pub(super) log: Option<String>,
}

/// A log that has been read and judged.
pub(crate) struct Log {
    pub(crate) name: String,
    pub(crate) review: Review,
}

impl Settings {
    pub(super) fn following(self, path: &str) -> Result<Self> {
        ensure!(
            !self.method.is_chosen(),
            "--log follows the search in the log, so it cannot go with a search option"
        );
        let refusal = || {
            format!(
                "--log does not apply to {}; it applies to queens, sudoku, knight, maze and word-search",
                self.line.problem
            )
        };
        let answer_reader = self.puzzle.answer_reader().with_context(refusal)?;
        answer_reader.log_fields().with_context(refusal)?;
        let source = Source::read(path)?;
        let (review, replay) =
            answer_reader.review(&read_log(&source), &self.bugs()).with_context(refusal)?;
        Ok(Self {
            puzzle: Arc::new(Replayed::new(self.puzzle, replay)),
            log: Some(Arc::new(Log { name: source.name, review })),
            ..self
        })
    }

    /// Where the visualizer opens unless it is told: at a log's first fault, or else at the start.
    pub(crate) fn opening_step(&self) -> u64 {
        self.log.as_ref().and_then(|log| log.review.fault.as_ref()).map_or(0, |fault| fault.step)
    }
}
