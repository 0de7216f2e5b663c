//! What `solve` and `count` ask when no search option is given.

use anyhow::Result;

use crate::player::{Answers, Move};

/// Where a method gives `None`, the engine does the work. `placed` are legal moves by hand, which
/// every answer keeps.
pub(crate) trait FastSolver: Send + Sync {
    /// With no `limit` (that is, for all of them), and for lists, in the engine's order.
    fn answers(&self, placed: &[Move], limit: Option<u64>) -> Option<Answers<'_>>;

    /// The number of answers, or a refusal.
    fn count(&self, placed: &[Move], tally: Tally) -> Option<Result<u64>>;

    /// Why there is no solution, if that can be told at once.
    fn obstacle(&self) -> Option<String> {
        None
    }

    /// Asked when there is no solution: a slip in the input or the options that would explain it.
    fn likely_cause(&self) -> Option<String> {
        None
    }

    /// Refuses a count that no method could finish.
    fn check_countable(&self) -> Result<()> {
        Ok(())
    }
}

/// What `count` is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Tally<'a> {
    /// Count each family of rotations and reflections once.
    pub(crate) unique: bool,
    /// Told how many parts of the work are done, and of how many.
    pub(crate) progress: &'a (dyn Fn(u64, u64) + Sync),
}
