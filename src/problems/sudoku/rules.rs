//! Sudoku as constraints: each cell is a variable, and value 0 is the digit 1.

use std::sync::Arc;

use super::shape::Shape;
use crate::player::Move;
use crate::problems::Method;
use crate::problems::shared::csp::{Assignment, Constraints, Csp, Rule};
use crate::scene::{Graph, Grid, Square};
use crate::text::Coordinates;

#[derive(Clone)]
pub(crate) struct Sudoku {
    pub(crate) shape: Shape,
    /// 0 is a blank.
    pub(crate) givens: Grid<u8>,
    /// Its number, from 1, and how many puzzles its file holds.
    pub(super) place_in_file: (usize, usize),
    pub(crate) coordinates: Coordinates,
}

impl Sudoku {
    /// Two cells must differ if they share a row, a column or a box.
    fn constraints(&self) -> Constraints {
        let cells = Vec::from_iter((0..).zip(self.shape.grid().squares()));
        let pairs = cells
            .iter()
            .flat_map(|one| cells[..one.0 as usize].iter().map(move |other| (one, other)));
        let peers = pairs.filter(|(one, other)| self.shape.shared_unit(one.1, other.1).is_some());

        let names = cells.iter().map(|&(_, square)| self.short_name(square)).collect();
        let graph = Graph::new(names, peers.map(|(one, other)| (one.0, other.0)));
        Constraints { graph: graph.into(), values: self.shape.side(), rule: Rule::Differ }
    }

    /// The same puzzle, with these digits given too.
    pub(crate) fn with_placed(&self, placed: &[Move]) -> Self {
        let mut sudoku = self.clone();
        for (square, digit) in Move::squares(placed).zip(placed) {
            sudoku.givens[square] = digit.option as u8 + 1;
        }
        sudoku
    }

    pub(super) fn given_digits(&self) -> Vec<Assignment> {
        let cells = self.givens.cells().iter().enumerate();
        cells
            .filter_map(|(cell, &digit)| {
                Some(Assignment::new(cell, usize::from(digit).checked_sub(1)?))
            })
            .collect()
    }

    pub(crate) fn csp(self: Arc<Self>, method: Method) -> Csp {
        Csp::new(self.constraints(), &self.given_digits(), method, self)
    }

    pub(super) fn square(&self, cell: usize) -> Square {
        self.shape.grid().square(cell)
    }

    pub(crate) fn square_name(&self, square: Square) -> String {
        self.coordinates.name(square.pair())
    }

    pub(super) fn short_name(&self, Square { row, col }: Square) -> String {
        format!("r{}c{}", self.coordinates.row(row), self.coordinates.col(col))
    }
}
