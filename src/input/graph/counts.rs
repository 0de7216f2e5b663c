//! The numbers of vertices and edges that may stand above a list.

use std::collections::HashSet;

use anyhow::{Error, Result};

use super::builder::Vertex;
use super::sheet::SAMPLE;
use super::{Builder, EdgeTable, arrows, table};
use crate::input::Source;
use crate::input::source::NumberedLine;

const AS_COUNTS: &str =
    "took this line for the size of the graph; if it holds vertices, move it to the end";
const AS_EDGE: &str = "took this line for an edge; if it is the size of the graph, check that no edge is missing, and put # before it";
const AS_VERTEX: &str =
    "took this line for a vertex; if it is the size of the graph, put # before it";

pub(super) struct Counts {
    line: usize,
    vertices: usize,
    edges: Option<usize>,
}

impl Counts {
    /// Takes `VERTICES`, `VERTICES EDGES` or Matrix Market's `ROWS COLUMNS ENTRIES` out of the table.
    pub(super) fn take(source: &Source, table: &mut EdgeTable) -> Option<Self> {
        let numbers = |at: usize| table.lines.get(at).and_then(|line| table::numbers(line.text));
        // Edges have two numbers, and perhaps a weight.
        let are_all_edges = |from: usize| {
            let mut rows = (from..table.lines.len().min(SAMPLE)).map_while(numbers);
            rows.all(|row| (2..=3).contains(&row.len()))
        };
        let (line, below) = (table.lines.first()?.number, table.lines.len() - 1);
        // A lone number may also be the first vertex of some lists, without neighbours.
        let counts_edges = |vertices: usize, edges: usize| match edges {
            0 | 1 => edges == below - 1,
            _ => are_all_edges(2) || vertices == below - 1,
        };
        let (vertices, edges, lines) = match (&numbers(0)?[..], numbers(1).as_deref()) {
            (&[rows, columns, entries], _)
                if rows == columns && source.text.starts_with("%%MatrixMarket") =>
            {
                (rows, Some(entries), 1)
            }
            (&[vertices], Some(&[edges])) if counts_edges(vertices, edges) => {
                (vertices, Some(edges), 2)
            }
            (&[0], _) => return None,
            (&[first], Some(&[next, ..]))
                if first < next && first != below && !are_all_edges(1) =>
            {
                if first > 1 {
                    source.note_at(line, AS_VERTEX);
                }
                return None;
            }
            (&[vertices], _) => (vertices, None, 1),
            // A third may be the number of colours.
            (&[vertices, edges] | &[vertices, edges, _], _)
                if decide_on_pair(source, table, vertices, edges) =>
            {
                (vertices, Some(edges), 1)
            }
            _ => return None,
        };
        table.lines.drain(..lines);
        Some(Self { line, vertices, edges })
    }

    /// Holds numbered edges to the counts, and adds the vertices that none of them names.
    pub(super) fn enforce(&self, graph: &mut Builder) -> Result<()> {
        let number = |vertex: &Vertex| Some((*vertex.lines.start(), vertex.name.parse().ok()?));
        let numbers = graph.vertices.iter().map(number);
        let found = graph.vertices.len();
        // Rooms 101 and 102 have numbers of their own.
        let are_own = |numbers: &Vec<(usize, usize)>| {
            found == self.vertices && numbers.iter().all(|&(_, number)| number > found)
        };
        let Some(numbers) = numbers.collect::<Option<Vec<_>>>().filter(|numbers| !are_own(numbers))
        else {
            self.compare(graph);
            return Ok(());
        };
        let follow = graph.edges.len();
        if let Some(promised) = self.edges.filter(|&promised| promised != follow) {
            return Err(broken_promise(graph.source, self.line, promised, follow));
        }
        let first = first_number(graph.source, self.line, self.vertices, numbers.iter().copied())?;
        let known = HashSet::<usize>::from_iter(numbers.iter().map(|&(_, number)| number));
        let mut missing = (first..).take(self.vertices).filter(|number| !known.contains(number));
        missing.try_for_each(|number| graph.vertex(self.line, &number.to_string()).map(drop))
    }

