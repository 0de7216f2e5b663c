//! Questions about the state, for the search and for those who explain it.

use super::search::{Failure, Level};
use super::{Assignment, Constraints, Rules};
use crate::problems::{Order, Pick, Strategy};

impl<R: Rules> Constraints<R> {
    /// Whether candidates come from the values left, and a variable with none ends the branch.
    pub(super) fn narrows(&self) -> bool {
        matches!(self.method.strategy(), Strategy::Forward | Strategy::Arc)
    }

    /// Whether the method looks at the values left at all.
    pub(super) fn needs_domains(&self) -> bool {
        self.narrows() || self.method.pick() == Pick::Mrv || self.method.order() == Order::Lcv
    }

    pub(super) fn level(&self) -> Level {
        self.levels.last().copied().unwrap_or_default()
    }

    pub(super) fn is_open(&self, variable: usize) -> bool {
        self.placed[variable].is_none()
    }

    pub(super) fn open_from(&self, first: usize) -> impl Iterator<Item = usize> {
        (first..self.placed.len()).filter(|&variable| self.is_open(variable))
    }

    pub(super) fn assignment(&self, variable: usize) -> Option<Assignment> {
        self.placed[variable].map(|placed| Assignment::new(variable, placed.value))
    }

    pub(super) fn rank(&self, variable: usize) -> Option<usize> {
        self.placed[variable].map(|placed| placed.rank)
    }

    pub(super) fn is_given(&self, variable: usize) -> bool {
        self.rank(variable).is_some_and(|rank| rank < self.givens)
    }

    /// Whether it holds a value that a faulty undo left behind.
    pub(super) fn is_stale(&self, variable: usize) -> bool {
        let depth = self.rank(variable).and_then(|rank| rank.checked_sub(self.givens));
        depth.is_some_and(|depth| {
            self.levels.get(depth + 1).and_then(|level| level.choice) != self.assignment(variable)
        })
    }

    /// The values in place that clash with this one.
    pub(super) fn opponents(&self, choice: Assignment) -> impl Iterator<Item = Assignment> {
        let placed =
            self.rules.neighbours(choice.variable).filter_map(|other| self.assignment(other));
        placed.filter(move |&other| self.rules.clash(choice, other))
    }

    /// The earliest value in place that clashes with this one.
    pub(super) fn culprit(&self, choice: Assignment) -> Option<Assignment> {
        self.opponents(choice).min_by_key(|other| self.rank(other.variable))
    }

    /// The checks that it takes to find the culprit, going from the earliest neighbour on,
    /// or to find that there is none.
    pub(super) fn checks_to_judge(&self, choice: Assignment) -> u64 {
        let last = self.culprit(choice).and_then(|culprit| self.rank(culprit.variable));
        let ranks = self.rules.neighbours(choice.variable).filter_map(|other| self.rank(other));
        ranks.filter(|&rank| rank <= last.unwrap_or(usize::MAX)).count() as u64
    }

    /// Brute force's one test: every pair on a full board, up to the first that clashes.
    pub(super) fn check_everything(&mut self) -> Option<Failure> {
        for variable in 0..self.placed.len() {
            let one = self.assignment(variable)?;
            for earlier in self.rules.neighbours(variable).take_while(|&other| other < variable) {
                self.checks += 1;
                let other = self.assignment(earlier)?;
                if self.rules.clash(one, other) {
                    return Some(Failure::Clash(one, other));
                }
            }
        }
        None
    }

    fn open_neighbours(&self, variable: usize) -> impl Iterator<Item = usize> {
        self.rules.neighbours(variable).filter(|&other| self.is_open(other))
    }

    /// How many values the open neighbours of a variable have left.
    pub(super) fn values_around(&self, variable: usize) -> u64 {
        self.open_neighbours(variable).map(|other| self.domains.size(other) as u64).sum()
    }

    /// How many of those a choice would rule out: its score for `lcv`.
    pub(super) fn values_denied(&self, choice: Assignment) -> usize {
        let denied = |other| {
            self.rules.denied(choice, other).map(move |value| Assignment::new(other, value))
        };
        self.open_neighbours(choice.variable)
            .flat_map(denied)
            .filter(|&value| self.domains.contains(value))
            .count()
    }
}
