//! Matrices as textbooks and spreadsheets have them, with marks such as `-` or empty cells among the numbers.
//! They are known by their diagonal, which holds one thing all the way down.

use std::collections::HashSet;

use anyhow::Result;

use super::cell::{is_binary, is_edge, is_marked_edge, is_number};
use super::matrix::{self, MatrixRow};
use super::titles::MOST_TITLES;
use super::{Builder, EdgeTable};
use crate::input::{Source, fields};

/// Reads the table if it ends in such a matrix, and says whether it did.
pub(super) fn read<'a>(table: &EdgeTable<'a>, graph: &mut Builder<'a>) -> Result<bool> {
    let source = graph.source;
    let Some(square) = (0..=MOST_TITLES).find_map(|top| square_from(top, table, source)) else {
        return Ok(false);
    };
    let (line, side, mark) = (square[0].0, square.len(), square[0].1[0]);
    let cells = square.iter().flat_map(|(line, row)| row.iter().map(move |cell| (*line, *cell)));
    let mut slips = cells.filter(|(_, cell)| is_marked_edge(cell).is_none());
    match (slips.next(), slips.next()) {
        (None, _) => {}
        (Some((line, slip)), None) => return Err(source.error_at(line, matrix::no_entry(slip))),
        // Names would stand twice, above and beside.
        _ => return Ok(false),
    }
    let above = table.lines.iter().take_while(|above| above.number < line).last();
    let above = above.map_or(Vec::new(), |above| table.fields(above.text));
    let has_heading = above.len() == side || above == [side.to_string()];
    let (names, labels) = if has_labels(&square, has_heading, source) {
        (Some(&square[0].1[1..]), 1)
    } else {
        (Some(&above[..]).filter(|names| names.len() == side), 0)
    };
    let bit =
        |&cell: &&str| if cell != mark && is_marked_edge(cell) == Some(true) { "1" } else { "0" };
    let rows = square[labels..].iter();
    let rows = rows.map(|(line, row)| (*line, row[labels..].iter().map(bit).collect()));
    matrix::add(rows, names, graph).map(|()| true)
}

/// The cells from line `top` to the end, if they are a square with such a diagonal.
fn square_from<'a>(
    top: usize,
    table: &EdgeTable<'a>,
    source: &'a Source,
) -> Option<Vec<MatrixRow<'a>>> {
    // The table has dropped the rows of nothing but marks, and the empty cells that end a row.
    let lines = source.lines().filter(|line| {
        let is_comment = fields::is_comment(line.text) && !line.text.starts_with(';');
        !is_comment && !line.text.trim_matches(' ').is_empty()
    });
    let rows = lines.skip(top).map(|line| {
        let text = fields::before_comment(line.text);
        let text = if table.delimiter.is_some() { text } else { text.trim_end_matches([';', ',']) };
        (line.number, table.cells(text))
    });
    let mut rows = rows.peekable();
    let (width, mark) = rows.peek().and_then(|(_, row)| Some((row.len(), *row.first()?)))?;
    if is_marked_edge(mark)? && is_edge(mark).is_some() {
        return None;
    }
    let square = rows.take(width).enumerate();
    let square = square.map_while(|(place, row)| (row.1.get(place) == Some(&mark)).then_some(row));
    let mut square = Vec::from_iter(square);
    let side = square.len();
    for (_, row) in &mut square {
        if !row.get(side..)?.iter().all(|padding| padding.is_empty()) {
            return None;
        }
        row.truncate(side);
    }
    let is_plain = is_binary(&[mark])
        && square.iter().flat_map(|(_, row)| row).all(|cell| is_edge(cell).is_some());
    (side > 2 && !is_plain && square[side - 1].0 >= table.lines.last()?.number).then_some(square)
}

/// Decides whether the first row and column name the vertices, with a note if there is doubt.
/// In a symmetric matrix they are alike either way.
fn has_labels(square: &[MatrixRow], has_heading: bool, source: &Source) -> bool {
    let ((line, first), rows) = (&square[0], &square[1..]);
    let (mark, top) = (first[0], &first[1..]);
    if !rows.iter().map(|(_, row)| &row[0]).eq(top)
        || HashSet::<&&str>::from_iter(top).len() < top.len()
        || top.iter().any(|cell| is_marked_edge(cell) == Some(false) && !is_binary(&[cell]))
    {
        return false;
    }
    if !top.iter().any(|cell| cell.starts_with(char::is_numeric)) {
        return true;
    }
    let number = |cell: &str| cell.parse::<u32>().ok().map(u64::from);
    let counts_up = top.windows(2).all(|pair| {
        number(pair[0]).zip(number(pair[1])).is_some_and(|(number, next)| number + 1 == next)
    });
    let is_weight = |cell: &&str| is_number(cell) && !is_binary(&[cell]);
    let has_only_bits_within = !rows.iter().any(|(_, row)| row[1..].iter().any(is_weight));
    let is_unlike_entries = has_only_bits_within && !is_binary(top);
    // A spreadsheet leaves the corner of its labels empty, whatever they are.
    let has_labels =
        !has_heading && (mark.is_empty() || is_unlike_entries || counts_up && !is_binary(top));
    let is_certain = if has_heading { !counts_up } else { counts_up && is_unlike_entries };
    if !is_certain {
        source.note_at(*line, if has_labels {
            "took this line for the names above a matrix; if it is the first row, put a line of names above it"
        } else {
            "took this line for the first row of a matrix; if it names the vertices, put a word in its corner"
        });
    }
    has_labels
}
