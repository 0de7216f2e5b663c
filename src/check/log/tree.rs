//! The search tree that a log describes.

use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LogRole {
    Legal,
    /// Placed against a rule. If nothing follows it, the solver may only be testing after placing.
    Illegal,
    /// The same, and reported as a solution.
    Reported,
    Pruned,
    /// No event of the log: it stands where the first fault is one of omission, or fits no loop.
    Remark,
}

/// The nodes are kept in the order of the log, each before its descendants.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LogNode<C> {
    pub(super) choice: C,
    pub(super) role: LogRole,
    pub(super) line: usize,
    /// The position after its last descendant.
    pub(super) end: usize,
}

impl LogRole {
    pub(super) fn is_placed(self) -> bool {
        !matches!(self, Self::Pruned | Self::Remark)
    }

    pub(super) fn is_illegal(self) -> bool {
        matches!(self, Self::Illegal | Self::Reported)
    }
}

/// The positions of one node's children.
#[derive(Clone)]
pub(super) struct Children<C> {
    nodes: Arc<[LogNode<C>]>,
    next: usize,
    end: usize,
}

impl<C> Children<C> {
    /// The root is no node.
    pub(super) fn of(nodes: &Arc<[LogNode<C>]>, parent: Option<usize>) -> Self {
        let (next, end) = parent.map_or((0, nodes.len()), |parent| (parent + 1, nodes[parent].end));
        Self { nodes: nodes.clone(), next, end }
    }
}

impl<C> Iterator for Children<C> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let child = Some(self.next).filter(|&child| child < self.end)?;
        self.next = self.nodes[child].end;
        Some(child)
    }
}
