//! Counting queens far faster than the engine steps. `docs/performance.md` draws the method.
//!
//! 1. `symmetry` fills four central lines in every way, and keeps one in eight of those openings.
//! 2. `total` hands them to the threads, and fills tight rows until few are open.
//! 3. `endgame` squeezes those last rows into 16 bits each.
//! 4. `sweep` backtracks on hundreds of such boards at once, in `lanes` that a `kernel` provides.
//!
//! The same kernel gives the timeline the totals of a `subtree`, and guides the `stream` of answers.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod endgame;
mod kernel;
mod lanes;
mod position;
mod stream;
mod subtree;
mod sweep;
mod symmetry;
#[cfg(test)]
mod tests;
mod total;

use crate::scene::Square;
use kernel::Kernel;
pub(crate) use stream::QueensSolutions;
pub(crate) use subtree::subtree;
pub(crate) use sweep::Found;
use total::Count;

/// The largest board that is counted. Even this one takes decades.
pub(crate) const LARGEST: usize = 27;

/// The number of solutions that include the givens. `progress` hears how much is done, of how much.
pub(crate) fn solutions(n: usize, givens: &[Square], progress: &(dyn Fn(u64, u64) + Sync)) -> u64 {
    Count::new(Kernel::best(), progress).solutions(n, givens)
}

/// The number of solutions up to rotation and reflection.
pub(crate) fn unique(n: usize, progress: &(dyn Fn(u64, u64) + Sync)) -> u64 {
    let count = Count::new(Kernel::best(), progress).metering_families();
    symmetry::families(n, count.solutions(n, &[]))
}
