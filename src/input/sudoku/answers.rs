//! A grid under a heading such as "Answer:". The heading may have been left empty, and then it is the next puzzle.

use crate::scene::Grid;

const AS_ANSWER: &str = "skipped this grid, and any like it, as an answer to the one above; if it is a puzzle, delete its heading";
const AS_SPOILT: &str = "skipped this grid as an answer, though it has a stray symbol; if it is a puzzle, delete its heading";
const AS_PUZZLE: &str = "took this grid, and any like it, for another puzzle, since it does not answer the one above; if it is none, delete it";
const AS_FULL_PUZZLE: &str = "took this full grid, and any like it, for another puzzle; if it is the answer to the one above, delete it";

/// Whether it is an answer, and what to tell the user if that is in doubt. `None` is a grid that cannot be read.
pub(super) fn judge(grid: Option<&Grid<u8>>, puzzle: &Grid<u8>) -> (bool, Option<&'static str>) {
    match grid {
        Some(grid) if [0, grid.size().area()].contains(&filled(grid)) => (true, None),
        Some(grid) if !could_answer(grid, puzzle) => (false, Some(AS_PUZZLE)),
        Some(_) => (true, Some(AS_ANSWER)),
        None => (true, Some(AS_SPOILT)),
    }
}

/// What to tell the user of a grid that is such an answer, but has no such heading.
pub(super) fn unheaded_doubt(grid: &Grid<u8>, puzzle: &Grid<u8>) -> Option<&'static str> {
    let is_full = |grid: &Grid<u8>| !grid.cells().contains(&0);
    (is_full(grid) && !is_full(puzzle) && could_answer(grid, puzzle)).then_some(AS_FULL_PUZZLE)
}

fn filled(grid: &Grid<u8>) -> usize {
    grid.cells().iter().filter(|&&value| value > 0).count()
}

/// Whether it agrees with the puzzle, or fills just its blanks.
fn could_answer(grid: &Grid<u8>, puzzle: &Grid<u8>) -> bool {
    let givens = filled(puzzle);
    let pairs = grid.cells().iter().zip(puzzle.cells());
    let shared = Vec::from_iter(pairs.filter(|&(&a, &b)| a > 0 && b > 0));
    let kept = shared.iter().filter(|(a, b)| a == b).count();
    let is_most = |part: usize, whole: usize| part * 4 >= whole * 3;
    // Fewer than three may agree by chance.
    let keeps_givens = kept >= givens.min(3) && is_most(kept, shared.len());
    let fills_blanks = shared.is_empty() && is_most(filled(grid), puzzle.size().area() - givens);
    grid.size() == puzzle.size() && (keeps_givens || fills_blanks)
}
