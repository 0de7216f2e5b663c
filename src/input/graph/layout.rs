//! What the rows of a sheet are: edges, or vertices with their neighbours.

use std::collections::HashSet;

use super::cell::{is_number, means_none};
use super::columns::{self, Columns, FRONT};
use super::cut::Cut;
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

    /// Whether no other was in question.
    pub(super) fn is_plain(self, sheet: &Sheet) -> bool {
        let (width, has_header) = (sheet.labels.len(), sheet.header.is_some());
        // Empty cells were skipped. That is no decision between tabs, which line words up, unless the first line is indented too.
        let keeps_columns = |mark: char| {
            mark != '\t'
                || sheet.table.lines.first().is_some_and(|line| line.text.starts_with(mark))
        };
        match self {
            _ if sheet.cut == Cut::AtDashBeforeWeight => false,
            _ if sheet.cut == Cut::Fields && sheet.table.delimiter.is_some_and(keeps_columns) => {
                false
            }
            Self::Edges(FRONT) if width == 3 && !has_header => {
                let could_number_rows = sheet.has_figures(0) && sheet.has_a_row_each(0);
                sheet.has_figures(2) && !could_number_rows
            }
            Self::Edges(FRONT) => {
                width == 2
                    || width == sheet.headings.len() && columns::are_labelled_ends(sheet, FRONT)
            }
            Self::NeighboursInColumn(FRONT) => width == 2 && has_header,
            Self::NeighboursInRow if !has_header => {
                let heads = HashSet::<&str>::from_iter(sheet.rows().map(|(_, row)| row[0]));
                let mut names = sheet.rows().flat_map(|(_, row)| row);
                names.all(|name| name.is_empty() || heads.contains(name))
            }
            _ => false,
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
