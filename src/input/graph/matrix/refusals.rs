//! What is plainly meant for a matrix and is none, and why not.

use std::collections::HashSet;

use anyhow::Result;

use super::Row;
use super::square::Square;
use crate::input::Source;
use crate::input::graph::cell::{is_bit, is_entry};
use crate::input::graph::table::MOST_TITLES;
use crate::text::quoted;

pub(super) fn refuse_slips(square: &Square, source: &Source) -> Result<()> {
    if let Some((line, slip)) = square.slip {
        let expected = "expected a number, x or an empty cell";
        return Err(
            source.error_at(line, format!("found {} in a matrix, {expected}", quoted(slip)))
        );
    }
    let Some((heading, beside)) = square.heading.zip(square.names.beside.as_deref()) else {
        return Ok(());
    };
    let words = Vec::from_iter(heading.filled());
    let Some(corner @ 0..=1) = words.len().checked_sub(beside.len()) else { return Ok(()) };
    let known = HashSet::<&&str>::from_iter(&words[corner..]);
    let shared = beside.iter().filter(|name| known.contains(name)).count();
    // The numbers of the rows may share most with names that are numbers.
    let are_meant_alike =
        shared == beside.len() || square.names.above.is_none() && 2 * shared > beside.len();
    match words[corner..].iter().zip(beside).find(|(a, b)| a != b) {
        Some((a, b)) if are_meant_alike => Err(source.error_at(heading.line, format!(
            "found {} above this matrix and {} beside it, expected the same names in the same order",
            quoted(a),
            quoted(b)
        ))),
        _ => Ok(()),
    }
}

/// Without a header, no list consists of wide rows of 0 and 1.
pub(super) fn refuse_broken_matrix<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    source: &Source,
) -> Result<()> {
    // The first edges, with their numbers and weights, may have nothing but 0 and 1.
    if rows.clone().take(MOST_TITLES).any(|row| row.labels_ends()) {
        return Ok(());
    }
    let rows = rows
        .filter(|row| row.filled().any(|cell| cell != "-"))
        .map(|row| (row.line, Vec::from_iter(row.filled())));
    let is_binary = |row: &[&str]| row.iter().all(|cell| is_bit(cell));
    let is_title =
        |(_, row): &(usize, Vec<&str>)| row.len() < 3 || row.iter().any(|cell| !is_entry(cell));
    let rows = rows.clone().skip(rows.take(MOST_TITLES).take_while(is_title).count());
    let Some((first, side)) = rows.clone().next().map(|(line, row)| (line, row.len())) else {
        return Ok(());
    };
    let starts_wide = rows.clone().take(2).any(|(_, row)| row.len() > 3 && is_binary(&row));
    let is_narrow = || {
        side == 3 && rows.clone().nth(1).is_some() && rows.clone().all(|(_, row)| is_binary(&row))
    };
    if !starts_wide && !is_narrow() {
        return Ok(());
    }
    let (line, cause) = match rows.clone().find(|(_, row)| row.len() != side || !is_binary(row)) {
        Some((line, row)) => match row.iter().find(|cell| !is_bit(cell)) {
            Some(slip) => (line, format!("found {} in a matrix, expected 0 or 1", quoted(slip))),
            None => (line, format!("found {} entries, expected {side}", row.len())),
        },
        None if rows.clone().count() == side => return Ok(()),
        None => (
            first,
            format!("this matrix has {side} columns but {} rows; is it cut short?", rows.count()),
        ),
    };
    Err(source.error_at(line, cause))
}
