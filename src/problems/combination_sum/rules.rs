//! Combination sum: add a number that is not too large, and never go back to a smaller one.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;

use crate::problems::Method;
use crate::problems::shared::chosen::{Chosen, Items, ListStyle};
use crate::search::{Problem, Status};
use crate::text::Notation;

#[derive(Clone)]
pub(crate) struct CombinationSum {
    /// Ascending.
    pub(crate) numbers: Arc<[u64]>,
    /// The same, as text.
    pub(crate) items: Arc<Items>,
    pub(crate) target: u64,
    /// No number may be used twice.
    pub(crate) once: bool,
    pub(super) chosen: Chosen,
    /// What is still missing from the target.
    pub(crate) left: u64,
}

impl Problem for CombinationSum {
    /// The position of a number.
    type Choice = usize;
    type Candidates = Range<usize>;

    fn candidates(&self) -> Range<usize> {
        self.start()..self.numbers.len()
    }

    /// A loop that tried two equal numbers would find the same sums twice.
    fn allows(&self, i: usize) -> bool {
        self.numbers[i] <= self.left && (i == self.start() || !self.items.repeats_the_previous(i))
    }

    fn place(&mut self, i: usize) {
        self.chosen.push(i);
        self.left -= self.numbers[i];
    }

    fn unplace(&mut self, i: usize) {
        self.chosen.pop();
        self.left += self.numbers[i];
    }

    fn status(&self) -> Status {
        if self.left == 0 { Status::Solved } else { Status::Open }
    }

    fn after_solution(&mut self) {
        self.chosen.record();
    }

    fn heap_size(&self) -> usize {
        self.chosen.heap_size()
    }
}

impl CombinationSum {
    pub(super) fn new(
        numbers: Vec<u64>,
        target: u64,
        once: bool,
        notation: Notation,
    ) -> Result<Self> {
        let items = Items::of_numbers(&numbers, notation)?;
        Ok(Self::of(numbers.into(), items.into(), target, once))
    }

    pub(crate) fn of(numbers: Arc<[u64]>, items: Arc<Items>, target: u64, once: bool) -> Self {
        let chosen = Chosen::new(items.names.clone(), ListStyle::Sum, Method::PLAIN);
        Self { numbers, items, target, once, chosen, left: target }
    }

    pub(super) fn start(&self) -> usize {
        self.start_after(self.chosen.latest())
    }

    /// Where the loop starts in the call that this choice makes.
    pub(crate) fn start_after(&self, choice: Option<usize>) -> usize {
        choice.map_or(0, |i| i + usize::from(self.once))
    }
}
