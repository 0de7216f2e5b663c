//! The solutions themselves, one at a time, in constant memory.

use super::endgame::MAX_ROWS;
use super::kernel::Kernel;
use super::position::Remainder;
use crate::scene::Square;
use crate::search::Meter;

/// The solutions of a board in the order of plain backtracking, each as the column of the queen in every row.
pub(crate) struct QueensSolutions {
    /// The positions on the current path. The first row of each keeps only its untried squares.
    path: Vec<Remainder>,
    columns: Vec<usize>,
}

impl QueensSolutions {
    pub(crate) fn new(n: usize, givens: &[Square]) -> Self {
        let mut columns = vec![0; n];
        for given in givens {
            columns[given.row] = given.col;
        }
        let path = Remainder::new(n, givens.iter().copied()).into_iter().collect();
        Self { path, columns }
    }
}

impl Iterator for QueensSolutions {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        loop {
            let position = self.path.last_mut()?;
            let Some(row) = position.rows.first_mut() else {
                self.path.pop();
                return Some(self.columns.clone());
            };
            let Some(queen) = row.squares().next() else {
                self.path.pop();
                continue;
            };
            row.free &= row.free - 1;
            self.columns[queen.row] = queen.col;
            let child = position.with(queen);
            // Asking ahead pays only where the subtree is large.
            let promising = if child.rows.len() < MAX_ROWS {
                !child.is_hopeless()
            } else {
                is_solvable(child.clone())
            };
            if promising {
                self.path.push(child);
            }
        }
    }
}

/// Whether a position has a solution. Free to choose its rows, this refutes a barren subtree
/// far sooner than walking it in order would.
fn is_solvable(mut position: Remainder) -> bool {
    Meter::add_steps(1);
    position.put_tight_rows_first();
    if position.is_hopeless() {
        false
    } else if position.rows.len() <= MAX_ROWS {
        Kernel::best().search::<true>(&position).solutions > 0
    } else {
        let mut queens = position.rows[0].squares();
        queens.any(|queen| is_solvable(position.with(queen)))
    }
}
