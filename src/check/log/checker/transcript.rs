//! What the log checker writes down: the tree, and the first fault.

use super::LogChecker;
use crate::check::log::tree::{LogNode, LogRole};
use crate::check::log::{Attempt, Logged};
use crate::search::Status;

/// A fault, and the node at which a replay shows it.
pub(crate) struct Lapse {
    pub(crate) line: usize,
    pub(crate) sentence: String,
    pub(crate) node: Option<usize>,
    /// The log may only have been cut short.
    pub(crate) at_the_end: bool,
    pub(crate) breach: Breach,
}

/// The gist of a fault, for words that do not speak of a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    /// The solver builds on a choice to which there is this objection.
    Illegal(String),
    /// It never tries a legal choice, after the choice on this line or at the start.
    Untried {
        attempt: Attempt,
        after: Option<usize>,
    },
    Other,
}

pub(crate) struct Transcript<C> {
    pub(crate) nodes: Vec<LogNode<C>>,
    pub(crate) fault: Option<Lapse>,
    /// What was left untried when the log stopped at a solution.
    pub(crate) unfinished: Option<Lapse>,
    pub(crate) solutions: u64,
    /// The line of the choice that completes the first solution.
    pub(crate) first_solved_at: Option<usize>,
}

impl<P: Logged> LogChecker<'_, P> {
    pub(super) fn blame_illegal(&mut self, deed: String) {
        let call = &self.calls[self.top()];
        if let (None, Some(node), Some(before)) = (&self.transcript.fault, call.node, &call.before)
        {
            let LogNode { choice, line, .. } = self.transcript.nodes[node];
            let objection =
                before.objection(choice).map(|account| account.sentence).unwrap_or_default();
            self.transcript.fault = Some(Lapse {
                line,
                sentence: format!("{objection} {deed}"),
                node: Some(node),
                at_the_end: self.has_ended,
                breach: Breach::Illegal(objection),
            });
        }
    }

    /// Notes a fault that has no node of its own.
    pub(super) fn remark(&mut self, choice: Option<P::Choice>, sentence: String, breach: Breach) {
        if self.transcript.fault.is_none() {
            let is_reachable = self.state.status() == Status::Open;
            let node = choice
                .filter(|_| is_reachable)
                .map(|choice| self.add_node(choice, LogRole::Remark));
            self.fault(node, sentence, breach);
        }
    }

    pub(super) fn fault(&mut self, node: Option<usize>, sentence: String, breach: Breach) {
        let node = node.or(self.transcript.nodes.len().checked_sub(1));
        self.transcript.fault.get_or_insert(Lapse {
            line: self.line,
            sentence,
            node,
            at_the_end: self.has_ended,
            breach,
        });
    }

    pub(super) fn untried(&self, choice: P::Choice) -> Breach {
        let after = self.calls[self.top()].node.map(|node| self.transcript.nodes[node].line);
        Breach::Untried { attempt: self.state.attempt(choice), after }
    }

    pub(super) fn add_node(&mut self, choice: P::Choice, role: LogRole) -> usize {
        let node = self.transcript.nodes.len();
        self.transcript.nodes.push(LogNode { choice, role, line: self.line, end: node + 1 });
        node
    }

    /// A sentence to add to a fault, or nothing at the root.
    pub(super) fn situation(&self) -> String {
        self.placed_at(self.top())
            .map(|latest| format!(" The latest choice is {}.", self.start.worded(latest)))
            .unwrap_or_default()
    }
}