    /// Only notes a difference, since other rows may leave a vertex out or give an edge twice.
    pub(super) fn compare(&self, graph: &Builder) {
        let (vertices, edges) = (graph.vertices.len(), graph.edges.len());
        let found = match self.edges {
            _ if vertices != self.vertices => format!("{vertices} vertices"),
            Some(promised) if promised != edges && Some(edges) != promised.checked_mul(2) => {
                format!("{edges} edges")
            }
            _ => return,
        };
        graph.source.note_at(self.line, format!(
            "passed over this line as a count, and found {found}; if it holds vertices, move it to the end"
        ));
    }
}

pub(super) fn broken_promise(source: &Source, line: usize, promised: usize, found: usize) -> Error {
    let hint = if found < promised { "; is the file cut short?" } else { "" };
    source.error_at(line, format!("{promised} edges are promised, but {found} follow{hint}"))
}

/// The `count` vertices that a line promises are numbered from 0 if an edge uses 0, and else from 1.
/// The `ends` of the edges are pairs of a line and a vertex.
pub(super) fn first_number(
    source: &Source,
    line: usize,
    count: usize,
    mut ends: impl Iterator<Item = (usize, usize)> + Clone,
) -> Result<usize> {
    let first = usize::from(ends.clone().all(|(_, number)| number > 0));
    match ends.find(|(_, number)| number - first >= count) {
        Some((at, number)) => Err(source.error_at(at, format!(
            "found vertex {number}, but line {line} gives {count} vertices, numbered from {first}"
        ))),
        None => Ok(first),
    }
}

/// Says whether two numbers on the first line are counts rather than an edge, with a note if they could be either.
fn decide_on_pair(source: &Source, table: &EdgeTable, vertices: usize, edges: usize) -> bool {
    let (top, below) = (table.lines[0], &table.lines[1..]);
    if arrows::are_usual(&below[..below.len().min(SAMPLE)]) {
        return true;
    }
    let widths = || table.rows(below).map(|(_, row)| row.len());
    let are_lists = || {
        vertices == below.len()
            && widths().any(|width| width > 2)
            && widths().any(|width| width != 3)
    };
    // A vertex without edges may have a line of its own.
    let is_an_edge =
        |line: &&NumberedLine| line.text.trim().contains([' ', '\t', ',', ';', '|', '-']);
    let agrees =
        edges == below.len() || edges == below.iter().filter(is_an_edge).count() || are_lists();
    let words = |text| {
        str::split(text, |symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty())
    };
    let ends = || below.iter().flat_map(|line| words(line.text).take(2));
    let fits = || ends().all(|name| name.parse().is_ok_and(|number: usize| number <= vertices));
    if !agrees && (!(3..edges).contains(&below.len()) || !fits()) {
        return false;
    }
    let count_names = || HashSet::<&str>::from_iter(ends()).len();
    let widen = |(lowest, highest): (usize, usize), name: &str| {
        name.parse().ok().map(|number: usize| (number.min(lowest), number.max(highest)))
    };
    let Some((lowest, highest)) = ends().try_fold((usize::MAX, 0), widen) else {
        // Among words, it may be an edge only if the graph has these numbers too.
        let is_named = ends().any(|name| [Ok(vertices), Ok(edges)].contains(&name.parse()));
        let is_a_row = is_named && table.delimiter.is_none_or(|mark| top.text.contains(mark));
        if agrees && is_named && (!is_a_row || count_names() <= vertices) {
            source.note_at(top.number, if is_a_row { AS_EDGE } else { AS_COUNTS });
        }
        return agrees && !is_a_row;
    };
    let are_counts = if highest.saturating_add((lowest == 0).into()) <= vertices {
        // One more than the highest may be the next vertex.
        agrees || edges > highest.saturating_add(1).max(vertices)
    } else {
        // The vertices may have numbers of their own.
        agrees && lowest > vertices && count_names() == vertices
    };
    let has_a_third = table.fields(top.text).len() > 2;
    let are_counts =
        are_counts && (!has_a_third || edges >= vertices && widths().all(|width| width == 2));
    if are_counts && (edges <= highest || has_a_third) {
        source.note_at(top.number, AS_COUNTS);
    } else if !are_counts && count_names() <= vertices {
        source.note_at(top.number, AS_EDGE);
    }
    are_counts
}
