//! Matrices as textbooks and spreadsheets have them, with marks such as `-` or empty cells among the numbers.
//! They are known by their diagonal, which holds one thing all the way down.

use std::collections::HashSet;

use anyhow::Result;

use super::cell::{is_binary, is_edge, is_marked_edge, is_number};
use super::matrix::{self, MatrixRow};
use super::titles::MOST_TITLES;
use super::{Builder, EdgeTable};
use crate::input::{Source, fields};

/// In a spreadsheet, a matrix may begin in column B or C.
const WIDEST_MARGIN: usize = 2;

/// Reads the table if it ends in such a matrix, and says whether it did.
pub(super) fn read<'a>(table: &EdgeTable<'a>, graph: &mut Builder<'a>) -> Result<bool> {
    let source = graph.source;
    let mut corners =
        (0..=MOST_TITLES).flat_map(|top| (0..=WIDEST_MARGIN).map(move |left| (top, left)));
    let Some(mut square) = corners.find_map(|corner| square_from(corner, table, source)) else {
        return Ok(false);
    };
    let (top, mark) = (square[0].0, square[0].1[0]);
    let mut slips = cells(&square).filter(|(_, cell)| is_marked_edge(cell).is_none());
    match (slips.next(), slips.next()) {
        (None, _) => drop(slips),
        (Some((line, slip)), None) => return Err(source.error_at(line, matrix::no_entry(slip))),
        // More than one word: these are names, so the matrix is a labelled one or none.
        _ => return Ok(false),
    }
    let above = table.lines.iter().take_while(|above| above.number < top).last();
    let above = above.map_or(Vec::new(), |above| table.fields(above.text));
    let is_headed = |side: usize| above.len() == side || above == [side.to_string()];
    if !is_headed(square.len()) && drop_padding(&mut square) && !is_headed(square.len()) {
        source.note("passed over the empty rows and columns around the matrix; if they are vertices, put a line of names above it");
    }
    let (names, labels) = if has_labels(&square, is_headed(square.len()), source) {
        (Some(&square[0].1[1..]), 1)
    } else {
        (Some(&above[..]).filter(|names| names.len() == square.len()), 0)
    };
    // An x on the diagonal crosses a cell out, here and elsewhere, unless nothing else could mark the edges.
    let says_edge = |cell: &str| is_marked_edge(cell) == Some(true);
    let mut entries = square[labels..].iter().flat_map(|(_, row)| &row[labels..]);
    let crosses_out = entries.any(|&cell| cell != mark && says_edge(cell));
    let rows = square.iter().enumerate().skip(labels).map(|(a, (line, row))| {
        let bit = |(b, &cell): (usize, &&str)| {
            if a != b && says_edge(cell) && !(crosses_out && cell == mark) { "1" } else { "0" }
        };
        (*line, row.iter().enumerate().skip(labels).map(bit).collect())
    });
    matrix::add(rows, names, graph).map(|()| true)
}

/// Each with the number of its line.
fn cells<'a>(square: &[MatrixRow<'a>]) -> impl Iterator<Item = (usize, &'a str)> {
    square.iter().flat_map(|(line, row)| row.iter().map(move |cell| (*line, *cell)))
}

/// Takes out the rows at either end that are empty, as their columns are, and says whether there were any.
fn drop_padding(square: &mut Vec<MatrixRow>) -> bool {
    let side = square.len();
    let is_filled =
        |&a: &usize| (0..side).any(|b| !square[a].1[b].is_empty() || !square[b].1[a].is_empty());
    let start = (0..side).find(is_filled).unwrap_or(0);
    let end = (0..side).rfind(is_filled).map_or(side, |last| last + 1);
    *square = square.drain(start..end).map(|(line, row)| (line, row[start..end].into())).collect();
    square.len() < side
}

