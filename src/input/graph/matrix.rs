//! Adjacency matrices, perhaps under a title, a count or the names of the vertices.

use std::collections::HashSet;

use anyhow::Result;

use super::cell::{is_binary, is_edge, is_marked_edge, is_number};
use super::titles::MOST_TITLES;
use super::{Builder, EdgeTable};
use crate::input::source::NumberedLine;
use crate::text::quoted;

/// The number of its line, and its entries.
pub(super) type MatrixRow<'a> = (usize, Vec<&'a str>);

/// Square, and either of 0 and 1, or of weights that are symmetric about a diagonal of zeros.
pub(super) fn is_matrix<'a>(rows: impl Iterator<Item = MatrixRow<'a>> + Clone) -> bool {
    let side = rows.clone().next().map_or(0, |(_, row)| row.len());
    if side == 0
        || rows.clone().take(side + 1).count() != side
        || rows.clone().any(|(_, row)| row.len() != side)
    {
        return false;
    }
    rows.clone().all(|(_, row)| is_binary(&row)) || is_symmetric(rows)
}

fn is_symmetric<'a>(square: impl Iterator<Item = MatrixRow<'a>>) -> bool {
    let weights =
        Vec::from_iter(square.map(|(_, row)| Vec::from_iter(row.into_iter().map(is_edge))));
    (0..weights.len()).all(|a| {
        weights[a][a] == Some(false)
            && (0..a).all(|b| weights[a][b].is_some() && weights[a][b] == weights[b][a])
    })
}

/// Adds a matrix that [`is_matrix`] accepts. Without names, its vertices count from 0.
pub(super) fn add<'a>(
    rows: impl Iterator<Item = MatrixRow<'a>>,
    names: Option<&[&str]>,
    graph: &mut Builder,
) -> Result<()> {
    graph.is_directed = true;
    for (a, (line, row)) in (0..).zip(rows) {
        match names {
            _ if a > 0 => {}
            Some(names) if HashSet::<&&str>::from_iter(names).len() < names.len() => {
                return Err(graph
                    .source
                    .error_at(line, "two vertices of this matrix have one name"));
            }
            Some(names) => names.iter().try_for_each(|name| graph.vertex(line, name).map(drop))?,
            None => graph.numbered(line, 0, row.len())?,
        }
        for (b, _) in (0..).zip(row).filter(|(_, entry)| is_edge(entry) == Some(true)) {
            graph.edge(line, a, b)?;
        }
    }
    Ok(())
}

/// Reads the table if it is a matrix, and says whether it was.
pub(super) fn read(table: &EdgeTable, graph: &mut Builder) -> Result<bool> {
    let is_bits = |text: &str| text.trim().bytes().all(|byte| b"01".contains(&byte));
    let is_packed = table
        .lines
        .iter()
        .rev()
        .take(2)
        .all(|line| line.text.trim().len() > 1 && is_bits(line.text));
    let rows_from = |start: usize| {
        table.rows(&table.lines[start..]).map(move |(line, row)| match row[..] {
            [bits] if is_packed && is_bits(bits) => {
                (line, bits.split_inclusive(|_| true).collect())
            }
            _ => (line, row),
        })
    };
    // The last row says how many rows there are, unless it is cut short.
    let height = table.lines.len();
    let widths = Vec::from_iter(rows_from(height.saturating_sub(2)).map(|(_, row)| row.len()));
    let (side, widest) = (*widths.last().unwrap_or(&0), *widths.iter().max().unwrap_or(&0));
    let tops = Vec::from_iter(rows_from(0).take(MOST_TITLES).map(|(_, row)| row));
    let is_title = |row: &&Vec<&str>| {
        let has_one_slip = row.len() > 3 && not_bits(row).count() == 1;
        row.len() < widest.max(2)
            || !has_one_slip && row.iter().any(|field| is_edge(field).is_none())
    };
    let titles = tops.iter().take_while(is_title).count();
    // The line above them may hold their names. Small matrices look like edges, so there it must be a title.
    let is_below_heading = |&start: &usize| match tops.get(..start) {
        Some([.., above]) if start > titles => start == titles + 1 && side > 3 && !is_binary(above),
        Some([.., above]) => side > 2 || above.len() == 1,
        _ => start == 0,
    };
    if let Some(start) = height.checked_sub(side).filter(is_below_heading)
        && is_matrix(rows_from(start))
    {
        let names = tops[..start].last().filter(|names| names.len() == side && side > 2);
        return add(rows_from(start), names.map(Vec::as_slice), graph).map(|()| true);
    }
    let has_names = tops.get(titles).is_some_and(|names| names.len() == height - titles - 1);
    for start in 1..=titles + usize::from(has_names) {
        if read_labelled(table, start, graph)? {
            return Ok(true);
        }
    }
    refuse_broken_matrix(rows_from(titles), graph).map(|()| false)
}

