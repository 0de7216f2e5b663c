//! The colours on the graph.

use super::rules::Coloring;
use crate::problems::shared::csp::Moment;
use crate::problems::shared::graph_view::GraphState;
use crate::scene::{Cell, Mark};

pub(super) struct Colored<'a> {
    pub(super) coloring: &'a Coloring,
    pub(super) moment: &'a Moment<'a>,
}

impl GraphState for Colored<'_> {
    fn focus(&self) -> Option<usize> {
        self.moment.focus()
    }

    /// The culprit must show, and coloured neighbours say more than open ones.
    fn rank(&self, vertex: usize) -> impl Ord {
        let culprit = self.moment.conflicts().first().map(|(_, culprit)| culprit.variable);
        (Some(vertex) != culprit, self.moment.is_open(vertex))
    }

    fn cell(&self, vertex: usize) -> Cell {
        self.moment.cell(vertex, |color| self.coloring.names.letter(color))
    }

    fn edge(&self, ends: [usize; 2]) -> Mark {
        let moment = self.moment;
        let joins = |one, other| ends == [one, other] || ends == [other, one];
        if moment.conflicts().iter().any(|(one, other)| joins(one.variable, other.variable)) {
            return Mark::Culprit;
        }
        match ends.map(|end| moment.mark(end)) {
            [Mark::Latest, Mark::Narrowed] | [Mark::Narrowed, Mark::Latest] => Mark::Narrowed,
            [Mark::Failed, _] | [_, Mark::Failed] if moment.conflicts().is_empty() => Mark::Failed,
            _ => Mark::None,
        }
    }
}
