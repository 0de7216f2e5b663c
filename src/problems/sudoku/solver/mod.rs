//! Every solution of a sudoku, by methods that are too quick to watch.
//!
//! A 9×9 goes to [`bands`], which takes microseconds on nearly all of them. Other sizes, and the
//! rare 9×9 on which that gets lost, go to [`cover`], which is slower but learns where to look.

mod bands;
mod cover;

use super::shape::Shape;
use crate::scene::{Grid, Size};
use bands::Bands;
use cover::Cover;

/// Dead ends in a row after which the 9×9 search counts as lost.
const PATIENCE: usize = 2000;

/// The solutions of one puzzle, each once, in the same order on every run.
pub(super) struct Solutions {
    shape: Shape,
    /// The 9×9 positions still to search. No two share a solution.
    open: Vec<Bands>,
    cover: Option<Cover>,
}

impl Solutions {
    /// `givens` holds digits from 1, and 0 for a blank. They may clash.
    pub(super) fn new(givens: &Grid<u8>, shape: Shape) -> Self {
        let givens = givens.cells();
        let (mut open, mut cover) = (Vec::with_capacity(16), None);
        if shape.boxes == Size::new(3, 3) {
            open.push(Bands::new(givens));
        } else {
            let fits = |cell, digit| [0, digit + 1].contains(&usize::from(givens[cell]));
            cover.insert(Cover::new(shape)).add_position(fits);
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
        let cover = self.cover.insert(Cover::new(self.shape));
        for position in self.open.drain(..) {
            cover.add_position(|cell, digit| position.allows(cell, digit));
        }
    }
}

impl Iterator for Solutions {
    type Item = Grid<u8>;

    fn next(&mut self) -> Option<Grid<u8>> {
        let digits = self.search_bands().or_else(|| self.cover.as_mut()?.next())?;
        let size = self.shape.grid();
        Some(Grid::from_fn(size, |square| digits[size.index(square)]))
    }
}

/// The solutions in ascending order, which is the order in which plain backtracking finds them.
/// A puzzle with few has them sorted. One with many is split by the digit in its first blank.
pub(super) fn in_order(givens: &Grid<u8>, shape: Shape) -> impl Iterator<Item = Grid<u8>> + use<> {
    const FEW: usize = 1000;
    let mut puzzles = vec![givens.clone()];
    let next_batch = move || {
        let mut puzzle = puzzles.pop()?;
        let mut batch: Vec<_> = Solutions::new(&puzzle, shape).take(FEW + 1).collect();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_handed_over_midway_loses_and_repeats_no_solution() {
        let shape = Shape { boxes: Size::new(3, 3) };
        let blank = Grid::from_fn(shape.grid(), |_| 0);
        let full = Solutions::new(&blank, shape).next().unwrap();
        let givens =
            Grid::from_fn(shape.grid(), |square| if square.row < 6 { full[square] } else { 0 });

        let mut solutions = Solutions::new(&givens, shape);
        let mut found = Vec::from_iter(solutions.by_ref().take(5));
        solutions.hand_over();
        found.extend(solutions);
        found.sort_by(|one, other| one.cells().cmp(other.cells()));
        assert!(found.len() > 50 && found.into_iter().eq(in_order(&givens, shape)));
    }
}
