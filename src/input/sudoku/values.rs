//! Which symbols of a puzzle are values, and which one is the blank.

use anyhow::Result;

use super::blocks::Block;
use super::cell::WrittenCell;
use crate::input::Source;
use crate::scene::{Grid, Size};

const ZERO: WrittenCell = WrittenCell::Number(0);
const CROSS: WrittenCell = WrittenCell::Sign('X');

pub(super) fn of(source: &Source, block: &Block) -> Result<Grid<u8>> {
    let (cells, side) = (&block.cells, block.side());
    let error = |index: usize, cause: String| {
        let line = block.lines[(index / side).min(block.lines.len() - 1)];
        Err(source.error_at(line, cause))
    };
    // Beside digits A is 10. Alone, it is 1.
    let after_digits =
        if cells.iter().any(|cell| matches!(cell, WrittenCell::Number(1..))) { 9 } else { 0 };
    // In the largest grids X is a value, unless there are too many.
    let has_crosses = cells.iter().filter(|&&cell| cell == CROSS).count() > 2 * side;
    let value = |cell: WrittenCell| match cell {
        CROSS if has_crosses => None,
        WrittenCell::Number(number) => Some(usize::from(number)),
        _ => cell
            .letter()
            .map(|letter| usize::from(letter) + after_digits)
            .filter(|&value| value <= side),
    };
    let counts_from_zero = side > 9
        && cells.contains(&ZERO)
        && cells.iter().all(|&cell| value(cell) != Some(side))
        && cells.chunks(side).all(|row| row.iter().filter(|&&cell| cell == ZERO).count() < 2);

    // `.` and `0` may stand side by side, but a stray symbol among them is a slip of the hand.
    let family = |cell: WrittenCell| match cell {
        WrittenCell::Number(0) if !counts_from_zero => Some('.'),
        WrittenCell::Sign(sign) if value(cell).is_none() => Some(sign),
        _ => None,
    };
    let blanks = || cells.iter().filter_map(|&cell| family(cell));
    if let Some(first) = blanks().next()
        && let Some(other) = blanks().find(|&sign| sign != first)
    {
        let count = |wanted| blanks().filter(|&sign| sign == wanted).count();
        let stray = if count(other) <= count(first) { other } else { first };
        let index = cells.iter().position(|&cell| family(cell) == Some(stray)).unwrap_or(0);
        let shown = if cells[index] == ZERO { '0' } else { stray };
        let neither =
            format!("neither a value up to {side} nor the blank that the other cells use");
        return error(index, format!("found {shown:?}, which is {neither}"));
    }
    let too_large = |(index, &cell)| Some((index, value(cell).filter(|&value| value > side)?));
    if let Some((index, large)) = cells.iter().enumerate().find_map(too_large) {
        let cause =
            format!("found {large}, but the values of a {side}×{side} sudoku end at {side}");
        return error(index, cause);
    }
    if counts_from_zero {
        source.note(
            "took 0 for a value, and shows each value one higher; if 0 is a blank, write . for it",
        );
    }
    let size = Size::new(side, side);
    Ok(Grid::from_fn(size, |square| {
        value(cells[size.index(square)]).map_or(0, |value| value as u8 + u8::from(counts_from_zero))
    }))
}