/// The cells below `top` lines and after `left` empty columns, if they are a square with such a diagonal.
fn square_from<'a>(
    (top, left): (usize, usize),
    table: &EdgeTable<'a>,
    source: &'a Source,
) -> Option<Vec<MatrixRow<'a>>> {
    // The table has dropped the rows of nothing but marks, and the empty cells that end a row.
    let lines = source.lines().filter(|line| {
        let is_comment = fields::is_comment(line.text) && !line.text.starts_with(';');
        !is_comment && !line.text.trim_matches(' ').is_empty()
    });
    let rows = lines.skip(top).map_while(|line| {
        let text = fields::before_comment(line.text);
        let text = if table.delimiter.is_some() { text } else { text.trim_end_matches([';', ',']) };
        let cells = table.cells(text);
        let (margin, row) = cells.split_at_checked(left)?;
        margin.iter().all(|cell| cell.is_empty()).then(|| (line.number, row.to_vec()))
    });
    let mut rows = rows.peekable();
    let (width, mark) = rows.peek().and_then(|(_, row)| Some((row.len(), *row.first()?)))?;
    // An empty diagonal cannot be told from a margin: it would fit in many places.
    let is_in_margin = left > 0 && mark.is_empty();
    if is_in_margin || is_marked_edge(mark).is_none() || is_edge(mark) == Some(true) {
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
    let is_last = side > 2 && square[side - 1].0 >= table.lines.last()?.number;
    (is_last && is_told_by_marks(&square, mark)).then_some(square)
}

/// Zeros and empty cells line up by chance in lists of edges too, so they need more evidence than a dash does.
fn is_told_by_marks(square: &[MatrixRow], mark: &str) -> bool {
    let entries = || cells(square).map(|(_, cell)| cell);
    if !mark.is_empty() && !is_binary(&[mark]) {
        return true;
    }
    let cell = |a: usize, b: usize| square[a].1[b];
    let pairs = || (0..square.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let is_regular = || {
        let is_upper = pairs().all(|(a, b)| cell(a, b).is_empty());
        let is_lower = pairs().all(|(a, b)| cell(b, a).is_empty());
        // Edges among empty cells can form a triangle too, but hardly one that runs along the diagonal.
        let steps = (1..square.len()).filter(|&a| cell(a, a - 1) != cell(a - 1, a)).count();
        let has_slope = !mark.is_empty() || steps >= 3.min(square.len() - 1);
        (is_upper || is_lower) && has_slope || pairs().all(|(a, b)| cell(a, b) == cell(b, a))
    };
    // An edge with a weight has three cells, and with padding it has more.
    let may_be_edges = square.len() == 3 || entries().any(str::is_empty);
    entries().any(|cell| is_edge(cell).is_none())
        && !entries().all(str::is_empty)
        && (!may_be_edges || is_regular())
}

/// Decides whether the first row and column name the vertices, with a note if there is doubt.
/// In a symmetric matrix they are alike either way.
fn has_labels(square: &[MatrixRow], has_heading: bool, source: &Source) -> bool {
    let ((line, first), rows) = (&square[0], &square[1..]);
    let (mark, top) = (first[0], &first[1..]);
    let heads_rows = top.len() > 1
        && rows.iter().map(|(_, row)| &row[0]).eq(top)
        && HashSet::<&&str>::from_iter(top).len() == top.len();
    if heads_rows && !has_heading && top.iter().all(|cell| cell.starts_with(char::is_alphabetic)) {
        return true;
    }
    let may_be_labels = heads_rows
        && top.iter().all(|cell| is_marked_edge(cell) == Some(true) || is_binary(&[cell]));
    let number = |cell: &str| cell.parse::<u32>().ok().map(u64::from);
    let counts_up = top.windows(2).all(|pair| {
        number(pair[0]).zip(number(pair[1])).is_some_and(|(number, next)| number + 1 == next)
    });
    let is_no_bit = |cell: &&str| is_number(cell) && !is_binary(&[cell]);
    let is_unlike_entries =
        !is_binary(top) && !rows.iter().any(|(_, row)| row[1..].iter().any(is_no_bit));
    // A spreadsheet leaves the corner of its labels empty, whatever they are, and nobody puts 0 there.
    let has_labels = may_be_labels
        && !has_heading
        && !is_binary(&[mark])
        && (mark.is_empty() || is_unlike_entries || counts_up && !is_binary(top));
    let is_certain = match has_labels {
        true => counts_up && is_unlike_entries && top.len() > 2,
        false if counts_up => false,
        false => !may_be_labels || is_binary(&[mark]) || has_heading && !mark.is_empty(),
    };
    if !is_certain {
        source.note_at(*line, if has_labels {
            "took this line for the names above a matrix; if it is the first row, put a line of names above it"
        } else {
            "took this line for the first row of a matrix; if it names the vertices, put a word in its corner"
        });
    }
    has_labels
}
