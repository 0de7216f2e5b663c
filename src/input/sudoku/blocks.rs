//! Rows gathered into square blocks, one for each puzzle.

use anyhow::Result;

use super::cell::WrittenCell;
use super::rows::SudokuRow;
use super::{MAX_SIDE, MIN_SIDE, side_of};
use crate::input::Source;
use crate::input::grid::{Kind, heads_a_solution};

/// The cells of one puzzle, in reading order.
pub(super) struct Block {
    pub cells: Vec<WrittenCell>,
    /// The line of each row, or the one line that holds them all.
    pub lines: Vec<usize>,
    /// It stands under a heading such as "Solution:".
    pub is_headed: bool,
}

impl Block {
    pub(super) fn side(&self) -> usize {
        self.cells.len().isqrt()
    }
}

pub(super) fn gather(source: &Source, mut rows: Vec<SudokuRow>) -> Result<Vec<Block>> {
    keep_blank_rows(&mut rows);
    drop_padding(&mut rows);
    let short_puzzles = short_lines_are_puzzles(&rows);
    let mut blocks = Vec::new();
    let mut title: Option<&SudokuRow> = None;
    let mut runs = rows.chunk_by_mut(|a, b| a.kind == b.kind).peekable();
    while let Some(mut run) = runs.next() {
        if run[0].kind == Kind::Text {
            title = run.last();
            continue;
        }
        drop_margins(&mut run);
        let mut is_solution = title.is_some_and(|title| {
            heads_a_solution(title.text) || title.text.trim().to_lowercase().starts_with("solution")
        });
        while let Some(first) = run.first() {
            let width = first.cells.len();
            let is_whole = side_of(width).is_some() && (width > MAX_SIDE || short_puzzles);
            let height = if is_whole { 1 } else { width };
            if !is_whole {
                check_rows(source, run, title, runs.peek().map(|titles| &titles[0]))?;
            }
            let block;
            (block, run) = run.split_at_mut(height);
            blocks.push(Block {
                lines: block.iter().map(|row| row.line).collect(),
                cells: block.iter_mut().flat_map(|row| std::mem::take(&mut row.cells)).collect(),
                is_headed: std::mem::take(&mut is_solution),
            });
        }
    }
    Ok(blocks)
}

/// Drops the rules, except those that are as wide as a row and made of the blank that other rows use.
fn keep_blank_rows(rows: &mut Vec<SudokuRow>) {
    let is_sign =
        |cell: &WrittenCell| matches!(cell, WrittenCell::Sign(sign) if !sign.is_alphanumeric());
    let has_sign = |row: &&SudokuRow| row.kind == Kind::Cells && row.cells.iter().any(is_sign);
    let model = rows.iter().find(has_sign).map(|row| row.cells.clone());
    let has_values = rows.iter().any(|row| row.kind == Kind::Cells);
    rows.retain_mut(|row| {
        let is_blank_row = match (&model, &row.cells[..]) {
            (Some(model), [blank, rest @ ..]) => {
                rest.len() + 1 == model.len()
                    && model.contains(blank)
                    && rest.iter().all(|cell| cell == blank)
            }
            (None, [blank, rest @ ..]) => !has_values && rest.iter().all(|cell| cell == blank),
            _ => false,
        };
        if row.kind == Kind::Rule && is_blank_row {
            row.kind = Kind::Cells;
        }
        row.kind != Kind::Rule
    });
}

/// A spreadsheet writes `,,,` for an empty line as for a row of blanks. It is padding if the grids are whole without it.
fn drop_padding(rows: &mut Vec<SudokuRow>) {
    let is_empty = |row: &SudokuRow| {
        row.kind == Kind::Cells && row.cells.iter().all(|&cell| cell == WrittenCell::Empty)
    };
    let mut written =
        rows.iter().filter(|row| row.kind == Kind::Cells && !is_empty(row)).peekable();
    let Some(width) = written.peek().map(|row| row.cells.len()) else {
        return;
    };
    if width > MAX_SIDE || written.count() == width {
        rows.retain(|row| !is_empty(row));
    }
}

