//! Matrices as textbooks print them, with a mark such as `-` in place of the zeros on the diagonal.

use std::collections::HashSet;

use super::EdgeTable;
use super::cell::{is_binary, is_edge, means_none};
use crate::input::Source;

/// The last lines of the table as rows of 0 and 1, if they are such a matrix.
pub(super) fn marked_rows(table: &EdgeTable, source: &Source) -> Option<Vec<Vec<&'static str>>> {
    // An empty cell at the end of a line leaves no trace, so the last line may be short.
    let side = table.lines.iter().rev().take(2).map(|line| table.cells(line.text).len()).max()?;
    let lines = &table.lines[table.lines.len().checked_sub(side).filter(|_| side > 2)?..];
    let mark = *table.cells(lines[0].text).first()?;
    if !(means_none(mark) || ["x", "X", "×", "*", "\\", ".", "∞"].contains(&mark)) {
        return None;
    }
    let mut square = Vec::new();
    for (place, line) in lines.iter().enumerate() {
        let mut cells = table.cells(line.text);
        if table.delimiter.is_some() {
            cells.resize(cells.len().max(side), "");
        }
        if cells.len() != side || cells[place] != mark {
            return None;
        }
        cells[place] = "0";
        cells.iter_mut().filter(|cell| means_none(cell)).for_each(|cell| *cell = "0");
        square.push(cells);
    }
    let bit = |cell: &&str| is_edge(cell).map(|is_edge| if is_edge { "1" } else { "0" });
    let rows: Option<_> = square.iter().map(|row| row.iter().map(bit).collect()).collect();
    rows.filter(|_| !has_names_on_top(&square, mark, lines[0].number, source))
}

/// Numbers above and beside a matrix, around a marked corner, look like one more row and column of it.
fn has_names_on_top(square: &[Vec<&str>], mark: &str, line: usize, source: &Source) -> bool {
    let (top, rows) = (&square[0][1..], &square[1..]);
    let heads_rows = rows.iter().map(|row| &row[0]).eq(top);
    if !heads_rows || HashSet::<&&str>::from_iter(top).len() < top.len() {
        return false;
    }
    if !is_binary(top) && rows.iter().all(|row| is_binary(&row[1..])) {
        return true;
    }
    let follows = |pair: &[&str]| match (pair[0].parse::<u64>(), pair[1].parse::<u64>()) {
        (Ok(a), Ok(b)) => a < b && (b - a == 1 || mark.is_empty()),
        _ => false,
    };
    let are_names = !is_binary(top) && top.windows(2).all(follows);
    let decision = if are_names {
        "took this line for the names above a matrix; if it is the first row, write 0 all along the diagonal"
    } else {
        "took this line for the first row of a matrix; if it names the vertices, put a word in its corner"
    };
    source.note_at(line, decision);
    are_names
}
