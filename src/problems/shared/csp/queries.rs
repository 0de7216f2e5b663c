//! Questions about the state, for the search and for those who explain it.

use super::domains::bit;
use super::rules::{CspStatus, OPEN};
use super::{Assignment, Csp, Rule};
use crate::problems::{Order, Pick, Strategy};

impl Csp {
    /// Whether candidates come from the values left, and a variable with none ends the branch.
    #[inline]
    pub(super) fn narrows(&self) -> bool {
        matches!(self.method.strategy(), Strategy::Forward | Strategy::Arc)
    }

    /// Whether the method looks at the values left at all.
    #[inline]
    pub(super) fn needs_domains(&self) -> bool {
        self.narrows() || self.method.pick() != Pick::First || self.method.order() == Order::Lcv
    }

    /// The variable that the innermost call loops over.
    #[inline]
    pub(super) fn next_variable(&self) -> Option<usize> {
        let CspStatus::Next { variable, .. } = self.level.status else { return None };
        Some(variable)
    }

    #[inline]
    pub(super) fn is_open(&self, variable: usize) -> bool {
        self.values[variable] == OPEN
    }

    /// The choice of the opening that is about this variable.
    #[inline]
    pub(super) fn opening_for(&self, variable: usize) -> Option<Assignment> {
        self.opening.iter().copied().find(|choice| choice.variable == variable)
    }

    pub(super) fn open_from(&self, first: usize) -> impl Iterator<Item = usize> {
        (first..self.values.len()).filter(|&variable| self.is_open(variable))
    }

    #[inline]
    pub(super) fn assignment(&self, variable: usize) -> Option<Assignment> {
        (!self.is_open(variable)).then(|| Assignment::new(variable, self.values[variable] as usize))
    }

    pub(super) fn rank(&self, variable: usize) -> Option<usize> {
        (!self.is_open(variable)).then(|| self.ranks[variable] as usize)
    }

    pub(super) fn is_given(&self, variable: usize) -> bool {
        self.rank(variable).is_some_and(|rank| rank < self.givens)
    }

    /// Whether it holds a value that a faulty undo left behind.
    pub(super) fn is_stale(&self, variable: usize) -> bool {
        let depth = self.rank(variable).and_then(|rank| rank.checked_sub(self.givens));
        depth.is_some_and(|depth| {
            let level = self.outer_levels.iter().chain([&self.level]).nth(depth + 1);
            level.and_then(|level| level.choice) != self.assignment(variable)
        })
    }

    /// Whether an open variable has this value left, or would have if the method kept track.
    pub(super) fn is_left(&self, value: Assignment) -> bool {
        self.domains.contains(value)
            && (self.needs_domains() || self.opponents(value).next().is_none())
    }

    /// The values in place that clash with this one.
    pub(super) fn opponents(&self, choice: Assignment) -> impl Iterator<Item = Assignment> {
        let placed =
            self.constraints.neighbours(choice.variable).filter_map(|other| self.assignment(other));
        placed.filter(move |&other| self.constraints.clash(choice, other))
    }

    /// The earliest value in place that clashes with this one.
    pub(super) fn culprit(&self, choice: Assignment) -> Option<Assignment> {
        self.opponents(choice).min_by_key(|other| self.rank(other.variable))
    }

    /// A bit for each of a variable's first values that clashes with a value in place.
    #[inline]
    pub(super) fn clashing(&self, variable: usize) -> u64 {
        let neighbours = self.constraints.neighbours(variable);
        match self.constraints.rule {
            Rule::Differ => neighbours.fold(0, |bits, other| bits | self.value_bits[other]),
            Rule::DifferAndAvoidDiagonals => neighbours
                .filter_map(|other| self.assignment(other))
                .flat_map(|placed| self.constraints.denied(placed, variable))
                .fold(0, |bits, denied| bits | bit(denied.value)),
        }
    }

    /// Brute force's one test: every pair on a full board, up to the first that clashes.
    pub(super) fn check_everything(&mut self) -> CspStatus {
        let held = |variable| Assignment::new(variable, self.values[variable] as usize);
        let pairs = (0..self.values.len()).flat_map(|variable| {
            let earlier =
                self.constraints.neighbours(variable).take_while(move |&other| other < variable);
            earlier.map(move |other| (held(variable), held(other)))
        });
        let mut checks = 0;
        let clash =
            pairs.inspect(|_| checks += 1).find(|&(one, other)| self.constraints.clash(one, other));
        self.count_checks(|_| checks);
        clash.map_or(CspStatus::Solved, |(one, other)| CspStatus::Clash(one, other))
    }

    pub(super) fn open_neighbours(&self, variable: usize) -> impl Iterator<Item = usize> {
        self.constraints.neighbours(variable).filter(|&other| self.is_open(other))
    }

    /// How many of the open neighbours' values a choice would rule out: its score for `lcv`.
    pub(super) fn values_denied(&self, choice: Assignment) -> usize {
        let denied = self
            .open_neighbours(choice.variable)
            .flat_map(|other| self.constraints.denied(choice, other));
        denied.filter(|&value| self.domains.contains(value)).count()
    }
}