/// A line of 16 cells is a 4×4 puzzle, unless its values or its 15 fellows show it to be a row.
fn short_lines_are_puzzles(rows: &[SudokuRow]) -> bool {
    let lines =
        || rows.iter().filter(|row| row.kind == Kind::Cells && [16, 25].contains(&row.cells.len()));
    let fits = |row: &SudokuRow| {
        let side = row.cells.len().isqrt() as u8;
        row.cells.iter().all(|&cell| {
            !matches!(cell, WrittenCell::Number(value) if value > side)
                && cell.letter().is_none_or(|letter| letter <= side || letter == 24)
        })
    };
    let is_blank = |row: &SudokuRow| row.cells.iter().all(|&cell| cell == row.cells[0]);
    let count = lines().count();
    count > 0 && lines().all(fits) && !lines().any(|row| row.cells.len() == count && is_blank(row))
}

/// Drops what surrounds a single grid: a separator that ends each row, and the names of columns and rows.
fn drop_margins(run: &mut &mut [SudokuRow]) {
    let counts_up = |cells: &mut dyn Iterator<Item = WrittenCell>| {
        let place = |cell: WrittenCell| {
            if let WrittenCell::Number(number) = cell { Some(number) } else { cell.letter() }
        };
        let places: Option<Vec<u8>> = cells.map(place).collect();
        places.is_some_and(|places| {
            places.first().is_some_and(|&first| first <= 1)
                && places.windows(2).all(|pair| pair[1] == pair[0] + 1)
        })
    };
    if run.len() < MIN_SIDE || run.len() > MAX_SIDE + 1 {
        return;
    }
    let header = &run[0].cells[usize::from(run[0].cells.first() == Some(&WrittenCell::Empty))..];
    if header.len() == run.len() - 1 && counts_up(&mut header.iter().copied()) {
        *run = &mut std::mem::take(run)[1..];
    }
    let height = run.len();
    if run.iter().all(|row| row.cells.len() == height + 1)
        && counts_up(&mut run.iter().map(|row| row.cells[0]))
    {
        run.iter_mut().for_each(|row| _ = row.cells.remove(0));
    } else if run.iter().all(|row| {
        row.cells.len() == height || row.cells.get(height..) == Some(&[WrittenCell::Empty])
    }) {
        run.iter_mut().for_each(|row| row.cells.truncate(height));
    }
}

/// Checks that `run` starts with as many rows as each has cells. `title` and `next` are the lines round it.
fn check_rows(
    source: &Source,
    run: &[SudokuRow],
    title: Option<&SudokuRow>,
    next: Option<&SudokuRow>,
) -> Result<()> {
    let (first, width) = (run[0].line, run[0].cells.len());
    if !(MIN_SIDE..=MAX_SIDE).contains(&width) {
        let cause = format!(
            "found {width} cells, expected 81 for a whole puzzle or 9 for a row (sizes go from 4×4 to 25×25)"
        );
        return Err(source.error_at(first, cause));
    }
    let block = &run[..width.min(run.len())];
    if let Some(other) = block.iter().find(|row| row.cells.len() != width) {
        let agree = |model: &SudokuRow| {
            block.iter().filter(|row| row.cells.len() == model.cells.len()).count()
        };
        let (odd, model) =
            if agree(other) > agree(&run[0]) { (&run[0], other) } else { (other, &run[0]) };
        let (found, expected) = (odd.cells.len(), model.cells.len());
        let cause = format!("found {found} cells, expected {expected} as on line {}", model.line);
        return Err(source.error_at(odd.line, cause));
    }
    let found = block.len();
    match next {
        _ if found == width => Ok(()),
        Some(title) => {
            let expected = format!("row {} of the {width} that start on line {first}", found + 1);
            Err(source.unexpected(title.line, title.text, expected))
        }
        None => {
            let spoilt = title.filter(|title| title.line + 1 == first && found + 1 == width);
            let or =
                spoilt.map(|row| format!(", or is line {} a row with a stray symbol", row.line));
            let cause = format!(
                "the puzzle ends after {found} of its {width} rows; is it cut short{}?",
                or.unwrap_or_default()
            );
            Err(source.error_at(block[found - 1].line, cause))
        }
    }
}
