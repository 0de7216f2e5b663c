//! Counting all the solutions of a board, on every thread of the current rayon pool.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::endgame::MAX_ROWS;
use super::kernel::Kernel;
use super::position::Remainder;
use super::symmetry::{Opening, openings};
use crate::scene::Square;
use crate::search::Meter;

/// The whole of the work. Each position divides its share evenly among its children, so even a
/// count that takes years moves on many times a second.
const WHOLE: u64 = 1 << 62;

/// One count under way.
pub(super) struct Count<'a> {
    kernel: Kernel,
    /// For the meter: 8 where rotations and reflections count as one.
    family_size: u64,
    done: AtomicU64,
    progress: &'a (dyn Fn(u64, u64) + Sync),
}

impl<'a> Count<'a> {
    pub(super) fn new(kernel: Kernel, progress: &'a (dyn Fn(u64, u64) + Sync)) -> Self {
        let done = AtomicU64::new(0);
        Self { kernel, family_size: 1, done, progress }
    }

    pub(super) fn metering_families(self) -> Self {
        Self { family_size: 8, ..self }
    }

    pub(super) fn solutions(&self, n: usize, givens: &[Square]) -> u64 {
        // Givens break the symmetry, and a board of one square has no two central rows.
        let openings = if givens.is_empty() && n > 1 {
            openings(n)
        } else {
            let queens = givens.to_vec();
            vec![Opening { queens, weight: 1 }]
        };
        self.divide(WHOLE, openings, |Opening { queens, weight }, share| {
            let solutions = match Remainder::new(n, queens) {
                Some(position) => weight * self.below(position, share),
                None => self.finish(share, 0),
            };
            Meter::add_answers(solutions / self.family_size);
            solutions
        })
    }

    /// Branches on the tightest row until what is left is an endgame.
    fn below(&self, mut position: Remainder, share: u64) -> u64 {
        position.put_tight_rows_first();
        if position.rows.len() <= MAX_ROWS {
            return self.finish(share, self.kernel.search::<true>(&position).solutions);
        }
        let queens = position.rows[0].squares().collect();
        self.divide(share, queens, |queen, share| self.below(position.with(queen), share))
    }

    /// Adds up the counts of some parts, in parallel, giving each its part of the `share`.
    fn divide<T: Send>(
        &self,
        share: u64,
        parts: Vec<T>,
        count: impl Fn(T, u64) -> u64 + Sync,
    ) -> u64 {
        let each = share.checked_div(parts.len() as u64).unwrap_or(0);
        let left_over = share - each * parts.len() as u64;
        self.finish(left_over, parts.into_par_iter().map(|part| count(part, each)).sum())
    }

    /// Reports a share of the work as done, and hands its count on.
    fn finish(&self, share: u64, solutions: u64) -> u64 {
        (self.progress)(self.done.fetch_add(share, Ordering::Relaxed) + share, WHOLE);
        solutions
    }
}
