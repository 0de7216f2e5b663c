//! Running a path's solver that nobody watches: for its answers, or on every core for their count.

use std::iter;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::Tally;
use crate::player::{Answer, Answers, Move};
use crate::problems::shared::path::{Path, PathMove};
use crate::search::{Event, Meter, Problem, Search, Status};

/// Enough for the cores to finish together, and for the progress to be fair.
const MOST_PARTS: usize = 16_384;
const MOST_BYTES: usize = 16 << 20;
const DEEPEST_CUT: usize = 64;
const STEPS_A_BYTE: usize = 256;

/// The solver, once it has made these moves.
pub(super) fn after<P: Problem<Choice = PathMove>>(mut solver: P, placed: &[Move]) -> P {
    Move::squares(placed).for_each(|square| solver.place(PathMove::new(square, None)));
    solver
}

/// The solutions of a solver that nobody watches.
pub(super) fn answers<P: Problem>(solver: P, path: fn(&P) -> &Path) -> Answers<'static> {
    let mut search = Search::new(solver);
    Box::new(iter::from_fn(move || -> Option<Answer> {
        'search: loop {
            for _ in 0..Meter::STRIDE {
                if search.step()? == Event::Solution {
                    break 'search;
                }
            }
            Meter::add_steps(Meter::STRIDE);
        }
        Some(path(search.problem()).answer())
    }))
}

/// How many solutions a solver finds, by cutting its search into parts near the root.
pub(super) fn count<P: Problem>(solver: P, tally: Tally) -> u64 {
    // Parts share nothing that they learn, so a search of a few sweeps of the board is best left whole.
    let mut whole = Search::new(solver.clone());
    let strides = (STEPS_A_BYTE * solver.heap_size()).div_ceil(Meter::STRIDE as usize);
    if !(0..strides).all(|_| take_a_stride(&mut whole)) {
        return whole.totals().solutions;
    }
    drop(whole);
    // The parts find those answers again.
    Meter::set_answers(0);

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
        while take_a_stride(&mut search) {}
        (tally.progress)(done.fetch_add(1, Ordering::Relaxed) + 1, total);
        search.totals().solutions
    };
    parts.into_par_iter().map(solutions).sum()
}

/// Tells the meter what it has done, and returns whether the search goes on.
fn take_a_stride<P: Problem>(search: &mut Search<P>) -> bool {
    let before = search.totals();
    let goes_on = (0..Meter::STRIDE).all(|_| search.step().is_some());
    Meter::add_steps(search.totals().steps - before.steps);
    Meter::add_answers(search.totals().solutions - before.solutions);
    goes_on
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
