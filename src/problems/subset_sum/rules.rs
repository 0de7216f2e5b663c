//! Subset sum: take or leave each number, for as long as the target can still be met.

use std::sync::Arc;

use anyhow::Result;

use crate::problems::Method;
use crate::problems::shared::chosen::{Decision, Decisions, Items, ListStyle, TakeThenLeave};
use crate::search::{Problem, Status};
use crate::text::Notation;

/// Many numbers of 64 bits need more.
pub(super) type Sum = u128;

#[derive(Clone)]
pub(crate) struct SubsetSum {
    /// Positive and ascending.
    pub(crate) numbers: Arc<[u64]>,
    /// In the order of the input.
    pub(crate) typed: Arc<[u64]>,
    pub(crate) target: u64,
    pub(crate) so_far: Decisions,
    pub(super) sum: Sum,
    /// Of the numbers that are neither taken nor left.
    pub(super) undecided: Sum,
}

impl Problem for SubsetSum {
    type Choice = Decision<Sum>;
    type Candidates = TakeThenLeave<Sum>;

    fn candidates(&self) -> TakeThenLeave<Sum> {
        self.branches(self.so_far.next)
    }

    fn allows(&self, decision: Decision<Sum>) -> bool {
        let target = self.target.into();
        decision.node == target || self.least(decision) <= target && self.most(decision) >= target
    }

    fn place(&mut self, decision: Decision<Sum>) {
        self.so_far.make(decision);
        self.sum = decision.node;
        self.undecided -= self.number(decision.item);
    }

    fn unplace(&mut self, decision: Decision<Sum>) {
        self.so_far.undo(decision);
        self.sum -= self.added(decision.item, decision.take);
        self.undecided += self.number(decision.item);
    }

    fn status(&self) -> Status {
        if self.sum == self.target.into() { Status::Solved } else { Status::Open }
    }

    fn after_solution(&mut self) {
        self.so_far.chosen.record();
    }

    fn heap_size(&self) -> usize {
        self.so_far.chosen.heap_size()
    }
}

impl SubsetSum {
    pub(super) fn new(mut numbers: Vec<u64>, target: u64, notation: Notation) -> Result<Self> {
        let typed = numbers[..].into();
        numbers.sort_unstable();
        let items = Items::of_numbers(&numbers, notation)?;
        Ok(Self {
            so_far: Decisions::new(items.into(), ListStyle::Sum, Method::PLAIN),
            sum: 0,
            undecided: numbers.iter().copied().map(Sum::from).sum(),
            numbers: numbers.into(),
            typed,
            target,
        })
    }

    pub(super) fn branches(&self, item: usize) -> TakeThenLeave<Sum> {
        Decision::both(item, |take| self.sum + self.added(item, take))
    }

    /// The least that going on from there could make: the next number is the smallest that is left.
    pub(super) fn least(&self, decision: Decision<Sum>) -> Sum {
        decision.node + self.number(decision.item + 1)
    }

    /// What all the later numbers would make.
    pub(super) fn most(&self, decision: Decision<Sum>) -> Sum {
        decision.node + self.undecided - self.number(decision.item)
    }

    pub(super) fn added(&self, item: usize, take: bool) -> Sum {
        if take { self.number(item) } else { 0 }
    }

    /// 0 past the last.
    pub(super) fn number(&self, item: usize) -> Sum {
        self.numbers.get(item).map_or(0, |&number| number.into())
    }
}