/// The names stand above the columns, perhaps after a corner cell, and again before the rows from `start`.
fn read_labelled(table: &EdgeTable, start: usize, graph: &mut Builder) -> Result<bool> {
    let (header, lines) = (table.lines[start - 1].text, &table.lines[start..]);
    let (labels, side) = (table.fields(header), lines.len());
    let Some(names) = labels.len().checked_sub(side).map(|corner| &labels[corner..]) else {
        return Ok(false);
    };
    let heads_its_row = |((_, row), name): (MatrixRow, &&str)| {
        row.first()
            .is_some_and(|head| head.trim_end_matches(':').to_lowercase() == name.to_lowercase())
    };
    if side < 2 || !table.rows(lines).zip(names).all(heads_its_row) {
        return Ok(false);
    }
    // Edges have an empty corner only above the numbers of their rows.
    let has_corner = table.cells(header)[0].is_empty();
    let rows = match Result::<Vec<_>>::from_iter(
        lines.iter().map(|line| entries(table, *line, side, graph)),
    ) {
        Err(_) if !has_corner => return Ok(false),
        rows => rows?,
    };
    let has_numbers = names.iter().any(|name| is_number(name));
    let has_entries = table.rows(lines).any(|(_, row)| row.len() > 1);
    let has_only_bits = table.rows(lines).all(|(_, row)| row.len() > side && is_binary(&row[1..]));
    if !(has_corner && !has_numbers
        || has_only_bits
        || has_entries && is_symmetric(rows.iter().cloned()))
    {
        // Among numbers, with only two names or with only short rows, it is rather a tree and its children.
        let is_in_columns = |line: &NumberedLine| {
            let cells = table.cells(line.text);
            cells.len() == side + 1 || cells.contains(&"")
        };
        if !has_corner && (side == 2 || has_numbers || !lines.iter().any(is_in_columns)) {
            return Ok(false);
        }
        let decision = "took this line for the names above a matrix; if it is none, write each line as \"a: b, c\" or label the ends source and target";
        graph.source.note_at(table.lines[start - 1].number, decision);
    }
    add(rows.into_iter(), Some(names), graph).map(|()| true)
}

/// The row after its name. Between names there is no doubt that they are entries, so they may be written more freely.
fn entries<'a>(
    table: &EdgeTable<'a>,
    line: NumberedLine<'a>,
    side: usize,
    graph: &Builder,
) -> Result<MatrixRow<'a>> {
    let refuse = |cause: String| graph.source.error_at(line.number, cause);
    let mut cells = table.fields(line.text);
    // A spreadsheet may leave a cell empty where there is no edge.
    if cells.len() <= side && table.delimiter.is_some() {
        cells = table.cells(line.text);
        cells.resize(cells.len().max(side + 1), "");
    }
    if cells.len() != side + 1 {
        return Err(refuse(format!(
            "found {} entries, expected {side} as there are names",
            cells.len() - 1
        )));
    }
    let entry = |cell: &str| match is_marked_edge(cell) {
        Some(is_edge) => Ok(if is_edge { "1" } else { "0" }),
        None => Err(refuse(no_entry(cell))),
    };
    Ok((line.number, cells[1..].iter().copied().map(entry).collect::<Result<_>>()?))
}

pub(super) fn no_entry(cell: &str) -> String {
    format!("found {} in a matrix, expected a number, x or an empty cell", quoted(cell))
}

fn not_bits<'a>(row: &[&'a str]) -> impl Iterator<Item = &'a str> {
    row.iter().copied().filter(|entry| !is_binary(&[entry]))
}

/// No list of edges or of neighbours consists of wide rows of 0 and 1.
fn refuse_broken_matrix<'a>(
    rows: impl Iterator<Item = MatrixRow<'a>> + Clone,
    graph: &Builder,
) -> Result<()> {
    let Some((first, side)) = rows.clone().next().map(|(line, row)| (line, row.len())) else {
        return Ok(());
    };
    let is_wide = |row: &[&str]| row.len() > 3 && is_binary(row);
    let starts_wide = rows.clone().take(2).any(|(_, row)| is_wide(&row));
    if !starts_wide
        && (side != 3
            || rows.clone().nth(1).is_none()
            || !rows.clone().all(|(_, row)| is_binary(&row)))
    {
        return Ok(());
    }
    let (line, cause) = match rows.clone().find(|(_, row)| row.len() != side || !is_binary(row)) {
        Some((line, row)) => match not_bits(&row).next() {
            Some(slip) => (line, format!("found {} in a matrix, expected 0 or 1", quoted(slip))),
            None => (line, format!("found {} entries, expected {side}", row.len())),
        },
        None => (
            first,
            format!("this matrix has {side} columns but {} rows; is it cut short?", rows.count()),
        ),
    };
    Err(graph.source.error_at(line, cause))
}
