//! The latest answers, for the picture. It keeps a fixed amount, however many there are.

use std::collections::VecDeque;

use super::rules::Turn;

/// All the permutations of four items.
const ANSWERS_KEPT: usize = 24;
/// A list is written out up to this length, and then cut short.
pub(super) const TURNS_WRITTEN: usize = 16;

#[derive(Clone, Default)]
pub(super) struct Recorded {
    pub(super) count: u64,
    /// The oldest first. Each keeps one turn more than is written, to show that it goes on.
    pub(super) latest: VecDeque<Vec<Turn>>,
}

impl Recorded {
    pub(super) fn push(&mut self, list: &[Turn]) {
        let is_full = self.latest.len() == ANSWERS_KEPT;
        let mut copy = self.latest.pop_front_if(|_| is_full).unwrap_or_default();
        copy.clear();
        copy.extend(list.iter().take(TURNS_WRITTEN + 1));
        self.latest.push_back(copy);
        self.count += 1;
    }

    pub(super) fn heap_size(&self) -> usize {
        self.latest.iter().map(|copy| size_of_val(&copy[..])).sum()
    }
}
