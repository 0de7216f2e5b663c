//! A question that has been read and checked, before anyone has chosen how to search it.

use std::sync::Arc;

use anyhow::Result;
use clap::ValueEnum;
use num_bigint::BigUint;

use super::Method;
use super::marking::AnswerReader;
use crate::player::{Answer, Player};

pub(crate) type Answers<'a> = Box<dyn Iterator<Item = Answer> + 'a>;
pub(crate) type Puzzles<'a> = Box<dyn Iterator<Item = Arc<dyn Puzzle>> + 'a>;

/// All that the commands know of a problem, besides its [`Player`]. Most of it is optional.
pub(crate) trait Puzzle: Send + Sync {
    /// Such as "8-queens".
    fn title(&self) -> String;

    /// Refuses a method that applies to the problem, but not to this input.
    fn admit(&self, _method: Method) -> Result<()> {
        Ok(())
    }

    /// The search, at step 0. The settings have refused any method that does not apply.
    fn player(&self, method: Method) -> Box<dyn Player>;

    /// The same search for a race: it counts its constraint checks, if the problem has any.
    fn contestant(&self, method: Method) -> Box<dyn Player> {
        self.player(method.counting_checks())
    }

    /// One answer as `solve` prints it, without a final newline.
    fn format_answer(&self, answer: &[usize], format: Format) -> String;

    fn offers(&self, format: Format) -> bool {
        format != Format::Grid
    }

    /// Whether the question is "list them all" rather than "find one".
    fn asks_for_all(&self) -> bool {
        false
    }

    /// What was odd about the input, but no reason to stop.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    /// Why there is no solution, if that can be told at once.
    fn obstacle(&self) -> Option<String> {
        None
    }

    /// Answers from a fast solver. With no `limit` (that is, for all of them), and
    /// for sequences, they must come in the engine's order.
    fn fast_answers(&self, _limit: Option<u64>) -> Option<Answers<'_>> {
        None
    }

    /// Refuses a count that no method could finish.
    fn check_countable(&self) -> Result<()> {
        Ok(())
    }

    /// The number of answers from a fast solver, or a refusal.
    fn fast_count(&self, _tally: Tally) -> Option<Result<u64>> {
        None
    }

    /// Each puzzle of a file that holds many, unless one was asked for. Other methods are about the first.
    fn batch(&self) -> Option<Puzzles<'_>> {
        None
    }

    /// Maps each answer to the one that stands for all its rotations and reflections.
    fn symmetry(&self) -> Option<fn(&[usize]) -> Answer> {
        None
    }

    /// The N of a problem whose one argument is its size.
    fn size(&self) -> Option<usize> {
        None
    }

    /// What judges the output of a student's program.
    fn answer_reader(&self) -> Option<&dyn AnswerReader> {
        None
    }

    /// The methods worth comparing.
    fn methods_to_compare(&self) -> Vec<Method> {
        vec![Method::default()]
    }

    /// The arguments of an example that sets the methods further apart than the usual one does.
    fn race_example(&self) -> &'static [&'static str] {
        &[]
    }

    /// Ever smaller spaces that a search could go through, each with its name and its size.
    fn search_spaces(&self) -> Vec<(&'static str, BigUint)> {
        Vec::new()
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

/// What `count` is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Tally<'a> {
    /// Count each family of [`Puzzle::symmetry`] once.
    pub(crate) unique: bool,
    /// Told how many parts of the work are done, and of how many.
    pub(crate) progress: &'a (dyn Fn(u64, u64) + Sync),
}
