//! A question that has been read and checked, before anyone has chosen how to search it.

use std::sync::Arc;

use anyhow::Result;
use clap::ValueEnum;

use super::Method;
use crate::player::Player;
use crate::scene::Spot;

/// One input to a problem. What holds for every input is in the problem's [`super::Facts`].
pub(crate) trait Puzzle: Send + Sync {
    /// Such as "8-queens".
    fn title(&self) -> String;

    /// The search, at step 0. The settings have refused any method that does not apply.
    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player>;

    /// One answer as `solve` prints it, without a final newline.
    fn format_answer(&self, answer: &[usize], format: Format) -> String;

    /// Refuses a method that applies to the problem, but not to this input.
    fn admit(&self, _method: Method) -> Result<()> {
        Ok(())
    }

    /// What tells it from the other puzzles of its input, where their order is not enough.
    fn name_in_batch(&self) -> Option<String> {
        None
    }

    /// What it takes to follow the search by hand, beyond the picture and the question: its order, and what it prunes.
    fn rules_for_paper(&self, _method: Method) -> Option<String> {
        None
    }

    /// The part of the picture that goes by this name.
    fn spot_named(&self, _name: &str) -> Option<Spot> {
        None
    }

    /// The number, among the choices at a spot, of the one that goes by this name beside its label.
    fn value_named(&self, _name: &str) -> Option<usize> {
        None
    }

    /// The N of a problem whose one argument is its size.
    fn size(&self) -> Option<usize> {
        None
    }

    /// Whether a board of that size starts with something on it.
    fn has_givens(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    /// For people
    #[default]
    Board,
    /// One array of answers
    Json,
    /// One answer a line
    Line,
    /// Queens as lab sheets print it
    Grid,
}
