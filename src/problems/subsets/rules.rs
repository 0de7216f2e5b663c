//! Subsets: add one of the later items, explore, and take it out again.

use std::ops::Range;
use std::sync::Arc;

use crate::problems::Method;
use crate::problems::shared::chosen::{Chosen, Items, ListStyle};
use crate::search::{Problem, Status};

#[derive(Clone)]
pub(crate) struct Subsets {
    /// Equal items are side by side.
    pub(crate) items: Arc<Items>,
    pub(super) chosen: Chosen,
    pub(super) method: Method,
}

impl Problem for Subsets {
    /// The position of an item.
    type Choice = usize;
    type Candidates = Range<usize>;

    fn candidates(&self) -> Range<usize> {
        self.start()..self.items.len()
    }

    /// A loop that tried two equal items would find the same subsets twice.
    fn allows(&self, i: usize) -> bool {
        i == self.start() || !self.items.repeats_the_previous(i)
    }

    fn place(&mut self, i: usize) {
        self.chosen.push(i);
    }

    fn unplace(&mut self, _: usize) {
        if self.method.skips_undo() { self.chosen.leave_behind() } else { self.chosen.pop() }
    }

    /// Every node of the tree is a subset.
    fn status(&self) -> Status {
        Status::SolvedAndOpen
    }

    fn after_solution(&mut self) {
        self.chosen.record();
    }

    fn heap_size(&self) -> usize {
        self.chosen.heap_size()
    }
}

impl Subsets {
    pub(super) fn new(items: Arc<Items>, method: Method) -> Self {
        Self { chosen: Chosen::new(items.names.clone(), ListStyle::Set, method), items, method }
    }

    /// Only later items are added, so that each subset is built in one order.
    pub(super) fn start(&self) -> usize {
        self.chosen.latest().map_or(0, |i| i + 1)
    }
}
