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
        if self.has_reached(goal) || self.skip_subtree(goal) {
            return;
        }
        // No step raises a counter by more than one, so the distance to most goals is fuel too.
        let (steps, solutions, depth) = match goal {
            Goal::Reach(Counter::Solutions, number) => (u64::MAX, number, None),
            Goal::Reach(counter, value) => (value - self.totals.get(counter), u64::MAX, None),
            Goal::Return(depth) => (u64::MAX, u64::MAX, Some(depth)),
        };
        let end = self.totals.steps + steps.min(fuel.into());
        while self.totals.steps < end {
            let stops = match self.stride(end - self.totals.steps) {
                Some(Event::Prune(_) | Event::Narrow | Event::Fail) => false,
                Some(Event::Place(_)) => self.count_subtree.is_some() && self.skip_subtree(goal),
                Some(Event::Backtrack(_)) => depth.is_some_and(|depth| self.depth() <= depth),
                Some(Event::Solution) => self.totals.solutions >= solutions,
                None => true,
            };
            if stops {
                return;
            }
        }
    }

    /// Like [`Search::step`], but goes on after a prune, for up to `steps` steps. Most events are
    /// prunes, and they cost less in a loop of their own.
    #[inline(always)]
    fn stride(&mut self, steps: u64) -> Option<Event<P::Choice>> {
        if self.due != Due::Candidate {
            return self.report().map(|event| self.count(event));
        }
        let frame = self.frames.last_mut()?;
        let (mut pruned, mut refused, mut allowed) = (0, None, None);
        if let Some(untried) = frame.untried_mut() {
            for choice in untried {
                if self.problem.allows(choice) {
                    allowed = Some(choice);
                    break;
                }
                self.problem.after_prune(choice);
                (pruned, refused) = (pruned + 1, Some(choice));
                if pruned == steps {
                    break;
                }
            }
        }
        self.totals.steps += pruned;
        self.totals.pruned += pruned;
        let event = match allowed {
            Some(choice) => self.place(choice),
            None if pruned < steps && self.depth() > 0 => self.backtrack()?,
            None => {
                self.last = Some(Event::Prune(refused?));
                return self.last;
            }
        };
        Some(self.count(event))
    }

    /// If the totals below the choice just placed are known and could save time, goes past that
    /// subtree or one step into it, and says so.
    #[inline(never)]
    fn skip_subtree(&mut self, goal: Goal) -> bool {
        let is_fresh = matches!(self.last, Some(Event::Place(_))) && self.due == Due::Candidate;
        let count = self
            .count_subtree
            .filter(|_| is_fresh && !self.has_reached(goal) && goal.is_far_from(self.totals));
        let Some(subtree) = count.and_then(|count| count(&self.problem)) else {
            return false;
        };
        let after = self.totals + subtree;
        if goal.lies_beyond(after) && after.solutions < self.limit {
            // The skipped children leave no branches behind, so the frame must return at once.
            self.totals = after;
            self.last = self.backtrack();
            self.totals.steps += 1;
        } else {
            self.step();
        }
        true
    }
}
