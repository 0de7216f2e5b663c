//! Queens on the constraint core: each row is a variable, and its value is its queen's column.

mod large;
mod subject;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::rules::Rules;
use crate::problems::Method;
use crate::problems::constraints::{self, Assignment, Constraints};
use crate::scene::Square;
pub(super) use large::any_answers;

pub(super) fn search(rules: &Arc<Rules>, method: Method) -> Constraints<Rules> {
    let givens: Vec<_> = rules.givens.iter().map(|&given| rules.assignment(given)).collect();
    Constraints::new(rules.clone(), &givens, method)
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

impl constraints::Rules for Rules {
    fn variables(&self) -> usize {
        self.n
    }

    fn values(&self) -> usize {
        self.n
    }

    fn neighbours(&self, row: usize) -> impl Iterator<Item = usize> {
        (0..self.n).filter(move |&other| other != row)
    }

    fn denied(&self, queen: Assignment, row: usize) -> impl Iterator<Item = usize> {
        let (col, distance) = (queen.value, queen.variable.abs_diff(row));
        [col.wrapping_sub(distance), col, col + distance].into_iter().filter(|&col| col < self.n)
    }
}
