//! An amount held against a limit, as a bar.

use super::Mark;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gauge {
    /// What is there now.
    pub(crate) held: Reading,
    /// What it would or could come to.
    pub(crate) reach: Option<Reading>,
    pub(crate) limit: Option<Reading>,
    /// The amount at the end of the bar. It holds from step to step.
    pub(crate) full: f64,
    /// `Refused` where the reach is the cause of a prune, and `Solved` for an answer.
    pub(crate) mark: Mark,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    /// Such as "weight 9".
    pub(crate) words: String,
    pub(crate) amount: f64,
}

impl Reading {
    pub(crate) fn new(name: &str, amount: impl Into<u128>) -> Self {
        let amount = amount.into();
        Self { words: format!("{name} {amount}"), amount: amount as f64 }
    }
}

impl Gauge {
    /// How far along the bar a reading lies, from 0 to 1.
    pub(crate) fn part(&self, reading: &Reading) -> f64 {
        (reading.amount / self.full.max(1.0)).min(1.0)
    }
}
