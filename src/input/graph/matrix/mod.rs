//! Adjacency matrices. Each place where one could stand is tried, the likeliest is read, and any doubt is noted.

mod doubts;
mod entries;
mod names;
mod refusals;
mod rows;
mod square;
#[cfg(test)]
mod tests;

use anyhow::Result;

use super::table::MOST_TITLES;
use super::{Builder, EdgeTable};
use entries::Entries;
pub(super) use rows::Row;
use square::{LOWEST_TOP, Square};

/// Reads the table if it is a matrix, and says whether it was.
pub(super) fn read(table: &EdgeTable, graph: &mut Builder) -> Result<bool> {
    let source = graph.source;
    let all_rows = rows::rows(source, table);
    // A long list of edges is not cut into cells to find that it is no square.
    let widest = all_rows.clone().take(LOWEST_TOP + 1).map(|row| row.cells.len()).max();
    let could_be_square = table.lines.len() <= widest.unwrap_or(0) + MOST_TITLES + 1;
    let mut rows = if could_be_square { all_rows.clone().collect() } else { Vec::new() };
    rows::drop_spacers(&mut rows);
    let squares = square::squares(&rows);
    if read_likeliest(&squares, graph)? {
        return Ok(true);
    }
    // Among numbers alone, empty cells may only indent the rows or line them up.
    let closed = rows::without_gaps(&rows);
    let mut plain = square::squares(&closed);
    // With its gaps closed, a matrix may seem to be a smaller one under a title.
    plain.retain(|Square { entries, names, heading, .. }| {
        entries.is_plain()
            && (names.beside.is_none() || names.are_on_both_sides || heading.is_none())
    });
    if read_likeliest(&plain, graph)? {
        return Ok(true);
    }
    refusals::refuse_broken_matrix(all_rows, source)?;
    doubts::note_list(&squares, source);
    Ok(false)
}

/// The same for rows in brackets, which have no names or titles among them.
pub(super) fn read_bare(rows: &[Row], graph: &mut Builder) -> Result<bool> {
    if rows.is_empty() || rows.iter().any(|row| row.cells.len() != rows.len()) {
        return Ok(false);
    }
    let square = Square::new(Entries { rows, left: 0 }, &[]).filter(|square| square.slip.is_none());
    read_likeliest(square.as_slice(), graph)
}

/// Takes the last of the squares that is a matrix, and says whether any was.
fn read_likeliest(squares: &[Square], graph: &mut Builder) -> Result<bool> {
    let Some(square) = squares.iter().rfind(|square| square.is_matrix()) else { return Ok(false) };
    refusals::refuse_slips(square, graph.source)?;
    doubts::note_matrix(square, squares, graph.source);
    square.entries.add(square.names.list(), graph).map(|()| true)
}
