//! A spreadsheet with one row for each edge, whose header puts the ends elsewhere than at the front.

use std::collections::HashSet;

use anyhow::Result;

use super::heading::{MOST_TITLES, SAMPLE, are_from_and_to, stem_and_mark};
use super::table::{cells, is_number};
use super::{Builder, EdgeTable};
use crate::input::source::NumberedLine;
use crate::text::quoted;

/// Reads such a table, and says whether it was one.
pub(super) fn read(table: &EdgeTable, graph: &mut Builder) -> Result<bool> {
    let Some(delimiter) = table.delimiter else { return Ok(false) };
    let mut tops = (0..table.lines.len().min(MOST_TITLES)).map(|at| &table.lines[at..]);
    let Some((lines, [a, b])) = tops.find_map(|lines| Some((lines, find(lines, delimiter)?)))
    else {
        return Ok(false);
    };
    let header = lines[0];
    let labels = cells(header.text, delimiter);
    let columns = format!("{} and {}", quoted(labels[a]), quoted(labels[b]));
    graph.source.note_at(
        header.number,
        format!("took this line for a header, with the ends of each edge under {columns}; if they are elsewhere, rename these"),
    );
    for line in lines.iter().filter(|line| line.text != header.text) {
        let row = cells(line.text, delimiter);
        let [from, to] = [a, b].map(|at| row.get(at).copied().unwrap_or(""));
        // A comma in a name pushes the other cells along.
        let is_too_long = row.iter().skip(labels.len()).any(|cell| !cell.is_empty());
        if from.is_empty() || to.is_empty() || is_too_long {
            let found = quoted(line.text.trim());
            let cause = format!("found {found}, expected one name under each of {columns}");
            return Err(graph.source.error_at(line.number, cause));
        }
        graph.join(line.number, from, &[to])?;
    }
    Ok(true)
}

/// The columns of the ends, if the first line is such a header.
fn find(lines: &[NumberedLine], delimiter: char) -> Option<[usize; 2]> {
    let labels = cells(lines[0].text, delimiter);
    let ends = ends_among(&labels)?;
    let below = lines.iter().take(SAMPLE).filter(|line| line.text != lines[0].text);
    let rows = Vec::from_iter(below.map(|line| cells(line.text, delimiter)));
    let first = rows.first().filter(|row| row.len() > ends[1])?;
    let are_at_the_front = (0..first.len()).filter(|&at| !first[at].is_empty()).take(2).eq(ends);
    // A network may have vertices called "source" and "target".
    let are_vertices = rows.iter().flatten().any(|cell| ends.iter().any(|&at| labels[at] == *cell));
    // After two columns of the same names, "from" and "to" are dates.
    let names = |at: usize| {
        let column = rows.iter().filter_map(|row| row.get(at).copied());
        HashSet::<&str>::from_iter(column.filter(|cell| !cell.is_empty() && !is_number(cell)))
    };
    let follow_an_edge = ends[0] > 1 && !names(0).is_disjoint(&names(1));
    (!are_at_the_front && !are_vertices && !follow_an_edge).then_some(ends)
}

/// The first pair of labels such as "from_id" and "to_id", but not a title's "from Leeds" and "to York".
fn ends_among(labels: &[&str]) -> Option<[usize; 2]> {
    /// Every pair of columns is tried, and a long row of neighbours is no header.
    const MOST_COLUMNS: usize = 32;
    let count = labels.len().min(MOST_COLUMNS);
    let mut pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
    pairs.find(|ends| {
        let [a, b] = ends.map(|at| labels[at]);
        are_from_and_to(a, b) && stem_and_mark(a).1 == stem_and_mark(b).1
    })
}
