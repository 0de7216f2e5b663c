//! Forward checking and arc consistency: removing values that can be part of no solution.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Assignment, Constraints, Rules};
use crate::problems::Strategy;

impl<R: Rules> Constraints<R> {
    /// Forward checking: takes from each open neighbour the values that clash with a choice.
    pub(super) fn remove_clashing(&mut self, choice: Assignment) {
        if self.needs_domains() {
            self.checks += self.values_around(choice.variable);
        }
        for neighbour in self.rules.neighbours(choice.variable) {
            if self.placed[neighbour].is_none() {
                for value in self.rules.denied(choice, neighbour) {
                    self.domains.remove(Assignment::new(neighbour, value));
                }
            }
        }
    }

    /// Follows up the variables that lost values, and returns one that has none left.
    pub(super) fn infer(&mut self, mut changed: Vec<usize>) -> Option<usize> {
        changed.retain(|&variable| self.is_open(variable));
        match changed.iter().find(|&&variable| self.domains.size(variable) == 0) {
            None if self.method.strategy() == Strategy::Arc => {
                self.make_arcs_consistent(changed.into())
            }
            emptied => emptied.copied(),
        }
    }

    /// AC-3. The queue holds variables, each standing for the arcs that point to it.
    fn make_arcs_consistent(&mut self, mut queue: VecDeque<usize>) -> Option<usize> {
        let rules = Arc::clone(&self.rules);
        let mut queued = vec![false; rules.variables()];
        queue.iter().for_each(|&variable| queued[variable] = true);
        while let Some(supporter) = queue.pop_front() {
            queued[supporter] = false;
            for variable in rules.neighbours(supporter) {
                if !self.is_open(variable) || !self.revise(&rules, variable, supporter) {
                    continue;
                }
                if self.domains.size(variable) == 0 {
                    return Some(variable);
                }
                if !std::mem::replace(&mut queued[variable], true) {
                    queue.push_back(variable);
                }
            }
        }
        None
    }

    /// Removes the values of `variable` that clash with all that `supporter` has left,
    /// and tells whether there were any.
    fn revise(&mut self, rules: &R, variable: usize, supporter: usize) -> bool {
        let before = self.domains.size(variable);
        let Some(first) = self.domains.left(supporter).next() else {
            return false;
        };
        // The supporter's first value supports all but the few that it denies.
        self.checks += before as u64;
        for doubtful in rules.denied(first, variable).map(|value| Assignment::new(variable, value))
        {
            if !self.domains.contains(doubtful) {
                continue;
            }
            let supported = self.domains.left(supporter).skip(1).any(|support| {
                self.checks += 1;
                !rules.clash(support, doubtful)
            });
            if !supported {
                self.domains.remove(doubtful);
            }
        }
        self.domains.size(variable) < before
    }
}
