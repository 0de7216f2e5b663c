//! Sudoku for the constraint core: each cell is a variable, and value 0 is the digit 1.

use std::sync::Arc;

use super::shape::Shape;
use crate::problems::Method;
use crate::problems::constraints::{Assignment, Constraints, Rules};
use crate::scene::{Grid, Square};

pub(super) struct Sudoku {
    pub(super) shape: Shape,
    pub(super) givens: Grid<u8>,
    /// For each cell, the others in its row, column and box.
    peers: Vec<Vec<usize>>,
}

impl Sudoku {
    pub(super) fn new(givens: &Grid<u8>, shape: Shape) -> Arc<Self> {
        let units: Vec<_> = shape.grid().squares().map(|square| shape.units(square)).collect();
        let peers_of = |cell: usize| {
            let [row, col, box_number] = units[cell];
            let sees = |&other: &usize| {
                units[other][0] == row || units[other][1] == col || units[other][2] == box_number
            };
            (0..units.len()).filter(sees).filter(|&other| other != cell).collect()
        };
        Arc::new(Self {
            shape,
            givens: givens.clone(),
            peers: (0..units.len()).map(peers_of).collect(),
        })
    }

    pub(super) fn given_digits(&self) -> Vec<Assignment> {
        let cells = self.givens.cells().iter().enumerate();
        cells
            .filter_map(|(cell, &digit)| {
                Some(Assignment::new(cell, usize::from(digit).checked_sub(1)?))
            })
            .collect()
    }

    pub(super) fn search(self: Arc<Self>, method: Method) -> Constraints<Self> {
        Constraints::new(self.clone(), &self.given_digits(), method)
    }

    pub(super) fn square(&self, cell: usize) -> Square {
        self.shape.grid().square(cell)
    }
}

impl Rules for Sudoku {
    fn variables(&self) -> usize {
        self.peers.len()
    }

    fn values(&self) -> usize {
        self.shape.side()
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.peers[cell].iter().copied()
    }
}
