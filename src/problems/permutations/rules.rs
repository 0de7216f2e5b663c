//! Permutations: fill the next place with each item that is not marked as used.

use std::ops::Range;
use std::sync::Arc;

use crate::problems::Method;
use crate::problems::shared::chosen::{Chosen, Items, ListStyle};
use crate::search::{Problem, Status};

#[derive(Clone)]
pub(crate) struct Permutations {
    pub(crate) items: Arc<Items>,
    pub(super) chosen: Chosen,
    /// One bit for each item.
    used: u64,
    pub(super) method: Method,
}

impl Problem for Permutations {
    /// The position of an item.
    type Choice = usize;
    type Candidates = Range<usize>;

    #[inline(always)]
    fn candidates(&self) -> Range<usize> {
        0..self.items.len()
    }

    /// Equal items are used in their order, so that no answer repeats.
    #[inline(always)]
    fn allows(&self, i: usize) -> bool {
        !self.is_used(i) && self.free_twins(i) == 0
    }

    #[inline(always)]
    fn place(&mut self, i: usize) {
        self.chosen.push(i);
        self.used |= 1 << i;
    }

    #[inline(always)]
    fn unplace(&mut self, i: usize) {
        self.chosen.pop();
        if !self.method.skips_undo() {
            self.used &= !(1 << i);
        }
    }

    #[inline(always)]
    fn status(&self) -> Status {
        if self.chosen.items().len() == self.items.len() { Status::Solved } else { Status::Open }
    }

    fn after_solution(&mut self) {
        self.chosen.record();
    }

    fn heap_size(&self) -> usize {
        self.chosen.heap_size()
    }
}

impl Permutations {
    pub(super) fn new(items: Arc<Items>, method: Method) -> Self {
        Self {
            chosen: Chosen::new(items.names.clone(), ListStyle::Sequence, method),
            items,
            used: 0,
            method,
        }
    }

    pub(super) fn is_used(&self, i: usize) -> bool {
        self.used >> i & 1 == 1
    }

    /// The earlier items that equal item `i` and are still free.
    pub(super) fn free_twins(&self, i: usize) -> u64 {
        self.items.earlier_twins[i] & !self.used
    }
}
