//! What the log checker makes of each kind of line.

use super::{Breach, LogChecker, Scan, choice_for};
use crate::check::log::tree::{LogNode, LogRole};
use crate::check::log::{Attempt, Logged};
use crate::search::Status;

impl<P: Logged> LogChecker<'_, P> {
    pub(super) fn place(&mut self, attempt: Attempt) {
        match self.caller_of(attempt, !self.habits.is_literal) {
            Some((depth, _)) if self.start.holds(attempt) && depth < self.top() => {}
            Some((depth, candidate)) => self.try_in(
                depth,
                candidate,
                if candidate.is_legal { LogRole::Legal } else { LogRole::Illegal },
            ),
            None if self.start.holds(attempt) => {}
            None => self.stray(attempt),
        }
    }

    pub(super) fn prune(&mut self, attempt: Attempt) {
        if self.placed_at(self.top()) == Some(attempt) {
            // Else the inner call may be pruning that square. On a path, it may mark a dead end.
            let is_a_refusal = match self.state.status() {
                Status::Solved => self.habits.places_first || !self.has_lone_prunes,
                _ => self.habits.places_first && !self.has_lone_prunes,
            };
            if is_a_refusal && self.start.has_several_loops() && !self.is_testing() {
                self.fault(None, self.refusal(attempt), Breach::Other);
            }
            return;
        }
        self.prune_candidate(attempt);
    }

    pub(super) fn prune_candidate(&mut self, attempt: Attempt) {
        // A prune is weak evidence: some solvers log one for each value that they remove from a later variable.
        let Some((depth, candidate)) = self.caller_of(attempt, false) else {
            return;
        };
        // A scan refuses the squares of full rows too, which only outer calls have left to try.
        let may_be_rescanned = self.habits.scan != Scan::OneLoop && depth < self.top();
        if may_be_rescanned || (depth + 1..=self.top()).any(|inner| self.missed(inner).is_some()) {
            return;
        }
        self.try_in(depth, candidate, LogRole::Pruned);
        if candidate.is_legal {
            self.fault(None, self.refusal(attempt) + &self.situation(), Breach::Other);
        }
    }

    fn refusal(&self, attempt: Attempt) -> String {
        format!("The solver refuses {}, which breaks no rule.", self.start.worded(attempt))
    }

    pub(super) fn backtrack(&mut self, attempt: Attempt) {
        let is_meant = |placed: Option<Attempt>| {
            placed.is_some_and(|placed| {
                placed.square == attempt.square && [0, placed.digit].contains(&attempt.digit)
            })
        };
        if !is_meant(self.placed_at(self.top())) {
            self.end_test();
            if self.is_implied {
                self.leave();
            }
        }
        let latest = self.placed_at(self.top());
        if is_meant(latest) {
            return self.leave();
        }
        let is_in_place = (1..self.top()).any(|depth| is_meant(self.placed_at(depth)));
        let is_harmless = P::HAS_DIGITS
            && latest.is_none_or(|latest| latest.square != attempt.square)
            && !self.start.holds(attempt);
        if !is_in_place
            && (is_harmless
                || !P::HAS_DIGITS && self.start.holds(attempt)
                || self.has_stopped && self.start.holds(attempt))
        {
            return;
        }
        // The solver may have built on it, though it had seemed a mere test.
        if let Some(&LogNode { choice, line, role: LogRole::Illegal, .. }) = self.tried(attempt)
            && let Some(objection) = self.state.objection(choice)
        {
            let sentence = format!(
                "The solver undoes {} out of turn. It placed that on line {line}, against the rules. {}",
                self.start.worded(attempt),
                objection.sentence
            );
            return self.remark(Some(choice), sentence, Breach::Other);
        }
        let which =
            if is_in_place { "which is not its latest choice" } else { "which it has not placed" };
        let latest = self.situation();
        let shown = choice_for(
            &self.state,
            Attempt { digit: attempt.digit.max(P::HAS_DIGITS.into()), ..attempt },
        );
        self.remark(
            shown,
            format!("The solver undoes {}, {which}.{latest}", self.start.worded(attempt)),
            Breach::Other,
        );
    }

    /// A line that is not `in_the_search` may be printed long after its solution.
    pub(super) fn solution(&mut self, in_the_search: bool) {
        if self.is_testing() && self.state.status() == Status::Solved {
            self.blame_illegal("The solver reports a solution all the same.".into());
            if let Some(node) = self.calls[self.top()].node {
                self.transcript.nodes[node].role = LogRole::Reported;
            }
            return;
        }
        let is_open = self.state.status() == Status::Open && !self.is_testing();
        if !self.imply_the_last() && is_open && in_the_search {
            let sentence =
                format!("The solver reports a solution before it has one.{}", self.situation());
            self.fault(None, sentence, Breach::Other);
        }
    }

    pub(super) fn imply_solutions(&mut self) {
        while self.imply_the_last() {
            self.leave();
        }
    }

    /// A solver may see that the last choice would do, and never make it. Says whether there was one.
    fn imply_the_last(&mut self) -> bool {
        let solves = |&choice: &P::Choice| {
            let mut next = self.state.clone();
            next.place(choice);
            next.status() == Status::Solved
        };
        let open_loop = self
            .state
            .loops()
            .next()
            .filter(|_| self.state.status() == Status::Open && !self.is_testing());
        let last = (open_loop.into_iter().flatten())
            .filter(|choice| self.state.allows(*choice) && solves(choice))
            .find_map(|choice| self.candidate(self.top(), self.state.attempt(choice)));
        let Some(candidate) = last else { return false };
        self.try_in(self.top(), candidate, LogRole::Legal);
        self.is_implied = true;
        true
    }

    /// A choice that no call has left to try.
    fn stray(&mut self, attempt: Attempt) {
        self.end_test();
        let Some(choice) = choice_for(&self.state, attempt) else {
            return;
        };
        let (objection, missed) = (self.state.objection(choice), self.missed(self.top()));
        let breach = match (&objection, missed) {
            (Some(objection), _) => Breach::Illegal(objection.sentence.clone()),
            (None, Some(missed)) if self.tried(attempt).is_none() => self.untried(missed),
            (None, _) => Breach::Other,
        };
        let sentence = match (objection, missed) {
            (Some(objection), _) => {
                format!("{} The solver places it all the same.", objection.sentence)
            }
            (None, _) if self.tried(attempt).is_some() => {
                format!(
                    "The solver tries {} for a second time.{}",
                    self.start.worded(attempt),
                    self.situation()
                )
            }
            (None, Some(missed)) => format!(
                "The solver turns to {} without trying {}, which breaks no rule.{}",
                self.start.worded(attempt),
                self.state.worded(self.state.attempt(missed)),
                self.situation()
            ),
            (None, None) => format!(
                "The solver turns to {}, though nothing is left to try.{}",
                self.start.worded(attempt),
                self.situation()
            ),
        };
        self.remark(Some(choice), sentence, breach);
    }
}
