//! How many pairs of values a method, as textbooks write it, tests against the rule.
//!
//! Our search makes fewer tests, so these are worked out apart from it, and only when asked for.

use super::{Assignment, Csp};
use crate::problems::{Order, Strategy};

impl Csp {
    #[inline]
    pub(super) fn count_checks(&mut self, made: impl FnOnce(&Self) -> u64) {
        if let Some(checks) = self.checks {
            self.checks = Some(checks + made(self));
        }
    }

    /// What plain backtracking takes to find the culprit, going from the earliest neighbour on,
    /// or to find that there is none.
    pub(super) fn checks_to_judge(&self, choice: Assignment) -> u64 {
        if self.method.strategy() != Strategy::Backtrack {
            return 0;
        }
        let last = self.culprit(choice).and_then(|culprit| self.rank(culprit.variable));
        let ranks =
            self.constraints.neighbours(choice.variable).filter_map(|other| self.rank(other));
        ranks.filter(|&rank| rank <= last.unwrap_or(usize::MAX)).count() as u64
    }

    /// What it takes to test one value against all that the open neighbours have left.
    pub(super) fn checks_to_narrow(&self, variable: usize) -> u64 {
        let sizes = self.open_neighbours(variable).map(|other| self.domains.size(other) as u64);
        if self.needs_domains() { sizes.sum() } else { 0 }
    }

    /// What it takes to score each of a variable's candidates for `lcv`.
    pub(super) fn checks_to_order(&self, variable: usize) -> u64 {
        if self.method.order() != Order::Lcv {
            return 0;
        }
        let candidates =
            if self.narrows() { self.domains.size(variable) } else { self.constraints.values };
        candidates as u64 * self.checks_to_narrow(variable)
    }
}
