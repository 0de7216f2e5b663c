//! Sudokus: lines become rows of cells, rows become square blocks, and symbols become values.

mod answers;
mod blocks;
mod cell;
mod rows;
mod spaced;
#[cfg(test)]
mod tests;
mod values;

use std::collections::HashSet;

use anyhow::Result;

use super::Source;
use super::printout::without_colours;
use crate::scene::{Grid, Size};

const MIN_SIDE: usize = 4;
const MAX_SIDE: usize = 25;

/// A puzzle as it was written. Its givens may clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SudokuGrid {
    /// 0 is blank.
    pub cells: Grid<u8>,
    pub boxes: Size,
}

/// Every puzzle in the text, and at least one. Without `boxes`, they are as square as can be, and
/// wider than high unless they are drawn higher than wide.
pub(crate) fn read_sudokus(source: &Source, boxes: Option<Size>) -> Result<Vec<SudokuGrid>> {
    // A grid saved from another solver's output may be coloured.
    let plain = source
        .text
        .contains('\x1b')
        .then(|| Source::new(&source.name, without_colours(&source.text)));
    let rows = rows::read(plain.as_ref().unwrap_or(source))?;
    let blocks = match spaced::blocks(source, &rows)? {
        Some(blocks) => blocks,
        None => blocks::gather(source, rows)?,
    };
    if blocks.is_empty() {
        return Err(source.error(
            "found no sudoku; expected 81 cells on a line or 9 rows of 9, with . or 0 for a blank",
        ));
    }
    let drawn = drawn_width(source, blocks[0].lines[0]);
    let (mut puzzles, mut told) = (Vec::<SudokuGrid>::new(), HashSet::new());
    for block in blocks {
        let (line, cells) = (block.lines[0], values::of(source, &block));
        if let Some(above) = puzzles.last() {
            let (is_answer, doubt) = match cells.as_ref().ok() {
                grid if block.is_headed => answers::judge(grid, &above.cells),
                grid => (false, grid.and_then(|grid| answers::unheaded_doubt(grid, &above.cells))),
            };
            if let Some(decision) = doubt.filter(|&decision| told.insert(decision)) {
                source.note_at(line, decision);
            }
            if is_answer {
                continue;
            }
        }
        let boxes =
            box_size(block.side(), boxes, drawn).map_err(|cause| source.error_at(line, cause))?;
        puzzles.push(SudokuGrid { cells: cells?, boxes });
    }
    Ok(puzzles)
}

/// The cells before the first bar inside this line.
fn drawn_width(source: &Source, number: usize) -> Option<usize> {
    const BARS: [char; 4] = ['|', '│', '┃', '║'];
    let line = source.lines().find(|line| line.number == number)?;
    let (first, _) = line.text.trim().trim_start_matches(BARS).split_once(BARS)?;
    Some(cell::cells(first).len())
}

fn box_size(side: usize, wanted: Option<Size>, drawn_width: Option<usize>) -> Result<Size, String> {
    let wide = Size::squarest(side);
    let shape = if drawn_width == Some(wide.rows) { Size::new(wide.cols, wide.rows) } else { wide };
    match wanted {
        Some(boxes) if boxes.rows.checked_mul(boxes.cols) == Some(side) => Ok(boxes),
        Some(boxes) => Err(format!(
            "a {side}×{side} sudoku needs boxes of {side} cells, and --box says {boxes}"
        )),
        None => Some(shape).filter(|_| wide.rows > 1).ok_or_else(|| {
            format!("a {side}×{side} grid has no boxes; for a Latin square, add --box 1x{side}")
        }),
    }
}

/// The side of a sudoku with so many cells.
fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells && (MIN_SIDE..=MAX_SIDE).contains(side))
}
