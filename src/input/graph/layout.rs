//! What the rows of a sheet are: edges, or vertices with their neighbours.

use std::collections::HashSet;

use super::cell::{is_number, means_none};
use super::columns::{self, Columns, FRONT};
use super::sheet::Sheet;

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// `a,b,7`
    Edges(Columns),
    /// `a,"b, c",7`
    NeighboursInColumn(Columns),
    /// `a,b,c`
    NeighboursInRow,
}

impl Layout {
    pub(super) fn of(sheet: &Sheet, columns: Columns, has_counts: bool) -> Self {
        let are_ends = columns::are_labelled_ends(sheet, columns);
        let is_open = sheet.header.is_none() || columns == FRONT && !are_ends;
        if sheet.is_of_neighbours(columns[1]) || !are_ends && columns::are_packed(sheet, columns) {
            Self::NeighboursInColumn(columns)
        } else if is_open && has_neighbours_in_rows(sheet, has_counts) {
            Self::NeighboursInRow
        } else {
            Self::Edges(columns)
        }
    }
}

/// Each vertex heads one row. If the rows could be edges as well, each edge is listed from both ends.
fn has_neighbours_in_rows(sheet: &Sheet, has_counts: bool) -> bool {
    let rows = || sheet.rows().map(|(_, row)| row);
    let mut heads = HashSet::new();
    if !rows().all(|row| !row[0].is_empty() && heads.insert(row[0]))
        || rows().all(|row| row.len() < 3)
    {
        return false;
    }
    let has_weight = |row: &[&str]| row.len() == 3 && is_number(&row[2].replace(',', "."));
    let could_be_edges = sheet.header.is_some()
        || has_counts && rows().all(|row| matches!(row[..], [_, b] | [_, b, _] if is_number(b)))
        || rows().all(|row| has_weight(&row))
        || rows().all(|row| row.len() < 3 || has_weight(&row) && !is_number(row[1]));
    let is_symmetric = || {
        let pairs = rows().flat_map(|row| (1..row.len()).map(move |at| (row[0], row[at])));
        let pairs: HashSet<_> = pairs.filter(|(_, other)| !means_none(other)).collect();
        pairs.iter().all(|&(a, b)| pairs.contains(&(b, a)))
    };
    !could_be_edges || is_symmetric()
}
