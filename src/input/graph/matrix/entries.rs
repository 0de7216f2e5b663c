//! A square of entries: what it looks like, and the graph that it holds.

use std::collections::HashSet;

use anyhow::Result;

use super::Row;
use crate::input::graph::Builder;
use crate::input::graph::cell::{is_bit, is_edge, is_marked_edge};
use crate::text::quoted;

/// What stands all down the diagonal, from the least like a matrix to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Diagonal {
    Mixed,
    Loops,
    Empty,
    NoEdge,
}

/// As many columns as there are rows, from the column `left` on.
#[derive(Clone, Copy)]
pub(super) struct Entries<'r> {
    pub rows: &'r [Row<'r>],
    pub left: usize,
}

impl<'r> Entries<'r> {
    pub(super) fn side(self) -> usize {
        self.rows.len()
    }

    pub(super) fn at(self, a: usize, b: usize) -> &'r str {
        self.rows[a].cell(self.left + b)
    }

    /// Each with its row and column. A short row has fewer.
    pub(super) fn all(self) -> impl Iterator<Item = (usize, usize, &'r str)> {
        self.rows.iter().enumerate().flat_map(move |(a, row)| {
            let cells = row.cells.iter().skip(self.left).take(self.side());
            cells.enumerate().map(move |(b, &cell)| (a, b, cell))
        })
    }

    pub(super) fn is_full(self) -> bool {
        self.all().filter(|(.., cell)| !cell.is_empty()).count() == self.side().pow(2)
    }

    pub(super) fn is_binary(self) -> bool {
        self.is_full() && self.all().all(|(.., cell)| is_bit(cell))
    }

    pub(super) fn has_edges(self) -> bool {
        self.all().any(|(a, b, cell)| a != b && is_marked_edge(cell) == Some(true))
    }

    pub(super) fn is_symmetric(self) -> bool {
        self.all().all(|(a, b, cell)| cell == self.at(b, a))
    }

    pub(super) fn diagonal(self) -> Diagonal {
        let mark = self.at(0, 0);
        let all = |is_like: &dyn Fn(&str) -> bool| (0..self.side()).all(|a| is_like(self.at(a, a)));
        if all(&str::is_empty) {
            Diagonal::Empty
        } else if all(&|cell| !cell.is_empty() && is_marked_edge(cell) == Some(false)) {
            Diagonal::NoEdge
        } else if all(&|cell| cell == mark) {
            Diagonal::Loops
        } else {
            Diagonal::Mixed
        }
    }

    /// As programs hold a matrix: 0 and 1, or numbers that give each edge both ways round a diagonal of none.
    pub(super) fn is_plain(self) -> bool {
        let is_mutual = |(a, b, cell)| {
            is_edge(cell).is_some_and(|says| is_edge(self.at(b, a)) == Some(says && a != b))
        };
        // `0 1` and `2 0` are two edges.
        let is_even = || self.side() > 2 || self.is_symmetric();
        self.is_binary() || self.is_full() && self.all().all(is_mutual) && is_even()
    }

    /// Without names, the vertices count from 0.
    pub(super) fn add(self, names: Option<&[&str]>, graph: &mut Builder) -> Result<()> {
        let (source, top) = (graph.source, self.rows[0].line);
        match names {
            Some(names) if !are_distinct(names) => {
                return Err(source.error_at(top, "two vertices of this matrix have one name"));
            }
            Some(names) => names.iter().try_for_each(|name| graph.vertex(top, name).map(drop))?,
            None => graph.numbered(top, 0, self.side())?,
        }
        graph.is_directed = true;
        let edges = || self.all().filter(|(.., cell)| is_marked_edge(cell) == Some(true));
        // An x on the diagonal crosses a cell out, and so it does elsewhere if something else marks the edges.
        let cross = Some(self.at(0, 0))
            .filter(|mark| self.diagonal() == Diagonal::Loops && is_edge(mark).is_none());
        let has_others = edges().any(|(.., cell)| Some(cell) != cross);
        for (a, b, cell) in edges() {
            if Some(cell) != cross || a != b && !has_others {
                graph.edge(self.rows[a].line, a as u32, b as u32)?;
            } else if a != b {
                source.note(format!(
                    "took {} for no edge, as on the diagonal; if it marks one, put - on the diagonal",
                    quoted(cell)
                ));
            }
        }
        self.note_stand_in(graph);
        Ok(())
    }

    /// Programs write -1 or 999 for no edge, and then every two vertices seem to be joined.
    fn note_stand_in(self, graph: &Builder) {
        let says_edge = |a: usize, b: usize| is_marked_edge(self.at(a, b)) == Some(true);
        if !(0..self.side()).all(|a| (0..a).all(|b| says_edge(a, b) || says_edge(b, a))) {
            return;
        }
        let stands_out = |cell: &str| {
            let is_round = cell.len() > 1 && cell.trim_matches('9').is_empty()
                || cell.len() > 2 && cell.trim_end_matches('0') == "1";
            is_round || cell.parse().is_ok_and(|weight: f64| weight == -1.0 || weight >= 1e9)
        };
        let mut weights = self.all().filter(|&(a, b, _)| a != b && says_edge(a, b));
        if let Some((a, _, cell)) = weights.find(|(.., cell)| stands_out(cell)) {
            graph.source.note_at(self.rows[a].line, format!(
                "took {} for the weight of an edge; if it stands for no edge, write 0 in its place",
                quoted(cell)
            ));
        }
    }
}

pub(super) fn are_distinct(names: &[&str]) -> bool {
    HashSet::<&&str>::from_iter(names).len() == names.len()
}
