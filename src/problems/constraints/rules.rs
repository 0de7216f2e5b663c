//! What a puzzle must tell the constraint core.

/// A value for a variable. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Assignment {
    pub(crate) variable: usize,
    pub(crate) value: usize,
}

impl Assignment {
    pub(crate) const fn new(variable: usize, value: usize) -> Self {
        Self { variable, value }
    }
}

/// Variables that all take the same values, and rules that each concern two variables.
pub(crate) trait Rules: Send + Sync + 'static {
    fn variables(&self) -> usize;

    fn values(&self) -> usize;

    /// Every value for one variable, in ascending order.
    fn all_values(&self, variable: usize) -> impl Iterator<Item = Assignment> {
        (0..self.values()).map(move |value| Assignment::new(variable, value))
    }

    /// The variables that share a rule with this one, in ascending order.
    fn neighbours(&self, variable: usize) -> impl Iterator<Item = usize>;

    /// The values that an assignment denies to one of its neighbours, in ascending order.
    /// Denial is mutual. By default, neighbours must differ.
    fn denied(&self, by: Assignment, _neighbour: usize) -> impl Iterator<Item = usize> {
        std::iter::once(by.value)
    }

    /// Whether the assignments of two neighbours break their rule.
    fn clash(&self, one: Assignment, other: Assignment) -> bool {
        self.denied(one, other.variable).any(|value| value == other.value)
    }
}
