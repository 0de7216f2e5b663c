//! What is wrong with a puzzle at first sight.

use super::{Shape, Sudoku};
use crate::scene::{Grid, Square};

/// Names the first given that clashes with an earlier one, and that one.
pub(crate) fn clash(sudoku: &Sudoku) -> Option<String> {
    let (givens, shape) = (&sudoku.givens, sudoku.shape);
    let second = Seen::in_grid(givens, shape).err()?;
    let digit = givens[second];
    let twins = shape.grid().squares().filter(|&first| givens[first] == digit);
    let (first, unit) =
        twins.filter_map(|first| Some((first, shape.shared_unit(first, second)?))).next()?;
    let [first, second] = [first, second].map(|square| sudoku.square_name(square));
    Some(format!(
        "The given {}s at {first} and at {second} share a {unit}.",
        super::answers::symbol(digit.into())
    ))
}

/// Names a blank cell that sees every digit.
pub(crate) fn starved_cell(sudoku: &Sudoku) -> Option<String> {
    let (givens, shape) = (&sudoku.givens, sudoku.shape);
    let seen = Seen::in_grid(givens, shape).ok()?;
    let is_starved = |&square: &Square| {
        givens[square] == 0 && seen.from(square).count_ones() as usize == shape.side()
    };
    let square = sudoku.square_name(shape.grid().squares().find(is_starved)?);
    Some(format!("No digit fits {square}: its row, column and box hold them all."))
}

/// For each row, column and box, a bit for each digit in it.
struct Seen {
    shape: Shape,
    digits: Vec<[u32; 3]>,
}

impl Seen {
    /// Fails with the first given that sees its own digit.
    fn in_grid(givens: &Grid<u8>, shape: Shape) -> Result<Self, Square> {
        let mut seen = Self { shape, digits: vec![[0; 3]; shape.side()] };
        for (index, &digit) in givens.cells().iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            let square = shape.grid().square(index);
            if seen.from(square) & 1 << digit != 0 {
                return Err(square);
            }
            for (kind, unit) in shape.units(square).into_iter().enumerate() {
                seen.digits[unit][kind] |= 1 << digit;
            }
        }
        Ok(seen)
    }

    fn from(&self, square: Square) -> u32 {
        let [row, col, box_number] = self.shape.units(square);
        self.digits[row][0] | self.digits[col][1] | self.digits[box_number][2]
    }
}
