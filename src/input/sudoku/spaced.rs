//! Grids whose blanks are spaces, so that only its position tells the column of a digit.

use anyhow::Result;

use super::blocks::Block;
use super::cell::{WrittenCell, is_bar};
use super::rows::SudokuRow;
use crate::input::Source;
use crate::input::grid::Kind;

/// `None` if the text writes its blanks in another way, or has none.
pub(super) fn blocks(source: &Source, rows: &[SudokuRow]) -> Result<Option<Vec<Block>>> {
    let is_plain = |row: &SudokuRow| {
        row.text.chars().all(|symbol| " 123456789".contains(symbol) || is_bar(symbol))
    };
    let data = || rows.iter().filter(|row| row.kind == Kind::Cells);
    if !data().all(|row| row.cells.len() <= 9 && is_plain(row)) {
        return Ok(None);
    }
    let has_gap = |row: &SudokuRow| {
        row.text.trim_end().contains("  ")
            || row.text.contains(' ') && row.text.len() <= 9 && row.cells.len() > 4
    };
    let widest = data().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_full = data().all(|row| row.cells.len() == widest)
        && data().count() >= widest.max(1)
        && data().count().is_multiple_of(widest);
    let is_sparse = rows.iter().filter(|row| is_plain(row) && row.kind == Kind::Text).count() > 2;
    let uses_spaces = is_sparse || data().any(has_gap);
    if is_full && !is_sparse || !uses_spaces {
        return Ok(None);
    }
    let mut blocks = Vec::new();
    for run in rows.split(|row| row.kind == Kind::Text && !is_plain(row)) {
        let is_rule = |row: &SudokuRow| row.text.contains(['-', '=', '+', '_', '─', '━', '═']);
        let run: Vec<&SudokuRow> = run.iter().filter(|row| !is_rule(row)).collect();
        let written: Vec<&SudokuRow> =
            run.iter().copied().filter(|row| !row.text.is_empty()).collect();
        if written.len().is_multiple_of(9) {
            blocks.extend(written.chunks(9).map(|rows| block(source, rows)));
        } else {
            // An empty line amid the others is a row whose blanks an editor has trimmed.
            let span = written[0].line..=written[written.len() - 1].line;
            let rows = Vec::from_iter(run.into_iter().filter(|row| span.contains(&row.line)));
            blocks.push(block(source, &rows));
        }
    }
    blocks.into_iter().collect::<Result<_>>().map(Some)
}

fn block(source: &Source, rows: &[&SudokuRow]) -> Result<Block> {
    let side = rows.len();
    let unclear = |row: &SudokuRow| {
        let cause = format!("cannot tell where the blanks are in these {side} rows");
        source.error_at(row.line, format!("{cause}; write . for each blank"))
    };
    if ![4, 6, 8, 9].contains(&side) {
        return Err(unclear(rows[0]));
    }
    // A bar at the start of a row may follow a blank, but not if every row is framed by bars.
    let is_framed = rows.iter().all(|row| inside_frame(row.text).is_some());
    let parts = |text| {
        parts(inside_frame(text).filter(|_| is_framed || text.starts_with(is_bar)).unwrap_or(text))
    };
    let width = rows.iter().flat_map(|row| parts(row.text)).map(str::len).max().unwrap_or(0);
    let mut cells = vec![WrittenCell::Empty; side * side];
    for (row, cells) in rows.iter().zip(cells.chunks_mut(side)) {
        let parts = parts(row.text);
        if !side.is_multiple_of(parts.len()) {
            return Err(unclear(row));
        }
        let per_part = side / parts.len();
        let pitch =
            if parts.len() == 1 { width.div_ceil(side) } else { (width + 1) / per_part }.max(1);
        for (part, cells) in parts.iter().zip(cells.chunks_mut(per_part)) {
            for (position, digit) in part.char_indices().filter(|&(_, symbol)| symbol != ' ') {
                let is_aligned = parts.len() > 1 || position.is_multiple_of(pitch);
                let cell = cells
                    .get_mut(position / pitch)
                    .filter(|cell| is_aligned && **cell == WrittenCell::Empty);
                *cell.ok_or_else(|| unclear(row))? = WrittenCell::of_symbol(digit);
            }
        }
    }
    Ok(Block { cells, lines: rows.iter().map(|row| row.line).collect(), is_headed: false })
}

fn inside_frame(row: &str) -> Option<&str> {
    row.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)
}

/// What lies between the bars of a row.
fn parts(inside: &str) -> Vec<&str> {
    if inside.contains(is_bar) { inside.split(is_bar).collect() } else { vec![inside.trim_end()] }
}
