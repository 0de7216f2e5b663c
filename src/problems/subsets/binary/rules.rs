//! Subsets: take the next item and explore, then leave it and explore.

use crate::problems::shared::chosen::{Decision, Decisions, TakeThenLeave};
use crate::search::{Problem, Status};

#[derive(Clone)]
pub(crate) struct BinarySubsets {
    /// Equal items are side by side.
    pub(crate) so_far: Decisions,
}

impl Problem for BinarySubsets {
    type Choice = Decision;
    type Candidates = TakeThenLeave;

    fn candidates(&self) -> TakeThenLeave {
        Decision::both(self.so_far.next, drop)
    }

    /// Taking an item in place of an equal one would find the same subsets twice.
    fn allows(&self, Decision { item, take, .. }: Decision) -> bool {
        !take || !self.so_far.items.repeats_the_previous(item) || self.so_far.has_taken(item - 1)
    }

    fn place(&mut self, decision: Decision) {
        self.so_far.make(decision);
    }

    fn unplace(&mut self, decision: Decision) {
        self.so_far.undo(decision);
    }

    /// Only the leaves are subsets.
    fn status(&self) -> Status {
        if self.so_far.are_all_made() { Status::Solved } else { Status::Open }
    }

    fn after_solution(&mut self) {
        self.so_far.chosen.record();
    }

    fn heap_size(&self) -> usize {
        self.so_far.chosen.heap_size()
    }
}
