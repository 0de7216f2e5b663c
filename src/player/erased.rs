//! The one face that every problem shows to the screen and the commands.

use std::ops::Range;

use super::{
    Answer, Code, CodeStyle, Level, Move, Narration, Position, Record, Recorded, Space, TraceKey,
    Tried, Verdict,
};
use crate::scene::{Scene, Size, Spot, Table, Window};
use crate::search::{Budget, Goal, Progress};

/// A search of any problem, at some step. Make one with [`super::watch`].
pub(crate) trait Player: Send {
    /// Moves towards `goal`, and stops at a valid step soon after the budget is spent.
    fn seek(&mut self, goal: Goal, budget: Budget) -> Progress;

    /// Takes one step and returns its number, unless the search is finished.
    fn advance(&mut self) -> Option<u64>;

    /// The latest step, for a trace.
    fn record(&self) -> Option<Record>;

    /// What settles the latest step's record, if the problem can tell. Far cheaper than the record.
    fn trace_key(&self) -> Option<TraceKey>;

    /// Takes one step and describes it.
    fn next_record(&mut self) -> Option<Record> {
        self.advance()?;
        self.record()
    }

    /// Runs to the next solution.
    fn next_answer(&mut self) -> Option<Answer>;

    fn position(&self) -> Position;

    fn narration(&self) -> Narration;

    fn scene(&self, window: Window) -> Scene;

    /// The call at `depth`, with up to `reach` candidates on each side of its current one.
    fn level(&self, depth: usize, reach: usize) -> Level;

    /// The candidate that the call at `depth` is exploring, or has pruned in this very step.
    fn tried(&self, depth: usize) -> Option<Tried>;

    fn code(&self, style: CodeStyle) -> Code;

    /// What the solver would record now.
    fn answer(&self) -> Answer;

    /// The answers that it has recorded.
    fn recorded(&self) -> Recorded;

    /// The tree below step 0, rules aside.
    fn space(&self) -> Space;

    /// Where each candidate of the call at `depth` lies within that call, from 0 to 1. They come in
    /// the order of its loop.
    fn shares(&self, depth: usize) -> Vec<Range<f64>>;

    /// The part of the space, from 0 to 1, that is still to be searched.
    fn unsearched(&self) -> f64;

    /// The name of the level whose calls are at `depth`, whether or not the search has reached it.
    fn level_name(&self, depth: usize) -> String;

    /// The values left after each choice, where the method keeps them.
    fn table(&self, room: Size) -> Option<Table>;

    /// The same at step 0.
    fn table_at_the_start(&self, room: Size) -> Option<Table>;

    /// Constraint checks so far, where the problem counts them.
    fn checks(&self) -> Option<u64>;

    /// Whether each choice at `spot` could be made now.
    fn probe(&self, spot: Spot) -> Vec<Verdict>;

    /// The label of each choice at `spot`. Those that are not looked at cost next to nothing.
    fn labels(&self, spot: Spot) -> Box<dyn ExactSizeIterator<Item = String> + '_>;

    /// The state, with what stands against this move if anything does.
    fn probe_scene(&self, attempt: Move, window: Window) -> Scene;

    /// A new search, rooted where these moves lead from step 0; or why one of them is illegal.
    fn with_moves(&self, moves: &[Move]) -> Result<Box<dyn Player>, String>;

    /// A new search from step 0 that ends at its `limit`-th solution.
    fn with_limit(&self, limit: u64) -> Box<dyn Player>;

    /// A light copy, at this step or shortly before, for going forwards from there.
    fn scout(&self, step: u64) -> Box<dyn Player>;

    /// A copy at the same step, to move about without disturbing this one.
    fn fork(&self) -> Box<dyn Player>;
}
