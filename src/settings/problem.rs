//! The list of problems.

use std::sync::Arc;

use anyhow::Result;
use clap::Subcommand;

use crate::problems::{self, Puzzle};

#[derive(Subcommand)]
pub(super) enum ProblemArgs {
    /// Put N queens on a board so that none attacks another
    Queens(problems::queens::QueensArgs),
}

impl ProblemArgs {
    pub(super) fn load(self) -> Result<Arc<dyn Puzzle>> {
        match self {
            Self::Queens(args) => args.load(),
        }
    }
}
