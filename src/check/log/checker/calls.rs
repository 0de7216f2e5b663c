//! The calls of the student's solver, and which of them a choice belongs to.

use std::collections::BTreeMap;

use super::{LogChecker, Scan};
use crate::check::log::tree::LogNode;
use crate::check::log::{Attempt, Logged};
use crate::search::Status;

#[derive(Clone, Copy)]
pub(super) struct Candidate<C> {
    pub(super) choice: C,
    pub(super) attempt: Attempt,
    pub(super) is_legal: bool,
    /// It is legal, and no outer call has found all the solutions with it already.
    is_owed: bool,
    in_loop: usize,
}

/// One call of the student's solver.
pub(super) struct Call<P: Logged> {
    pub(super) node: Option<usize>,
    pub(super) untried: Vec<Candidate<P::Choice>>,
    /// How many loops it runs.
    pub(super) loops: usize,
    /// Until a choice is placed, it is not certain which loop the call runs.
    pub(super) has_placed: bool,
    /// The state before an illegal choice, which no undo would bring back.
    pub(super) before: Option<P>,
}

impl<P: Logged> LogChecker<'_, P> {
    /// The depth of the call that tries this. Calls that have nothing left are passed over for one that it suits better.
    pub(super) fn caller_of(
        &self,
        attempt: Attempt,
        wants_legal: bool,
    ) -> Option<(usize, Candidate<P::Choice>)> {
        let mut fallback = None;
        let mut may_return = true;
        for depth in (0..=self.top()).rev() {
            if let Some(candidate) = self.candidate(depth, attempt) {
                let builds_on_test = depth == self.top() && self.is_testing();
                if may_return && !builds_on_test && (candidate.is_legal || !wants_legal) {
                    return Some((depth, candidate));
                }
                fallback = fallback.or(Some((depth, candidate)));
            }
            may_return = may_return && self.missed(depth).is_none();
            if !may_return && fallback.is_some() {
                break;
            }
        }
        fallback
    }

    pub(super) fn candidate(&self, depth: usize, attempt: Attempt) -> Option<Candidate<P::Choice>> {
        let mut above = self.start.loops().take(depth).flatten();
        if self.habits.scan == Scan::FromItsRow
            && above.any(|choice| self.start.attempt(choice) == attempt)
        {
            return None;
        }
        let call = &self.calls[depth];
        let find = |candidates: &[Candidate<P::Choice>]| {
            candidates.iter().copied().find(|candidate| candidate.attempt == attempt)
        };
        find(&call.untried)
            .or_else(|| if call.has_placed { None } else { find(&self.loop_with(attempt)) })
    }

    /// The candidates of the innermost call, if it runs the loop that holds this.
    pub(super) fn loop_with(&self, attempt: Attempt) -> Vec<Candidate<P::Choice>> {
        if self.habits.scan != Scan::OneLoop {
            return self.scanned();
        }
        let state = &self.state;
        let mut loops = state.loops().take_while(|_| state.status() == Status::Open);
        let found =
            loops.find(|choices| choices.clone().any(|choice| state.attempt(choice) == attempt));
        found.into_iter().flatten().map(|choice| self.judged(choice, 0)).collect()
    }

    /// The candidates of the innermost call, if it runs every loop.
    fn scanned(&self) -> Vec<Candidate<P::Choice>> {
        let loops = self.state.loops().take(self.calls[self.top()].loops).enumerate();
        let mut all = Vec::from_iter(loops.flat_map(|(in_loop, choices)| {
            choices.map(move |choice| self.judged(choice, in_loop))
        }));
        if let [.., caller, _] = &self.calls[..] {
            let key = |candidate: &Candidate<P::Choice>| {
                (candidate.attempt.square, candidate.attempt.digit)
            };
            let later =
                BTreeMap::from_iter(caller.untried.iter().map(|one| (key(one), one.is_owed)));
            all.retain_mut(|candidate| {
                let is_owed = later.get(&key(candidate));
                candidate.is_owed &= is_owed == Some(&true);
                is_owed.is_some() || self.habits.scan != Scan::Onward
            });
        }
        all
    }

    fn judged(&self, choice: P::Choice, in_loop: usize) -> Candidate<P::Choice> {
        let (attempt, is_legal) = (self.state.attempt(choice), self.state.allows(choice));
        Candidate { choice, attempt, is_legal, is_owed: is_legal, in_loop }
    }

    /// A legal choice that the call at this depth has not tried, and should have.
    pub(super) fn missed(&self, depth: usize) -> Option<P::Choice> {
        let (call, state) = (&self.calls[depth], &self.state);
        if self.habits.scan != Scan::OneLoop && call.before.is_none() {
            let mut left = if call.has_placed { call.untried.clone() } else { self.scanned() };
            left.retain(|candidate| candidate.is_owed);
            left.dedup_by_key(|candidate| candidate.in_loop);
            return left
                .first()
                .filter(|_| left.len() == call.loops)
                .map(|candidate| candidate.choice);
        }
        let untried = call
            .untried
            .iter()
            .find(|candidate| candidate.is_legal)
            .map(|candidate| candidate.choice);
        if call.before.is_some() || call.has_placed {
            return untried.filter(|_| call.before.is_none());
        }
        // One loop with nothing legal is reason enough to return, whichever loop the solver looked at.
        let firsts = state.loops().map(|mut choices| choices.find(|&choice| state.allows(choice)));
        let firsts: Vec<_> =
            firsts.take_while(|_| state.status() == Status::Open).collect::<Option<_>>()?;
        untried.or(firsts.first().copied())
    }

    /// Whether a scan for queens must refuse this square. It tries them in full rows too, which hold no candidates.
    pub(super) fn is_refused_by_a_scan(&self, attempt: Attempt) -> bool {
        let is_legal = |choice| self.state.attempt(choice) == attempt && self.state.allows(choice);
        self.habits.places_first
            && !self.is_testing()
            && !self.state.loops().flatten().any(is_legal)
    }

    pub(super) fn tried(&self, attempt: Attempt) -> Option<&LogNode<P::Choice>> {
        let nodes = &self.transcript.nodes;
        let first = self.calls[self.top()].node.map_or(0, |node| node + 1);
        let children =
            std::iter::successors(Some(first), |&child| nodes.get(child).map(|node| node.end));
        children
            .filter_map(|child| nodes.get(child))
            .find(|node| self.state.attempt(node.choice) == attempt)
    }

    /// Whether the latest choice is illegal, which is no fault if the solver tests it now and takes it back.
    pub(super) fn is_testing(&self) -> bool {
        self.calls[self.top()].before.is_some()
    }

    pub(super) fn top(&self) -> usize {
        self.calls.len() - 1
    }

    /// The choice that led to the call at this depth.
    pub(super) fn placed_at(&self, depth: usize) -> Option<Attempt> {
        Some(self.state.attempt(self.transcript.nodes[self.calls[depth].node?].choice))
    }
}
