//! Which nodes a picture of the tree has, and what they show.

use crate::search::Totals;
use crate::tree::{Fate, Node};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TreeOptions {
    /// So many levels below the root, or all.
    pub(crate) depth: Option<usize>,
    /// The depth of the root, where that is not the root of the whole tree.
    pub(crate) top: usize,
    pub(crate) has_numbers: bool,
    pub(crate) hides_pruned: bool,
    pub(crate) has_boards: bool,
}

impl TreeOptions {
    pub(super) fn shows(self, node: &Node) -> bool {
        node.depth >= self.top && (!self.hides_pruned || node.fate(u64::MAX) != Fate::Pruned)
    }

    /// Each node's place in the order of the visit, from 1 at the root, if they are to be numbered.
    /// Nodes that are too deep to show have their numbers too. Pruned nodes that are hidden have none.
    pub(super) fn numbers<'a>(
        self,
        nodes: impl Iterator<Item = &'a Node>,
        end: u64,
    ) -> impl Iterator<Item = Option<u64>> {
        let size =
            move |branch: Totals| branch.placed + if self.hides_pruned { 0 } else { branch.pruned };
        nodes.scan(1, move |next, node| {
            let number = *next;
            let folded = node.finished(end).filter(|_| node.cut);
            *next += folded.map_or(1, size);
            Some(self.has_numbers.then_some(number))
        })
    }
}
