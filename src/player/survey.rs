//! Looking ahead for the length of a search, and for where its solutions lie.

use std::time::Duration;

use super::Player;
use crate::search::{Budget, Goal, Progress, Totals};

/// After this much work, whatever is still unknown stays so. With the frames drawn in between,
/// it comes to at most three seconds.
const PATIENCE: Duration = Duration::from_secs(2);
/// More than any screen has columns for.
const BUCKETS: u64 = 512;

/// Runs a copy of the search to its end, then counts the solutions up to evenly spaced steps.
pub(crate) struct Survey {
    /// Dropped, with its checkpoints, once the work is over.
    scout: Option<Box<dyn Player>>,
    time_left: Duration,
    total: Option<Totals>,
    /// The number of solutions at the end of each bucket so far.
    solutions: Vec<u64>,
}

impl Survey {
    pub(crate) fn new(player: &dyn Player) -> Self {
        Self { scout: Some(player.fork()), time_left: PATIENCE, total: None, solutions: Vec::new() }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.scout.is_some()
    }

    pub(crate) fn work(&mut self, budget: Budget) {
        let turn = budget.at_most(self.time_left);
        let done = self.advance(turn);
        self.time_left = self.time_left.saturating_sub(turn.used());
        if done || self.time_left.is_zero() {
            self.scout = None;
        }
    }

    /// Whether all is known.
    fn advance(&mut self, budget: Budget) -> bool {
        let Some(scout) = &mut self.scout else {
            return true;
        };
        while self.solutions.len() < BUCKETS as usize {
            let bucket = self.solutions.len() as u64;
            let goal = self.total.map_or(Goal::END, |total| Goal::step(bucket_end(bucket, total)));
            if budget.is_spent() || scout.seek(goal, budget) == Progress::Underway {
                return false;
            }
            match self.total {
                None => self.total = Some(scout.position().totals),
                Some(_) => self.solutions.push(scout.position().totals.solutions),
            }
        }
        true
    }

    /// Takes note of an end that the user has reached, however long that took.
    pub(crate) fn learn(&mut self, player: &dyn Player) {
        let position = player.position();
        if position.finished && self.total.is_none() {
            *self = Self { total: Some(position.totals), ..Self::new(player) };
        }
    }

    /// The totals of the whole search, once they are known.
    pub(crate) fn total(&self) -> Option<Totals> {
        self.total
    }

    /// For each bucket that holds a solution, its last step.
    pub(crate) fn ticks(&self) -> impl Iterator<Item = u64> {
        let before = std::iter::once(&0).chain(&self.solutions);
        let holds_one = before.zip(&self.solutions).map(|(before, after)| after > before);
        (0..)
            .zip(holds_one)
            .filter_map(|(bucket, holds)| Some(bucket_end(bucket, self.total.filter(|_| holds)?)))
    }
}

fn bucket_end(bucket: u64, total: Totals) -> u64 {
    (u128::from(total.steps) * u128::from(bucket + 1) / u128::from(BUCKETS)) as u64
}
