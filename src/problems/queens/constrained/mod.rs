//! Queens on the constraint core: each row is a variable, and its value is its queen's column.

mod subject;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::rules::Rules;
use crate::problems::Method;
use crate::problems::shared::csp::{Assignment, Constraints, Csp, Rule};
use crate::scene::{Graph, Square};

pub(crate) fn search(rules: &Arc<Rules>, method: Method) -> Csp {
    let names =
        (0..rules.n).map(|line| format!("{} {line}", &Rules::nouns(rules).0[..3])).collect();
    let every_pair = (0..rules.n as u32).flat_map(|line| (0..line).map(move |other| (line, other)));
    let graph = Graph::new(names, every_pair).into();
    let constraints = Constraints { graph, values: rules.n, rule: Rule::DifferAndAvoidDiagonals };
    let givens: Vec<_> = rules.givens.iter().map(|&given| rules.assignment(given)).collect();
    Csp::new(constraints, &givens, method, rules.clone())
}

impl Rules {
    fn assignment(&self, square: Square) -> Assignment {
        let Square { row, col } = self.orient(square);
        Assignment::new(row, col)
    }

    fn square(&self, choice: Assignment) -> Square {
        self.orient(Square::new(choice.variable, choice.value))
    }
}
