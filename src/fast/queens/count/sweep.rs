//! Backtracking on many boards at once, with no branch that depends on a single board.
//!
//! Boards wait in one pile for each number of open rows. A sweep takes a batch off a pile and
//! lets each board try its next square. Boards with more to try go back on the pile, and the
//! children that are still alive go on the pile below. The deepest full pile is always swept
//! first, so this is still a depth-first search, and no pile outgrows two batches.

use super::endgame::{Endgame, MAX_ROWS};
use super::lanes::Lanes;

/// Boards in a sweep: enough to pay for setting it up, few enough to stay in the cache.
const BATCH: usize = 512;
/// Less than a batch waiting, a batch arriving, and room for a whole vector after them.
const CAPACITY: usize = 2 * BATCH + 32;

/// What a search found below a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) placed: u64,
    pub(crate) solutions: u64,
}

/// Boards with the same number of open rows.
#[derive(Clone)]
struct Pile {
    /// `rows[r][b]` holds the free squares in the `r`th open row of board `b`, so that a vector
    /// can load that row of many boards. The first row keeps only the squares not tried yet.
    rows: [[u16; CAPACITY]; MAX_ROWS],
    len: usize,
}

/// A pile for each number of open rows. All are empty between searches.
pub(super) struct Levels(Vec<Pile>);

impl Default for Levels {
    fn default() -> Self {
        let rows = [[0; CAPACITY]; MAX_ROWS];
        Self(vec![Pile { rows, len: 0 }; MAX_ROWS + 1])
    }
}

/// Searches an endgame to its end.
///
/// With `LOOK_AHEAD`, a board is dropped once any row or column has no free square. Without, it
/// lives until its next row has none, so that `placed` is what plain backtracking would place.
#[inline(always)]
pub(super) fn search<L: Lanes, const LOOK_AHEAD: bool>(
    endgame: &Endgame,
    Levels(piles): &mut Levels,
) -> Found {
    let mut found = Found::default();
    let mut top = endgame.free.len();
    for (row, &free) in piles[top].rows.iter_mut().zip(&endgame.free) {
        row[0] = free;
    }
    match endgame.free.first() {
        None => found.solutions = 1,
        Some(&first) => piles[top].len = usize::from(first != 0),
    }

    // Every pile above `top` is empty, and every pile below `open` holds less than a batch.
    let mut open = top;
    while top > 0 {
        if piles[open].len >= BATCH || (open == top && piles[open].len > 0) {
            let (below, above) = piles.split_at_mut(open);
            let (parents, children) = (&mut above[0], &mut below[open - 1]);
            macro_rules! sweep_with_constant {
                ($($open:literal)*) => {
                    match open {
                        $($open => sweep::<L, LOOK_AHEAD, $open>(endgame, parents, children, &mut found),)*
                        _ => unreachable!("an endgame has at most {MAX_ROWS} rows"),
                    }
                };
            }
            sweep_with_constant!(1 2 3 4 5 6 7 8 9 10 11 12 13);
            open -= 1;
        } else if open < top {
            open += 1;
        } else {
            top -= 1;
            open = top;
        }
    }
    found
}

/// Places one more queen on each board of the top batch of `parents`, which have `OPEN` open
/// rows. As that is a constant, the loops over rows unroll and the rows stay in registers.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "`r` is the same row in several arrays")]
fn sweep<L: Lanes, const LOOK_AHEAD: bool, const OPEN: usize>(
    endgame: &Endgame,
    parents: &mut Pile,
    children: &mut Pile,
    found: &mut Found,
) {
    let first = endgame.free.len() - OPEN;
    let mut tables = [L::table(endgame.attacks(first, first)); OPEN];
    for r in 1..OPEN {
        tables[r] = L::table(endgame.attacks(first, first + r));
    }
    let batch = parents.len.saturating_sub(BATCH)..parents.len;
    found.placed += batch.len() as u64;
    // The last vector may reach past the batch. Those lanes get nothing to try.
    parents.rows[0][batch.end..][..L::WIDTH].fill(0);

    let (mut kept, mut born) = (batch.start, children.len);
    for at in batch.step_by(L::WIDTH) {
        let untried = L::load(&parents.rows[0][at..]);
        let queen = untried.lowest();
        let untried = untried.without(queen);
        let unfinished = untried.occupied();

        // Parents are packed in place, which is safe as `kept` never passes `at`.
        untried.pack(unfinished, &mut parents.rows[0][kept..]);
        let mut child = [queen; OPEN];
        for r in 1..OPEN {
            let free = L::load(&parents.rows[r][at..]);
            free.pack(unfinished, &mut parents.rows[r][kept..]);
            child[r] = free.without(queen.attacks(tables[r]));
        }
        kept += unfinished.count_ones() as usize;

        let alive = alive::<L, LOOK_AHEAD>(queen, &mut child[1..]);
        if OPEN > 2 {
            for r in 1..OPEN {
                child[r].pack(alive, &mut children.rows[r - 1][born..]);
            }
            born += alive.count_ones() as usize;
        } else {
            // At most one row and one column are left, so to be alive is to be solved.
            found.solutions += u64::from(alive.count_ones());
            found.placed += u64::from(alive.count_ones()) * (OPEN as u64 - 1);
        }
    }
    (parents.len, children.len) = (kept, born);
}

/// The lanes in which a queen was placed and the open `rows` are worth searching.
#[inline(always)]
fn alive<L: Lanes, const LOOK_AHEAD: bool>(queen: L, rows: &mut [L]) -> u32 {
    match rows {
        [] => queen.occupied(),
        [next, second, later @ ..] if LOOK_AHEAD => {
            let (mut tightest, mut reached_later) = (queen.least(*second), *second);
            for &row in &*later {
                tightest = tightest.least(row);
                reached_later = reached_later | row;
            }
            let every_row = tightest.least(*next).occupied();
            let every_column = (reached_later | *next).holding(later.len() + 2);
            // If there is a column that no later row reaches, the next row has to take it.
            *next = next.without(reached_later).or_else(*next);
            every_row & every_column
        }
        [next, ..] => queen.least(*next).occupied(),
    }
}
