//! Knapsack: take or leave each item, for as long as the sack holds and could still be the best.
//!
//! Branch and bound is backtracking with one piece of state that is never undone: the best so far.

use std::sync::Arc;

use crate::problems::shared::chosen::{Decision, Decisions, TakeThenLeave};
use crate::search::{Problem, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    /// Never 0.
    pub(crate) weight: u64,
    pub(crate) value: u64,
}

/// The figures of one node of the tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sack {
    pub(super) weight: u64,
    pub(super) value: u64,
    /// The most that could follow, in tenths. Rounded up, it beats a whole value just when the exact one does.
    pub(super) bound: u64,
}

#[derive(Clone)]
pub(crate) struct Knapsack {
    /// By falling value for their weight.
    pub(super) items: Arc<[Item]>,
    pub(crate) capacity: u64,
    pub(super) so_far: Decisions,
    pub(super) weight: u64,
    pub(super) value: u64,
    pub(super) best: Option<u64>,
}

impl Problem for Knapsack {
    type Choice = Decision<Sack>;
    type Candidates = TakeThenLeave<Sack>;

    fn candidates(&self) -> TakeThenLeave<Sack> {
        self.branches(self.so_far.next)
    }

    fn allows(&self, Decision { node, .. }: Decision<Sack>) -> bool {
        node.weight <= self.capacity && (!self.has_bound() || self.could_improve(node.bound))
    }

    fn place(&mut self, decision: Decision<Sack>) {
        self.so_far.make(decision);
        (self.weight, self.value) = (decision.node.weight, decision.node.value);
    }

    fn unplace(&mut self, decision: Decision<Sack>) {
        self.so_far.undo(decision);
        if decision.take {
            self.weight -= self.items[decision.item].weight;
            self.value -= self.items[decision.item].value;
        }
    }

    fn status(&self) -> Status {
        match self.so_far.are_all_made() {
            false => Status::Open,
            true if self.could_improve(10 * self.value) => Status::Solved,
            true => Status::Failed,
        }
    }

    fn after_solution(&mut self) {
        self.best = Some(self.value);
    }

    fn heap_size(&self) -> usize {
        self.so_far.chosen.heap_size()
    }
}

impl Knapsack {
    pub(super) fn branches(&self, item: usize) -> TakeThenLeave<Sack> {
        Decision::both(item, |take| {
            let Item { weight, value } = self.items[item];
            let (weight, value) = if take { (weight, value) } else { (0, 0) };
            self.sack(self.weight + weight, self.value + value, item + 1)
        })
    }

    /// The bound fills the sack with the items from `next` on, and with a part of the first that does not fit.
    pub(super) fn sack(&self, weight: u64, value: u64, next: usize) -> Sack {
        let (mut room, mut bound) = (self.capacity.saturating_sub(weight), 10 * value);
        for item in &self.items[next..] {
            if item.weight > room {
                let part = u128::from(10 * item.value) * u128::from(room);
                bound += part.div_ceil(item.weight.into()) as u64;
                break;
            }
            (room, bound) = (room - item.weight, bound + 10 * item.value);
        }
        Sack { weight, value, bound }
    }

    pub(super) fn has_bound(&self) -> bool {
        !self.so_far.method.no_bound
    }

    /// Whether so many tenths beat the best so far. Before the first full sack, anything does.
    fn could_improve(&self, tenths: u64) -> bool {
        self.best.is_none_or(|best| tenths > 10 * best)
    }
}
