//! The graph itself, which a program may print before its answers, under any label or none.

use std::collections::HashSet;
use std::ops::Range;

use crate::input::PrintedRow;
use crate::scene::Graph;

/// The places of its rows, if the first rows of numbers are its matrix or its edges.
pub(super) fn rows(graph: &Graph, rows: &[PrintedRow]) -> Option<Range<usize>> {
    let has_numbers =
        |row: &PrintedRow| row.words.len() > 1 && (row.numbers().is_some() || ends(row).is_some());
    let start = rows.iter().position(has_numbers)?;
    let (count, edges) = (graph.vertex_count(), graph.edges().count());
    let first = |height: usize| rows[start..].get(..height);
    // The two rows of a smaller matrix are its two colourings as well.
    if count > 2 && first(count).is_some_and(|rows| is_the_matrix(graph, rows)) {
        return Some(start..start + count);
    }
    // The colours of a path may start as its edges do, but they go on to one more vertex.
    let vertices = rows[start..].iter().take(edges + 1).filter_map(ends).map(|[vertex, _]| vertex);
    let goes_on = HashSet::<&str>::from_iter(vertices).len() > edges;
    (edges > 1 && !goes_on && first(edges).is_some_and(|rows| are_the_edges(graph, rows)))
        .then_some(start..start + edges)
}

fn is_the_matrix(graph: &Graph, rows: &[PrintedRow]) -> bool {
    rows.iter().enumerate().all(|(vertex, row)| {
        let ones = (0..row.words.len()).filter(|&other| row.words[other] == "1");
        let are_bits = row.words.iter().all(|word| word == "0" || word == "1");
        are_bits && row.words.len() == rows.len() && ones.eq(graph.neighbours(vertex))
    })
}

/// Each once, in any order and either way round.
fn are_the_edges(graph: &Graph, rows: &[PrintedRow]) -> bool {
    let pairs = HashSet::<[&str; 2]>::from_iter(rows.iter().filter_map(ends));
    graph.edges().all(|(a, b)| {
        let [a, b] = [a, b].map(|vertex| graph.name(vertex));
        pairs.contains(&[a, b]) || pairs.contains(&[b, a])
    })
}

/// Of `0 1`, `0 -> 1` or `0 - 1`.
fn ends(row: &PrintedRow) -> Option<[&str; 2]> {
    let numbers =
        row.words.iter().map(String::as_str).filter(|word| !word.trim_matches('-').is_empty());
    let ends = <[&str; 2]>::try_from(Vec::from_iter(numbers)).ok();
    ends.filter(|ends| ends.iter().all(|end| end.parse::<usize>().is_ok()))
}
