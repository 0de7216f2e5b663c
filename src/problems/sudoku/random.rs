//! A sudoku from a seed. What a seed gives is a promise to users, so none of this may change.
//!
//! It asks a solver only how many solutions there are, so any correct solver gives the same puzzle.

use super::Shape;
use crate::problems::shared::dice::Dice;
use crate::scene::Grid;

/// Counts the solutions of some givens, up to a limit.
pub(crate) type CountSolutions = fn(&Grid<u8>, Shape, usize) -> usize;

/// Of nine cells, so many are blanked at most. With more, the plain search is too long to watch.
const BLANKS_IN_NINE: usize = 5;

/// The givens, with 0 for a blank. They have one solution.
pub(super) fn givens(seed: u64, shape: Shape, count: CountSolutions) -> Grid<u8> {
    let (mut dice, size) = (Dice::new(seed), shape.grid());
    let mut grid = Grid::from_fn(size, |_| 0);
    for square in size.squares() {
        let mut digits = Vec::from_iter(1..=shape.side() as u8);
        dice.shuffle(&mut digits);
        for digit in digits {
            grid[square] = digit;
            if count(&grid, shape, 1) == 1 {
                break;
            }
        }
    }
    let mut squares = Vec::from_iter(size.squares());
    dice.shuffle(&mut squares);
    let mut wanted = size.area() * BLANKS_IN_NINE / 9;
    for square in squares {
        let digit = std::mem::take(&mut grid[square]);
        if wanted > 0 && count(&grid, shape, 2) == 1 {
            wanted -= 1;
        } else {
            grid[square] = digit;
        }
    }
    grid
}
