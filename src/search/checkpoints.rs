//! Copies of a search to go back to: many near the cursor, few far from it.

use super::{Counter, Problem, Search};

/// For one timeline. A screen runs a few at once: its own, and those that look ahead or paint maps.
const MEMORY_BUDGET: usize = 8 << 20;
/// However large the search, it needs the start and something near the cursor.
const FEWEST: usize = 3;
const MOST: usize = 2_048;

#[derive(Clone)]
pub(super) struct Checkpoints<P: Problem> {
    /// In the order of their steps. The first is step 0, and stays.
    saved: Vec<Search<P>>,
    bytes: usize,
}

impl<P: Problem> Checkpoints<P> {
    pub(super) fn new(start: Search<P>) -> Self {
        Self { bytes: start.size_in_memory(), saved: vec![start] }
    }

    pub(super) fn start(&self) -> &Search<P> {
        &self.saved[0]
    }

    /// The latest checkpoint at which `counter` is still below `value`, or else the start.
    pub(super) fn before(&self, counter: Counter, value: u64) -> &Search<P> {
        let below = self.saved.partition_point(|saved| saved.totals.get(counter) < value);
        &self.saved[below.saturating_sub(1)]
    }

    pub(super) fn save(&mut self, cursor: &Search<P>) {
        let step = cursor.totals.steps;
        let Err(position) = self.saved.binary_search_by_key(&step, |saved| saved.totals.steps)
        else {
            return;
        };
        self.bytes += cursor.size_in_memory();
        self.saved.insert(position, cursor.clone());
        while self.saved.len() > MOST || (self.bytes > MEMORY_BUDGET && self.saved.len() > FEWEST) {
            let dropped = self.saved.remove(self.least_useful(step));
            self.bytes = self.bytes.saturating_sub(dropped.size_in_memory());
        }
    }

    /// The checkpoint whose loss opens the smallest gap for its distance from the cursor.
    /// Dropping those keeps each gap in proportion to how far away it is.
    fn least_useful(&self, cursor: u64) -> usize {
        let step = |position: usize| self.saved[position].totals.steps;
        let worth = |position: usize| {
            let gap = step(position + 1) - step(position - 1);
            gap as f64 / (step(position).abs_diff(cursor) as f64)
        };
        (1..self.saved.len() - 1).min_by(|&a, &b| worth(a).total_cmp(&worth(b))).unwrap_or(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::tests::Subsets;

    #[test]
    fn gaps_grow_with_distance_and_memory_does_not() {
        let mut search = Search::new(Subsets::new(40).weighing(100_000));
        let mut checkpoints = Checkpoints::new(search.clone());
        for _ in 0..20_000 {
            search.step();
            checkpoints.save(&search);
        }
        let held: usize = checkpoints.saved.iter().map(Search::size_in_memory).sum();
        assert!(held <= MEMORY_BUDGET, "{held} bytes");
        for distance in [1, 10, 100, 1_000, 10_000] {
            let target = 20_000 - distance;
            let replay = target - checkpoints.before(Counter::Steps, target).totals.steps;
            assert!(replay <= distance, "going back {distance} replays {replay}");
        }
    }
}
