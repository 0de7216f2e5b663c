//! Running a search forwards until something holds, over whole subtrees where it can.

use super::engine::Due;
use super::{Counter, Event, Problem, Search, Totals};

/// Where a jump ends. If the search finishes first, it ends there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The first step at which this counter reaches this value.
    Reach(Counter, u64),
    /// The next step at which only this many choices are in place.
    Return(usize),
}

/// The exact totals of all events below an open state, if they are known within milliseconds and
/// searching there would leave the state as it is.
pub(crate) type CountSubtree<P> = fn(&P) -> Option<Totals>;

/// Closer than this to a goal, stepping is cheaper than asking for a subtree's totals.
const NEAR: u64 = 2_000;

impl Goal {
    pub(crate) const END: Self = Self::step(u64::MAX);

    pub(crate) const fn step(step: u64) -> Self {
        Self::Reach(Counter::Steps, step)
    }

    pub(crate) const fn solution(number: u64) -> Self {
        Self::Reach(Counter::Solutions, number)
    }

    fn is_far_from(self, totals: Totals) -> bool {
        match self {
            Self::Reach(Counter::Solutions, _) | Self::Return(_) => true,
            Self::Reach(counter, value) => value - totals.get(counter) > NEAR,
        }
    }

    fn lies_beyond(self, totals: Totals) -> bool {
        match self {
            Self::Reach(counter, value) => totals.get(counter) < value,
            Self::Return(_) => true,
        }
    }
}

impl<P: Problem> Search<P> {
    /// The same search, whose jumps pass over the subtrees that `count` knows.
    pub(crate) fn skipping(self, count: CountSubtree<P>) -> Self {
        Self { count_subtree: Some(count), ..self }
    }

    /// A search from another state, which skips as this one does.
    pub(crate) fn restarted(&self, problem: P) -> Self {
        Self { count_subtree: self.count_subtree, ..Self::new(problem) }
    }

    #[inline]
    pub(super) fn has_reached(&self, goal: Goal) -> bool {
        match goal {
            Goal::Reach(counter, value) => self.totals.get(counter) >= value,
            Goal::Return(depth) => self.depth() <= depth,
        }
    }

    /// Takes up to `fuel` steps towards `goal`. A subtree's totals use up all the fuel.
    pub(super) fn run(&mut self, goal: Goal, fuel: u32) {
        for _ in 0..fuel {
            if self.has_reached(goal) {
                return;
            }
            if let Some(subtree) = self.fresh_subtree(goal) {
                self.skip_or_enter(subtree, goal);
                return;
            }
            if self.step().is_none() {
                return;
            }
        }
    }

    /// The totals below the choice just placed, if they are known and could save time.
    #[inline]
    fn fresh_subtree(&self, goal: Goal) -> Option<Totals> {
        let fresh = matches!(self.last, Some(Event::Place(_))) && self.due == Due::Candidate;
        if fresh && goal.is_far_from(self.totals) {
            self.count_subtree?(&self.problem)
        } else {
            None
        }
    }

    fn skip_or_enter(&mut self, subtree: Totals, goal: Goal) {
        let after = self.totals + subtree;
        if goal.lies_beyond(after) && after.solutions < self.limit {
            // The skipped children leave no branches behind, so the frame must return at once.
            self.totals = after;
            self.last = self.backtrack();
            self.totals.steps += 1;
        } else {
            self.step();
        }
    }
}
