//! Time to work in.

use std::time::{Duration, Instant};

/// A stretch of time that runs from when it is made. Long work takes one, and stops soon after it
/// is spent, at a point from which it can go on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    started: Instant,
    length: Duration,
}

impl Budget {
    pub(crate) fn of(length: Duration) -> Self {
        Self { started: Instant::now(), length }
    }

    pub(crate) fn unlimited() -> Self {
        Self::of(Duration::MAX)
    }

    /// What is left of it, but no more than `most`.
    pub(crate) fn at_most(self, most: Duration) -> Self {
        Self::of(self.left().min(most))
    }

    pub(crate) fn used(self) -> Duration {
        self.started.elapsed()
    }

    pub(crate) fn left(self) -> Duration {
        self.length.saturating_sub(self.used())
    }

    pub(crate) fn is_spent(self) -> bool {
        self.left().is_zero()
    }
}
