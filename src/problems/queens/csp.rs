//! Queens on the constraint core: each row is a variable, and its value is its queen's column.

use std::sync::Arc;

use super::Chessboard;
use crate::problems::Method;
use crate::problems::shared::csp::{Assignment, Constraints, Csp, Rule};
use crate::scene::{Graph, Square};

impl Chessboard {
    pub(crate) fn csp(self: Arc<Self>, method: Method) -> Csp {
        let names = (0..self.n).map(|line| self.short_name(line)).collect();
        let every_pair =
            (0..self.n as u32).flat_map(|line| (0..line).map(move |other| (line, other)));
        let graph = Graph::new(names, every_pair).into();
        let constraints =
            Constraints { graph, values: self.n, rule: Rule::DifferAndAvoidDiagonals };
        let givens: Vec<_> = self.givens.iter().map(|&given| self.assignment(given)).collect();
        Csp::new(constraints, &givens, method, self)
    }

    pub(super) fn assignment(&self, square: Square) -> Assignment {
        let Square { row, col } = self.orient(square);
        Assignment::new(row, col)
    }

    pub(super) fn square(&self, choice: Assignment) -> Square {
        self.orient(Square::new(choice.variable, choice.value))
    }
}
