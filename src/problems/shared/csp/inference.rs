//! Forward checking and arc consistency: removing values that can be part of no solution.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use super::rules::OPEN;
use super::{Assignment, Csp};
use crate::problems::Strategy;

/// AC-3's queue of variables, each standing for the arcs that point to it. It is empty between
/// calls, and kept so that no call allocates.
#[derive(Clone, Default)]
pub(super) struct ArcQueue {
    order: VecDeque<usize>,
    is_queued: Vec<bool>,
}

impl ArcQueue {
    fn push(&mut self, variable: usize) {
        if variable >= self.is_queued.len() {
            self.is_queued.resize(variable + 1, false);
        }
        if !mem::replace(&mut self.is_queued[variable], true) {
            self.order.push_back(variable);
        }
    }

    fn pop(&mut self) -> Option<usize> {
        self.order.pop_front().inspect(|&variable| self.is_queued[variable] = false)
    }
}

impl Csp {
    /// Forward checking: takes from each open neighbour the values that clash with a choice.
    pub(super) fn remove_clashing(&mut self, choice: Assignment) {
        self.count_checks(|csp| csp.checks_to_narrow(choice.variable));
        for neighbour in self.constraints.neighbours(choice.variable) {
            if self.values[neighbour] == OPEN {
                self.constraints
                    .denied(choice, neighbour)
                    .for_each(|value| self.domains.remove(value));
            }
        }
        self.level.clashes_end = self.domains.trail().len();
    }

    /// Follows up the variables that have just lost values, and returns one that has none left.
    pub(super) fn infer(&mut self) -> Option<usize> {
        if !self.narrows() {
            return None;
        }
        let Self { domains, values, arcs, level, .. } = self;
        // At the start, any variable may lack support.
        let (everything, removals) = match level.choice {
            Some(_) => (0..0, &domains.trail()[level.trail..]),
            None => (0..values.len(), &[][..]),
        };
        let changed = everything
            .filter(|&variable| values[variable] == OPEN)
            .chain(removals.iter().map(|removed| removed.variable));

        let emptied = changed.clone().find(|&variable| domains.size(variable) == 0);
        if emptied.is_some() || self.method.strategy() != Strategy::Arc {
            return emptied;
        }
        changed.for_each(|variable| arcs.push(variable));
        let emptied = self.make_arcs_consistent();
        while self.arcs.pop().is_some() {}
        emptied
    }

    /// AC-3.
    fn make_arcs_consistent(&mut self) -> Option<usize> {
        let graph = Arc::clone(&self.constraints.graph);
        while let Some(supporter) = self.arcs.pop() {
            for variable in graph.neighbours(supporter) {
                if !self.is_open(variable) || !self.revise(variable, supporter) {
                    continue;
                }
                if self.domains.size(variable) == 0 {
                    return Some(variable);
                }
                self.arcs.push(variable);
            }
        }
        None
    }

    /// Removes the values of `variable` that clash with all that `supporter` has left,
    /// and tells whether there were any.
    fn revise(&mut self, variable: usize, supporter: usize) -> bool {
        let before = self.domains.size(variable);
        // A plain range: `Domains::left` would cost a call for each value.
        let mut supports = Assignment::all(supporter, self.constraints.values);
        let Some(first) = supports.find(|&support| self.domains.contains(support)) else {
            return false;
        };
        // The supporter's first value supports all but the few that it denies.
        let mut checks = before as u64;
        for doubtful in self.constraints.denied(first, variable) {
            if !self.domains.contains(doubtful) {
                continue;
            }
            let supported = supports.clone().any(|support| {
                let is_left = self.domains.contains(support);
                checks += u64::from(is_left);
                is_left && !self.constraints.clash(support, doubtful)
            });
            if !supported {
                self.domains.remove(doubtful);
            }
        }
        self.count_checks(|_| checks);
        self.domains.size(variable) < before
    }
}
