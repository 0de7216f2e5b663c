//! What a puzzle must tell the constraint core.

use std::sync::Arc;

use crate::scene::Graph;

/// A value for a variable. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Assignment {
    pub(crate) variable: usize,
    pub(crate) value: usize,
}

impl Assignment {
    pub(crate) const fn new(variable: usize, value: usize) -> Self {
        Self { variable, value }
    }

    /// Each of so many values for one variable, in ascending order.
    pub(crate) fn all(variable: usize, values: usize) -> impl Iterator<Item = Self> + Clone {
        (0..values).map(move |value| Self::new(variable, value))
    }
}

/// Variables that all take the same values, and one rule that holds between neighbours.
#[derive(Clone)]
pub(crate) struct Constraints {
    /// A vertex for each variable, under a name that is short enough for the tree.
    pub(crate) graph: Arc<Graph>,
    pub(crate) values: usize,
    pub(crate) rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// Neighbours have different values.
    Differ,
    /// The same, and the values are never as far apart as the variables.
    DifferAndAvoidDiagonals,
}

impl Constraints {
    pub(super) fn variables(&self) -> usize {
        self.graph.vertex_count()
    }

    /// The variables that share the rule with this one, in ascending order.
    #[inline]
    pub(super) fn neighbours(&self, variable: usize) -> impl Iterator<Item = usize> {
        self.graph.neighbours(variable)
    }

    /// The values that an assignment denies to one of its neighbours, in ascending order.
    #[inline]
    pub(super) fn denied(
        &self,
        by: Assignment,
        neighbour: usize,
    ) -> impl Iterator<Item = Assignment> + use<> {
        let (values, distance) = (self.values, by.variable.abs_diff(neighbour));
        let denied = [by.value.wrapping_sub(distance), by.value, by.value + distance];
        let kept = match self.rule {
            Rule::Differ => 1..2,
            Rule::DifferAndAvoidDiagonals => 0..3,
        };
        kept.map(move |at| Assignment::new(neighbour, denied[at]))
            .filter(move |denied| denied.value < values)
    }

    /// Whether the assignments of two neighbours break the rule.
    #[inline]
    pub(super) fn clash(&self, one: Assignment, other: Assignment) -> bool {
        let apart = one.value.abs_diff(other.value);
        apart == 0
            || self.rule == Rule::DifferAndAvoidDiagonals
                && apart == one.variable.abs_diff(other.variable)
    }
}
