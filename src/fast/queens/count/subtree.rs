//! The totals below one position, with which the timeline skips a subtree.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::endgame::MAX_ROWS;
use super::kernel::Kernel;
use super::position::{OpenRow, Remainder};
use super::sweep::Found;
use crate::scene::Square;

/// A subtree with fewer nodes is as quick to search again as to look up.
const WORTH_REMEMBERING: u64 = 10_000;
/// A few megabytes, and enough for all of 17-queens.
const MOST_REMEMBERED: usize = 1 << 14;

/// Subtrees searched lately. The right half of a search mirrors the left, so this halves a jump to
/// the end, and the jumps after it are instant.
static REMEMBERED: Mutex<BTreeMap<Vec<OpenRow>, Found>> = Mutex::new(BTreeMap::new());

/// What plain backtracking finds in the rows whose bits are set in `open`, if they are few enough
/// for that to be known within milliseconds.
pub(crate) fn subtree(n: usize, open: u64, is_free: impl Fn(Square) -> bool) -> Option<Found> {
    if open.count_ones() as usize > MAX_ROWS {
        return None;
    }
    let position = Remainder::from_fn(n, open, is_free);
    let key = position.mirrored(n).rows.min(position.rows.clone());
    let remembered = || REMEMBERED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&found) = remembered().get(&key) {
        return Some(found);
    }
    let found = Kernel::best().search::<false>(&position);
    if found.placed >= WORTH_REMEMBERING {
        let mut remembered = remembered();
        if remembered.len() == MOST_REMEMBERED {
            remembered.clear();
        }
        remembered.insert(key, found);
    }
    Some(found)
}
