//! Every solution of a sudoku, by methods that are too quick to watch.
//!
//! A 9×9 goes to [`bands`], which takes microseconds on nearly all of them. Other sizes, and the
//! rare 9×9 on which that gets lost, go to [`cover`], which is slower but learns where to look.

mod bands;
mod cover;
#[cfg(test)]
mod tests;

use anyhow::Result;

use super::{FastSolver, Tally};
use crate::player::{Answers, Move};
use crate::problems::sudoku::{Shape, Sudoku, clash, starved_cell};
use crate::scene::{Grid, Size};
use crate::search::Meter;
use bands::DigitBands;
use cover::ExactCover;

/// Dead ends in a row after which the 9×9 search counts as lost.
const PATIENCE: usize = 2000;

impl FastSolver for Sudoku {
    fn obstacle(&self) -> Option<String> {
        clash(self).or_else(|| starved_cell(self))
    }

    fn answers(&self, placed: &[Move], limit: Option<u64>) -> Option<Answers<'_>> {
        let Self { givens, shape, .. } = self.with_placed(placed);
        let answer = |solved: Grid<u8>| solved.cells().iter().map(|&digit| digit.into()).collect();
        Some(match limit {
            Some(_) => Box::new(SudokuSolutions::new(&givens, shape).map(answer)),
            None => Box::new(in_order(&givens, shape).map(answer)),
        })
    }

    fn count(&self, placed: &[Move], _: Tally) -> Option<Result<u64>> {
        let solutions = SudokuSolutions::new(&self.with_placed(placed).givens, self.shape);
        let solutions = solutions.inspect(|_| Meter::add_answers(1));
        Some(Ok(solutions.fold(0, |count, _| count + 1)))
    }
}

/// How many solutions some givens have, up to `most`.
pub(crate) fn count_sudokus(givens: &Grid<u8>, shape: Shape, most: usize) -> usize {
    SudokuSolutions::new(givens, shape).take(most).count()
}

/// The solutions of one puzzle, each once, in the same order on every run.
struct SudokuSolutions {
    shape: Shape,
    /// The 9×9 positions still to search. No two share a solution.
    open: Vec<DigitBands>,
    cover: Option<ExactCover>,
}

impl SudokuSolutions {
    /// `givens` holds digits from 1, and 0 for a blank. They may clash.
    fn new(givens: &Grid<u8>, shape: Shape) -> Self {
        let givens = givens.cells();
        let (mut open, mut cover) = (Vec::with_capacity(16), None);
        if shape.boxes == Size::new(3, 3) {
            open.push(DigitBands::new(givens));
        } else {
            let fits = |cell, digit| [0, digit + 1].contains(&usize::from(givens[cell]));
            cover.insert(ExactCover::new(shape)).add_position(fits);
        }
        Self { shape, open, cover }
    }

    fn search_bands(&mut self) -> Option<Vec<u8>> {
        for _ in 0..PATIENCE {
            let mut position = self.open.pop()?;
            while position.deduce().is_some() {
                match position.guess() {
                    Some(otherwise) => self.open.push(otherwise),
                    None => return Some(position.digits()),
                }
            }
        }
        self.hand_over();
        None
    }

    /// Leaves what is still to search to the other solver.
    fn hand_over(&mut self) {
        let cover = self.cover.insert(ExactCover::new(self.shape));
        for position in self.open.drain(..) {
            cover.add_position(|cell, digit| position.allows(cell, digit));
        }
    }
}

impl Iterator for SudokuSolutions {
    type Item = Grid<u8>;

    fn next(&mut self) -> Option<Grid<u8>> {
        let digits = self.search_bands().or_else(|| self.cover.as_mut()?.next())?;
        let size = self.shape.grid();
        Some(Grid::from_fn(size, |square| digits[size.index(square)]))
    }
}

/// The solutions in ascending order, which is the order in which plain backtracking finds them.
/// A puzzle with few has them sorted. One with many is split by the digit in its first blank.
fn in_order(givens: &Grid<u8>, shape: Shape) -> impl Iterator<Item = Grid<u8>> + use<> {
    const FEW: usize = 1000;
    let mut puzzles = vec![givens.clone()];
    let next_batch = move || {
        let mut puzzle = puzzles.pop()?;
        let mut batch: Vec<_> = SudokuSolutions::new(&puzzle, shape).take(FEW + 1).collect();
        if batch.len() <= FEW {
            batch.sort_by(|one, other| one.cells().cmp(other.cells()));
            return Some(batch);
        }
        let blank = shape.grid().squares().find(|&square| puzzle[square] == 0)?;
        for digit in (1..=shape.side() as u8).rev() {
            puzzle[blank] = digit;
            puzzles.push(puzzle.clone());
        }
        Some(Vec::new())
    };
    std::iter::from_fn(next_batch).flatten()
}

/// The positions of the set bits, lowest first.
fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
