//! Counts of events.

use std::ops::{Add, Sub};

use super::Event;

/// How many events of each kind a stretch of the search holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// Every event, `narrow` and `fail` included.
    pub steps: u64,
    /// Candidates that were accepted.
    pub placed: u64,
    /// Candidates that broke a rule.
    pub pruned: u64,
    /// Choices that were undone.
    pub backtracks: u64,
    /// Answers that were recorded.
    pub solutions: u64,
}

/// A count that no event lowers, and none raises by more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counter {
    Steps,
    /// Every event but a prune.
    Moves,
    /// Candidates looked at, whether placed or pruned.
    Tried,
    Backtracks,
    Solutions,
}

impl Counter {
    pub(crate) fn counts(self, event: Event) -> bool {
        match self {
            Self::Steps => true,
            Self::Moves => event != Event::Prune(()),
            Self::Tried => matches!(event, Event::Place(()) | Event::Prune(())),
            Self::Backtracks => event == Event::Backtrack(()),
            Self::Solutions => event == Event::Solution,
        }
    }
}

impl Totals {
    #[inline(always)]
    pub(super) fn count<C>(&mut self, event: Event<C>) {
        self.steps += 1;
        match event {
            Event::Place(_) => self.placed += 1,
            Event::Prune(_) => self.pruned += 1,
            Event::Backtrack(_) => self.backtracks += 1,
            Event::Solution => self.solutions += 1,
            Event::Narrow | Event::Fail => {}
        }
    }

    pub(crate) fn get(&self, counter: Counter) -> u64 {
        match counter {
            Counter::Steps => self.steps,
            Counter::Moves => self.steps - self.pruned,
            Counter::Tried => self.placed + self.pruned,
            Counter::Backtracks => self.backtracks,
            Counter::Solutions => self.solutions,
        }
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            steps: combine(self.steps, other.steps),
            placed: combine(self.placed, other.placed),
            pruned: combine(self.pruned, other.pruned),
            backtracks: combine(self.backtracks, other.backtracks),
            solutions: combine(self.solutions, other.solutions),
        }
    }
}

impl Add for Totals {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, u64::add)
    }
}

impl Sub for Totals {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, u64::sub)
    }
}
