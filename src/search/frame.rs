//! One call of the solver, and what can be read from the stack of them.

use super::{Problem, Search, Status, Totals};

/// One call in progress.
#[derive(Clone)]
pub(super) struct Frame<P: Problem> {
    /// The choice that led here. The root has none.
    pub(super) choice: Option<P::Choice>,
    /// A solved or failed state has no loop.
    candidates: Option<Loop<P::Candidates>>,
    /// The search's totals just before `choice` was placed.
    pub(super) before: Totals,
    /// Where this frame's part of the search's `branches` starts.
    pub(super) first_branch: usize,
}

#[derive(Clone)]
struct Loop<I> {
    all: I,
    untried: I,
}

/// A child that was placed, explored and undone. Pruned children need no record.
#[derive(Clone, Copy)]
pub(super) struct Branch<C> {
    pub(super) choice: C,
    /// From its `place` to its `backtrack`, both included.
    pub(super) totals: Totals,
}

/// One candidate of a call in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sibling<C> {
    pub(crate) choice: C,
    pub(crate) outcome: Outcome,
    /// The step at which it was placed or pruned.
    pub(crate) step: Option<u64>,
}

/// What has become of a candidate so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Untried,
    Pruned,
    /// Placed, and on the current path.
    Open,
    /// Placed and undone, with the totals from the one to the other.
    Finished(Totals),
}

impl<P: Problem> Frame<P> {
    #[inline(always)]
    pub(super) fn new(choice: Option<P::Choice>, before: Totals, first_branch: usize) -> Self {
        Self { choice, candidates: None, before, first_branch }
    }

    #[inline(always)]
    pub(super) fn begin_loop(&mut self, problem: &P, status: Status) {
        if status.has_candidates() {
            let all = problem.candidates();
            self.candidates = Some(Loop { untried: all.clone(), all });
        }
    }

    #[inline]
    pub(super) fn next_candidate(&mut self) -> Option<P::Choice> {
        self.candidates.as_mut()?.untried.next()
    }

    #[inline]
    pub(super) fn untried_mut(&mut self) -> Option<&mut P::Candidates> {
        Some(&mut self.candidates.as_mut()?.untried)
    }

    pub(super) fn untried(&self) -> impl Iterator<Item = P::Choice> {
        self.candidates.iter().flat_map(|candidates| candidates.untried.clone())
    }

    /// The whole loop but for its first turns. Skipping here lets a long loop jump with `nth`.
    fn all_after(&self, skipped: usize) -> impl Iterator<Item = P::Choice> {
        self.candidates.iter().flat_map(move |candidates| candidates.all.clone().skip(skipped))
    }
}

impl<P: Problem> Search<P> {
    /// The choice that led to the call at this depth. The root, at depth 0, has none.
    pub(crate) fn choice_at(&self, depth: usize) -> Option<P::Choice> {
        self.frames.get(depth)?.choice
    }

    /// The step at which the call at this depth began.
    pub(crate) fn entered_at(&self, depth: usize) -> u64 {
        self.frames[depth].before.steps + 1
    }

    /// All the candidates of the call at this depth.
    pub(crate) fn candidates(&self, depth: usize) -> impl Iterator<Item = P::Choice> {
        self.frames[depth].all_after(0)
    }

    /// The candidates that the call at this depth has still to try.
    pub(crate) fn untried(&self, depth: usize) -> impl Iterator<Item = P::Choice> {
        self.frames[depth].untried()
    }

    /// The totals of the branch that the innermost call finished last.
    pub(crate) fn latest_branch(&self) -> Option<Totals> {
        let first = self.frames.last()?.first_branch;
        self.branches.last().filter(|_| self.branches.len() > first).map(|branch| branch.totals)
    }

    /// How many candidates the call at this depth has tried, and how many it has in all.
    pub(crate) fn turn(&self, depth: usize) -> (usize, usize) {
        let frame = &self.frames[depth];
        let all = frame.all_after(0).count();
        (all - frame.untried().count(), all)
    }

    /// The candidates of the call at this depth, in the order of its loop: up to `reach` of
    /// those tried, and as many of those to come.
    pub(crate) fn siblings(&self, depth: usize, reach: usize) -> Vec<Sibling<P::Choice>> {
        let frame = &self.frames[depth];
        let child = self.frames.get(depth + 1);
        let untried = |choice| Sibling { choice, outcome: Outcome::Untried, step: None };
        let (turn, _) = self.turn(depth);
        let tried = turn.min(reach);
        let in_reach = frame.all_after(turn - tried).take(tried.saturating_add(reach));
        let mut siblings: Vec<_> = in_reach.map(untried).collect();

        // Walk back from the present: each sibling ends where the one after it starts.
        let last_branch = child.map_or(self.branches.len(), |child| child.first_branch);
        let mut branches =
            (frame.first_branch..last_branch).rev().map(|index| &self.branches[index]).peekable();
        let mut end = child.map_or(self.totals.steps, |child| child.before.steps + 1);
        for (position, sibling) in siblings[..tried].iter_mut().rev().enumerate() {
            let (outcome, length) = if position == 0 && child.is_some() {
                (Outcome::Open, 1)
            } else if let Some(branch) = branches.next_if(|branch| branch.choice == sibling.choice)
            {
                (Outcome::Finished(branch.totals), branch.totals.steps)
            } else {
                (Outcome::Pruned, 1)
            };
            end -= length;
            sibling.outcome = outcome;
            sibling.step = Some(end + 1);
        }
        siblings
    }

    /// Roughly the bytes that a clone takes, once it shares nothing.
    pub(super) fn size_in_memory(&self) -> usize {
        size_of::<Self>()
            + self.frames.len() * size_of::<Frame<P>>()
            + self.branches.len() * size_of::<Branch<P::Choice>>()
            + self.problem.heap_size()
    }
}
