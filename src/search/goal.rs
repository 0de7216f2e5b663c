//! Running a search forwards until something holds, over whole subtrees where it can.

use super::engine::Due;
use super::{Counter, Event, Problem, Search, Totals};

/// Where a jump ends. If the search finishes first, it ends there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The first step at which this counter reaches this value.
    Reach(Counter, u64),
    /// The next step that is at one of these bounds.
    Meet(Bounds),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) step: u64,
    pub(crate) solutions: u64,
    /// Numbers of choices in place.
    pub(crate) shallowest: usize,
    pub(crate) deepest: usize,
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

    /// The next step at which only this many choices are in place.
    pub(crate) const fn return_to(depth: usize) -> Self {
        Self::Meet(Bounds {
            step: u64::MAX,
            solutions: u64::MAX,
            shallowest: depth,
            deepest: usize::MAX,
        })
    }

    /// Whether a subtree could lie before it. Its totals do not tell how deep it goes.
    fn is_far_from(self, totals: Totals) -> bool {
        match self {
            Self::Reach(Counter::Solutions, _) => true,
            Self::Meet(bounds) => bounds.deepest == usize::MAX && bounds.step - totals.steps > NEAR,
            Self::Reach(counter, value) => value - totals.get(counter) > NEAR,
        }
    }

    fn lies_beyond(self, totals: Totals) -> bool {
        match self {
            Self::Reach(counter, value) => totals.get(counter) < value,
            Self::Meet(bounds) => totals.steps < bounds.step && totals.solutions < bounds.solutions,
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
            Goal::Meet(bounds) => {
                !goal.lies_beyond(self.totals)
                    || self.depth() <= bounds.shallowest
                    || self.depth() >= bounds.deepest
            }
        }
    }

    /// Takes up to `fuel` steps towards `goal`. A subtree's totals use up all the fuel.
    pub(super) fn run(
        &mut self,
        goal: Goal,
        fuel: u32,
        skip: &impl Fn(&P, &mut P::Candidates, u64) -> u64,
    ) {
        if self.has_reached(goal) || self.skip_subtree(goal) {
            return;
        }
        // No step raises a counter by more than one, so the distance to most goals is fuel too.
        let (steps, solutions, shallowest, deepest) = match goal {
            Goal::Reach(Counter::Solutions, value) => (u64::MAX, value, 0, usize::MAX),
            Goal::Reach(counter, value) => {
                (value - self.totals.get(counter), u64::MAX, 0, usize::MAX)
            }
            Goal::Meet(Bounds { step, solutions, shallowest, deepest }) => {
                (step - self.totals.steps, solutions, shallowest, deepest)
            }
        };
        let end = self.totals.steps + steps.min(fuel.into());
        let heeds_places = self.count_subtree.is_some() || deepest < usize::MAX;

        // The search may end on a prune of the root, and then that is the event to be shown.
        while self.depth() == 0 && self.totals.steps < end {
            if self.step().is_none() || self.has_reached(goal) || self.skip_subtree(goal) {
                return;
            }
        }
        // A local copy of the totals stays in registers, where each new frame finds it soonest.
        let mut totals = self.totals;
        while totals.steps < end {
            if self.due != Due::Candidate {
                let Some(event) = self.report(totals.solutions) else { break };
                self.note(event, &mut totals);
                if totals.solutions >= solutions {
                    break;
                }
            } else if let Some(choice) = self.prune_ahead(&mut totals, end, skip) {
                let event = self.place(choice, totals);
                self.note(event, &mut totals);
                if heeds_places {
                    self.totals = totals;
                    if self.depth() >= deepest || self.skip_subtree(goal) {
                        return;
                    }
                }
            } else if totals.steps < end
                && let Some(event) = self.backtrack(totals)
            {
                self.note(event, &mut totals);
                if self.depth() <= shallowest {
                    break;
                }
            } else {
                break;
            }
        }
        self.totals = totals;
    }

    #[inline(always)]
    fn note(&mut self, event: Event<P::Choice>, totals: &mut Totals) {
        totals.count(event);
        self.last = Some(event);
    }

    /// Takes the prunes that come next, up to step `end`, and returns the allowed candidate that
    /// ends them. Most events are prunes, and they cost less in a loop of their own.
    #[inline(always)]
    fn prune_ahead(
        &mut self,
        totals: &mut Totals,
        end: u64,
        skip: &impl Fn(&P, &mut P::Candidates, u64) -> u64,
    ) -> Option<P::Choice> {
        let (untried, limit) = (self.frames.last_mut()?.untried_mut()?, end - totals.steps);
        let (mut pruned, mut allowed) = (skip(&self.problem, untried, limit), None);
        for choice in untried {
            if self.problem.allows(choice) {
                allowed = Some(choice);
                break;
            }
            self.problem.after_prune(choice);
            pruned += 1;
            if pruned == limit {
                self.last = Some(Event::Prune(choice));
                break;
            }
        }
        totals.steps += pruned;
        totals.pruned += pruned;
        allowed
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
            self.last = self.backtrack(after);
            self.totals = after;
            self.totals.count(Event::Backtrack(()));
        } else {
            self.step();
        }
        true
    }
}
