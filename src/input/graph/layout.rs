//! What the rows of a sheet are: edges, or vertices with their neighbours.
//!
//! Whenever they could be read in another way, a note says which was taken.

use std::collections::HashSet;

use anyhow::Result;

use super::columns::{self, Columns, FRONT};
use super::heading::AS_HEADER;
use super::sheet::Sheet;
use super::table::is_number;
use crate::input::Source;
use crate::text::quoted;

const TO_PICK_COLUMNS: &str =
    "to use two other columns, put them at the front under the labels source and target";
const TO_MAKE_EDGES: &str =
    "if the lines are edges, add a header with source and target above their ends";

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
    pub(super) fn of(source: &Source, sheet: &Sheet) -> Result<Self> {
        let columns = columns::choose(sheet);
        let are_ends = columns::are_labelled_ends(sheet, columns);
        let is_open = sheet.header.is_none() || columns == FRONT && !are_ends;
        let layout = if sheet.is_of_neighbours(columns[1])
            || !are_ends && columns::are_packed(sheet, columns)
        {
            Self::NeighboursInColumn(columns)
        } else if is_open && has_neighbours_in_rows(sheet) {
            Self::NeighboursInRow
        } else {
            Self::Edges(columns)
        };
        if !are_ends {
            refuse_unknown_neighbours(source, sheet, columns)?;
        }
        let note = match sheet.header {
            Some(header) => Some((header.number, layout.under_header(sheet))),
            None => layout.without_header(sheet),
        };
        note.inspect(|(line, decision)| source.note_at(*line, decision));
        Ok(layout)
    }

    fn under_header(self, sheet: &Sheet) -> String {
        let headings =
            |columns: Columns| columns.map(|at| quoted(sheet.headings.get(at).unwrap_or(&"")));
        let columns = match self {
            Self::NeighboursInRow => {
                return format!(
                    "took this line for a title, above vertices with their neighbours; {TO_MAKE_EDGES}"
                );
            }
            Self::Edges(FRONT) | Self::NeighboursInColumn(FRONT) if sheet.labels.len() == 2 => {
                return AS_HEADER.into();
            }
            Self::Edges(ends) => {
                let [a, b] = headings(ends);
                format!("the ends of each edge under {a} and {b}")
            }
            Self::NeighboursInColumn(columns) => {
                let [names, lists] = headings(columns);
                format!("the vertices under {names} and their neighbours under {lists}")
            }
        };
        format!("took this line for a header, with {columns}; {TO_PICK_COLUMNS}")
    }

    /// The first row that shows what was decided, unless there was no choice.
    fn without_header(self, sheet: &Sheet) -> Option<(usize, String)> {
        let (Self::Edges(columns) | Self::NeighboursInColumn(columns)) = self else {
            // There is no doubt if each neighbour has a row too.
            let heads = HashSet::<&str>::from_iter(sheet.rows().map(|(_, row)| row[0]));
            let mut names = sheet.rows().flat_map(|(_, row)| row);
            names.find(|name| !name.is_empty() && !heads.contains(name))?;
            let (line, row) = sheet.rows().find(|(_, row)| row.len() > 2)?;
            let head = quoted(row[0]);
            return Some((
                line,
                format!("took all that follows {head} for its neighbours; {TO_MAKE_EDGES}"),
            ));
        };
        let could_number_rows = sheet.has_figures(0) && sheet.has_a_row_each(0);
        if columns == FRONT && sheet.labels.len() == 3 && sheet.has_figures(2) && !could_number_rows
        {
            return None;
        }
        let (line, row) = sheet.rows().find(|(_, row)| row.len() > columns[0].max(columns[1]))?;
        if matches!(self, Self::Edges(FRONT)) && row.len() == 2 {
            return None;
        }
        let [a, b] = columns.map(|at| quoted(row[at]));
        let taken = match self {
            Self::Edges(_) => format!("{a} and {b} for the ends of an edge"),
            _ => format!("{b} for the neighbours of {a}"),
        };
        Some((line, format!("took {taken}, and passed over any other columns; {TO_PICK_COLUMNS}")))
    }
}

/// Each vertex heads one row. If the rows could be edges as well, each edge is listed from both ends.
fn has_neighbours_in_rows(sheet: &Sheet) -> bool {
    let rows = || sheet.rows().map(|(_, row)| row);
    let mut heads = HashSet::new();
    if !rows().all(|row| !row[0].is_empty() && heads.insert(row[0]))
        || rows().all(|row| row.len() < 3)
    {
        return false;
    }
    let has_weight = |row: &[&str]| row.len() == 3 && is_number(&row[2].replace(',', "."));
    let could_be_edges = sheet.header.is_some()
        || rows().all(|row| has_weight(&row))
        || rows().all(|row| row.len() < 3 || has_weight(&row) && !is_number(row[1]));
    let is_symmetric = || {
        let pairs = rows().flat_map(|row| (1..row.len()).map(move |at| (row[0], row[at])));
        let pairs: HashSet<_> = pairs.collect();
        pairs.iter().all(|&(a, b)| pairs.contains(&(b, a)))
    };
    !could_be_edges || is_symmetric()
}

/// A column of neighbours is not to be passed over only because it spells the vertices otherwise.
fn refuse_unknown_neighbours(source: &Source, sheet: &Sheet, chosen: Columns) -> Result<()> {
    let has_names = |at: usize| !sheet.has_figures(at) && sheet.column(at).next().is_some();
    let mut later = chosen[1] + 1..sheet.labels.len();
    if let Some(header) = sheet.header
        && let Some(lists) = later.find(|&at| sheet.is_of_neighbours(at) && has_names(at))
        && sheet.sample.len() > 1
        && sheet.sample.len() == sheet.rows().count()
        && sheet.has_a_row_each(chosen[0])
        && sheet.mentions(chosen).all(|count| count == 0)
    {
        let cause = format!(
            "no name under {} is in a column before it; spell each vertex one way, and part neighbours with semicolons",
            quoted(sheet.headings[lists])
        );
        return Err(source.error_at(header.number, cause));
    }
    Ok(())
}
