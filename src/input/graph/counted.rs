//! Edges under their counts.

use std::collections::HashSet;

use anyhow::Result;

use super::heading::AS_EDGE;
use super::{Builder, EdgeTable, dimacs};
use crate::input::source::NumberedLine;
use crate::input::{Source, fields};

const AS_COUNTS: &str =
    "took this line for the size of the graph; if it holds vertices, move it to the end";

/// The counts are `VERTICES`, `VERTICES EDGES`, or Matrix Market's `ROWS COLUMNS ENTRIES`. Says whether there were any.
pub(super) fn read(table: &EdgeTable, graph: &mut Builder) -> Result<bool> {
    let lines = &table.lines;
    if counts_lists(table) {
        return Ok(false);
    }
    let numbers = |index: usize| {
        lines.get(index).and_then(|line| fields::numbers(line.text)).unwrap_or_default()
    };
    let (vertices, promised, skipped) = match (&numbers(0)[..], &numbers(1)[..]) {
        (&[rows, cols, entries], _)
            if rows == cols && graph.source.text.starts_with("%%MatrixMarket") =>
        {
            (rows, Some(entries), 1)
        }
        (&[vertices], &[edges]) if numbers(2).len() > 1 => (vertices, Some(edges), 2),
        (&[vertices], &[] | &[_, _, ..]) if vertices > 0 => (vertices, None, 1),
        (&[vertices, edges], _) => (vertices, Some(edges), 1),
        _ => return Ok(false),
    };
    // The first of many edges is seldom a count of them, and then there is no need to read them twice.
    let could_be_counts =
        |promised| promised == lines.len() - 1 || promised > vertices.max(lines.len() - 1);
    if numbers(0).len() == 2 && !promised.is_some_and(could_be_counts) {
        return Ok(false);
    }
    let ends = |row: &[&str]| {
        Some((row.first()?.parse().ok()?, row.get(1)?.parse().ok()?)).filter(|_| row.len() <= 3)
    };
    let Some(edges) = table
        .rows(&lines[skipped..])
        .map(|(line, row)| Some((line, ends(&row)?)))
        .collect::<Option<Vec<(usize, (usize, usize))>>>()
    else {
        return Ok(false);
    };
    let line = lines[0].number;
    if let &[_, promised] = &numbers(0)[..] {
        // The line could be an edge like the others.
        let highest = edges.iter().map(|&(_, (a, b))| a.max(b)).max().unwrap_or(0);
        let has_zero = edges.iter().any(|&(_, (a, b))| a.min(b) == 0);
        let is_cut_short = promised > edges.len()
            && edges.len() > 2
            && promised > vertices.max(highest.saturating_add(1));
        if highest.saturating_add(has_zero.into()) > vertices
            || promised != edges.len() && !is_cut_short
        {
            return Ok(false);
        }
        if !is_cut_short && promised <= highest {
            graph.source.note_at(line, AS_COUNTS);
        }
    }
    if let Some(promised) = promised.filter(|&promised| promised != edges.len()) {
        return Err(graph.source.error_at(
            line,
            format!(
                "{promised} edges are promised, but {} follow; is the file cut short?",
                edges.len()
            ),
        ));
    }
    dimacs::add_numbered(graph, line, vertices, &edges).map(|()| true)
}

/// Takes out the counts above edges that [`read`] cannot number: those above lists, one above words, or two that are right and no vertices.
pub(super) fn take_counts<'a>(
    source: &Source,
    table: &mut EdgeTable<'a>,
) -> Option<NumberedLine<'a>> {
    let (top, below) = table.lines.split_first()?;
    let are_counts = match fields::numbers(top.text)?[..] {
        [_] if counts_lists(table) => true,
        [_, _] if counts_lists(table) => {
            source.note_at(top.number, AS_COUNTS);
            true
        }
        [(1..)] => fields::numbers(below.first()?.text).is_none(),
        [vertices @ (1..), edges] if edges == below.len() => {
            let ends = table.rows(below).flat_map(|(_, row)| row.into_iter().take(2));
            let names = HashSet::<&str>::from_iter(ends);
            // Names that start at 0 or 1 and outrun the count leave gaps, which this line may fill.
            let mut signs = table.fields(top.text).into_iter().chain(["0", "1"]);
            let is_an_edge = signs.any(|name| names.contains(name));
            if vertices == names.len() && is_an_edge {
                source.note_at(top.number, AS_EDGE);
            }
            vertices == names.len() && !is_an_edge
        }
        _ => false,
    };
    are_counts.then(|| table.lines.remove(0))
}

/// Whether the first line counts the rows below it, which each give the next vertex and perhaps its neighbours.
fn counts_lists(table: &EdgeTable) -> bool {
    let [top, below @ ..] = &table.lines[..] else { return false };
    if !matches!(fields::numbers(top.text).as_deref(), Some(&([count] | [count, _])) if count == below.len())
    {
        return false;
    }
    // A dash may fill a row up.
    let rows = below.iter().map(|line| line.text.trim_end_matches([' ', '\t', ',', ';', '-']));
    let rows = rows.map(|text| fields::numbers(text).unwrap_or_default());
    let are_in_order = |first: usize| {
        let vertices = first..first + below.len();
        rows.clone().zip(vertices.clone()).all(|(row, vertex)| {
            row.first() == Some(&vertex) && row.iter().all(|other| vertices.contains(other))
        })
    };
    (are_in_order(0) || are_in_order(1)) && rows.clone().any(|row| row.len() != 2)
}
