//! The numbers of vertices and edges that may stand above a list.

use std::collections::{BTreeSet, HashSet};

use anyhow::Result;

use super::{Builder, EdgeTable, table};
use crate::input::Source;
use crate::input::source::NumberedLine;

pub(super) struct Counts {
    pub line: usize,
    pub vertices: usize,
    pub edges: Option<usize>,
}

impl Counts {
    /// Takes `VERTICES`, `VERTICES EDGES` or Matrix Market's `ROWS COLUMNS ENTRIES` out of the table.
    pub(super) fn take(source: &Source, table: &mut EdgeTable) -> Option<Self> {
        let numbers = |at: usize| table.lines.get(at).and_then(|line| table::numbers(line.text));
        let line = table.lines.first()?.number;
        let (vertices, edges, lines) = match (&numbers(0)?[..], numbers(1).as_deref()) {
            (&[rows, columns, entries], _)
                if rows == columns && source.text.starts_with("%%MatrixMarket") =>
            {
                (rows, Some(entries), 1)
            }
            (&[vertices], Some(&[edges])) if numbers(2).is_some_and(|row| row.len() > 1) => {
                // The second line may be the first vertex, without neighbours.
                let are_lists = vertices == table.lines.len() - 1 && edges < 2;
                if are_lists { (vertices, None, 1) } else { (vertices, Some(edges), 2) }
            }
            (&[vertices @ 1..=usize::MAX], _) => (vertices, None, 1),
            (&[vertices, edges], _) if are_counts(source, table, vertices, edges) => {
                (vertices, Some(edges), 1)
            }
            _ => return None,
        };
        table.lines.drain(..lines);
        Some(Self { line, vertices, edges })
    }

    /// Holds the graph to the counts, and adds the numbered vertices that no row names.
    pub(super) fn check(&self, graph: &mut Builder) -> Result<()> {
        let found = graph.edges.len();
        // Lists of neighbours give each edge twice.
        let is_kept = |promised| promised == found || graph.has_lists && promised == found / 2;
        if let Some(promised) = self.edges.filter(|&promised| !is_kept(promised)) {
            let cause = format!(
                "{promised} edges are promised, but {found} follow; is the file cut short?"
            );
            return Err(graph.source.error_at(self.line, cause));
        }
        let numbers = graph
            .vertices
            .iter()
            .map(|vertex| Some((*vertex.lines.start(), vertex.name.parse().ok()?)));
        let numbers: Option<Vec<(usize, usize)>> = numbers.collect();
        let found = graph.vertices.len();
        // Rooms 101 and 102 have numbers of their own.
        let are_own = |numbers: &Vec<_>| {
            found == self.vertices && numbers.iter().all(|&(_, number)| number > found)
        };
        if let Some(numbers) = numbers.filter(|numbers| !are_own(numbers)) {
            let first = self.first_number(graph.source, numbers.iter().copied())?;
            let known = HashSet::<usize>::from_iter(numbers.iter().map(|&(_, number)| number));
            for number in (first..).take(self.vertices).filter(|number| !known.contains(number)) {
                graph.vertex(self.line, &number.to_string())?;
            }
        } else if found != self.vertices {
            graph.source.note_at(self.line, format!(
                "passed over this line as a count, and found {found} vertices; if it holds some, move it to the end"
            ));
        }
        Ok(())
    }

    /// Vertices are numbered from 0 if an edge uses 0, and else from 1. Each comes after its line.
    pub(super) fn first_number(
        &self,
        source: &Source,
        mut vertices: impl Iterator<Item = (usize, usize)> + Clone,
    ) -> Result<usize> {
        let Self { line, vertices: count, .. } = *self;
        let first = usize::from(vertices.clone().all(|(_, number)| number > 0));
        match vertices.find(|(_, number)| number - first >= count) {
            Some((at, number)) => Err(source.error_at(at, format!(
                "found vertex {number}, but line {line} gives {count} vertices, numbered from {first}"
            ))),
            None => Ok(first),
        }
    }
}

/// Whether two numbers on the first line agree with the rows below, rather than being an edge like them.
fn are_counts(source: &Source, table: &EdgeTable, vertices: usize, edges: usize) -> bool {
    let (line, below) = (table.lines[0].number, &table.lines[1..]);
    let names_in = |line: &NumberedLine<'_>| table.fields(line.text).len();
    let are_lists = || {
        below.iter().map(names_in).sum::<usize>()
            == edges.saturating_mul(2).saturating_add(vertices)
    };
    let agrees = edges == below.len() || vertices == below.len() && are_lists();
    let may_be_cut_short = below.len() > 2 && edges > vertices.max(below.len());
    if !agrees && !may_be_cut_short {
        return false;
    }
    let words = |text| str::split(text, |symbol: char| !symbol.is_alphanumeric());
    let ends =
        below.iter().flat_map(|line| words(line.text).filter(|word| !word.is_empty()).take(2));
    let names = HashSet::<&str>::from_iter(ends);
    let numbers = BTreeSet::from_iter(names.iter().filter_map(|name| name.parse::<usize>().ok()));
    let highest = numbers.last().copied().unwrap_or(0);
    let are_counts = if numbers.len() < names.len() {
        agrees && !numbers.contains(&vertices) && !numbers.contains(&edges)
    } else if highest.saturating_add(numbers.contains(&0).into()) <= vertices {
        agrees || edges > highest.saturating_add(1)
    } else {
        agrees && names.len() == vertices && numbers.first() > Some(&vertices)
    };
    if are_counts && edges <= highest {
        source.note_at(
            line,
            "took this line for the size of the graph; if it holds vertices, move it to the end",
        );
    } else if !are_counts && agrees && names.len() <= vertices {
        source.note_at(
            line,
            "took this line for an edge; if it is the size of the graph, put # before it",
        );
    }
    are_counts
}
