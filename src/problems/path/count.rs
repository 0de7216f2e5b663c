//! Counting on every core, by cutting the search into parts near its root.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use crate::problems::Tally;
use crate::search::{Problem, Search, Status};

/// Enough for the cores to finish together, and for the progress to be fair.
const MOST_PARTS: usize = 16_384;
const MOST_BYTES: usize = 16 << 20;
const DEEPEST_CUT: usize = 64;
const STEPS_A_BYTE: usize = 256;

/// How many solutions a solver finds.
pub(crate) fn count<P: Problem>(solver: P, tally: Tally) -> u64 {
    // Parts share nothing that they learn, so a search of a few sweeps of the board is best left whole.
    let mut whole = Search::new(solver.clone());
    if (0..STEPS_A_BYTE * solver.heap_size()).any(|_| whole.step().is_none()) {
        return whole.totals().solutions;
    }
    drop(whole);

    let room = MOST_PARTS.min(MOST_BYTES / solver.heap_size().max(1));
    let mut parts = vec![solver];
    for _ in 0..DEEPEST_CUT {
        let finer: Vec<P> = parts.iter().flat_map(cut).take(room + 1).collect();
        if finer.len() > room {
            break;
        }
        parts = finer;
    }

    let (total, done) = (parts.len() as u64, AtomicU64::new(0));
    let solutions = |part: P| {
        let mut search = Search::new(part);
        while search.step().is_some() {}
        (tally.progress)(done.fetch_add(1, Ordering::Relaxed) + 1, total);
        search.totals().solutions
    };
    parts.into_par_iter().map(solutions).sum()
}

/// The states one choice further on, which hold the same solutions between them.
fn cut<P: Problem>(state: &P) -> impl Iterator<Item = P> {
    let status = state.status();
    let candidates = (status == Status::Open).then(|| state.candidates());
    let allowed = candidates.into_iter().flatten().filter(|&choice| state.allows(choice));
    let children = allowed.map(|choice| {
        let mut child = state.clone();
        child.place(choice);
        child
    });
    children.chain((status == Status::Solved).then(|| state.clone()))
}
