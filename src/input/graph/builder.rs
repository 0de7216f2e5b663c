//! Collects vertices and edges, within the limits.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use anyhow::Result;

use crate::input::Source;
use crate::input::limits::{MAX_EDGES, MAX_VERTICES};
use crate::scene::Graph;
use crate::text::{listed, quoted, separated};

/// A note names so many neighbours.
const MOST_SHOWN: usize = 5;

pub(super) struct Vertex {
    pub name: String,
    /// From the first line that names it to the last.
    pub lines: RangeInclusive<usize>,
    /// It stands before its neighbours, or alone.
    pub has_a_row: bool,
}

pub(super) struct Edge {
    pub line: usize,
    pub ends: [u32; 2],
}

pub(super) struct Builder<'a> {
    pub source: &'a Source,
    /// In the order of first mention.
    pub vertices: Vec<Vertex>,
    places: HashMap<String, u32>,
    pub edges: Vec<Edge>,
    /// The file gives each edge a direction, as a matrix or an arrow does.
    pub is_directed: bool,
    /// The file gives each vertex a line, with its neighbours.
    pub has_lists: bool,
}

impl<'a> Builder<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        Self {
            source,
            vertices: Vec::new(),
            places: HashMap::new(),
            edges: Vec::new(),
            is_directed: false,
            has_lists: false,
        }
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.places.contains_key(name)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.vertices.iter().map(|vertex| vertex.name.as_str())
    }

    pub(super) fn name(&self, vertex: u32) -> &str {
        &self.vertices[vertex as usize].name
    }

    /// Whether the text has it in quotes, so that it is meant as a name however odd it is.
    pub(super) fn is_quoted(&self, name: &str) -> bool {
        ['"', '\''].iter().any(|quote| self.source.text.contains(&format!("{quote}{name}{quote}")))
    }

    fn quoted_name(&self, vertex: u32) -> String {
        quoted(self.name(vertex))
    }

    pub(super) fn vertex(&mut self, line: usize, name: &str) -> Result<u32> {
        if let Some(&vertex) = self.places.get(name) {
            let lines = &mut self.vertices[vertex as usize].lines;
            *lines = line.min(*lines.start())..=line.max(*lines.end());
            return Ok(vertex);
        }
        if name.is_empty() {
            return Err(self.source.error_at(line, "a vertex has an empty name"));
        }
        if ["{", "}", "|", "--", "->", "<-", "<->", "←", "→", "↔"].contains(&name)
            && !self.is_quoted(name)
        {
            let advice = "if it is one, put it in quotes";
            let cause = format!("found {} where a vertex should be; {advice}", quoted(name));
            return Err(self.source.error_at(line, cause));
        }
        if self.vertices.len() == MAX_VERTICES {
            return Err(self.source.error_at(line, too_many(MAX_VERTICES, "vertices")));
        }
        let vertex = self.vertices.len() as u32;
        self.places.insert(name.into(), vertex);
        self.vertices.push(Vertex { name: name.into(), lines: line..=line, has_a_row: false });
        Ok(vertex)
    }

    /// Adds the vertices that a count promises, so that those without edges are not lost.
    pub(super) fn numbered(&mut self, line: usize, first: usize, count: usize) -> Result<()> {
        (first..)
            .take(count)
            .try_for_each(|number| self.vertex(line, &number.to_string()).map(drop))
    }

    pub(super) fn edge(&mut self, line: usize, a: u32, b: u32) -> Result<()> {
        // Many files list each edge in both directions.
        if self.edges.len() == 2 * MAX_EDGES {
            return Err(self.source.error(too_many(MAX_EDGES, "edges")));
        }
        self.edges.push(Edge { line, ends: [a, b] });
        Ok(())
    }

    /// Joins a vertex to each of its neighbours, of which there may be none.
    pub(super) fn join(&mut self, line: usize, name: &str, neighbours: &[&str]) -> Result<()> {
        let vertex = self.vertex(line, name)?;
        self.vertices[vertex as usize].has_a_row = true;
        neighbours.iter().try_for_each(|other| {
            let other = self.vertex(line, other)?;
            self.edge(line, vertex, other)
        })
    }

    /// Shows how a line was read, where it could have been read in another way.
    pub(super) fn note_reading(&self, line: usize, advice: &str) {
        let mut edges = self.edges.iter().filter(|edge| edge.line == line).peekable();
        let reading = match edges.peek().map(|edge| edge.ends[0]) {
            Some(head) => {
                let others = edges.filter(|edge| edge.ends[0] == head).zip(0..=MOST_SHOWN);
                let shown = others.map(|(edge, at)| {
                    if at < MOST_SHOWN { self.quoted_name(edge.ends[1]) } else { "more".into() }
                });
                format!("to join {} to {}", self.quoted_name(head), listed(shown))
            }
            None => "for a vertex without edges".into(),
        };
        self.source.note_at(line, format!("took this line {reading}; {advice}"));
    }

    /// The first that is not given from its other end too.
    pub(super) fn one_way_edge(&self) -> Option<[u32; 2]> {
        let edges = || self.edges.iter().map(|edge| edge.ends);
        let all: HashSet<_> = edges().collect();
        edges().find(|&[a, b]| !all.contains(&[b, a]))
    }

    pub(super) fn refuse_one_way_edges(&self) -> Result<()> {
        let Some(ends) = self.is_directed.then(|| self.one_way_edge()).flatten() else {
            return Ok(());
        };
        let [from, to] = ends.map(|end| self.quoted_name(end));
        Err(self.source.error(format!(
            "an edge leads from {from} to {to} and none back, but this problem needs an undirected graph; give each edge both ways, or write it as \"a -- b\""
        )))
    }

    pub(super) fn finish(mut self) -> Result<Graph> {
        if self.vertices.is_empty() {
            return Err(self.source.error("found no graph; expected DIMACS, DOT, a matrix, or lines such as \"a b\" or \"a: b c\""));
        }
        let mut loops = self.edges.iter().filter(|edge| edge.ends[0] == edge.ends[1]);
        if let Some(Edge { line, ends }) = loops.next() {
            let has_others = loops.any(|other| other.ends != *ends);
            let more = if has_others { ", and those at other vertices" } else { "" };
            let name = self.quoted_name(ends[0]);
            self.source.warn_at(*line, format!("skipped the self-loop at vertex {name}{more}"));
        }
        let mut names =
            Vec::from_iter(self.vertices.drain(..).map(|vertex| vertex.name).zip(0_u32..));
        if names.iter().all(|(name, _)| name.parse::<i128>().is_ok()) {
            names.sort_by_cached_key(|(name, _)| name.parse::<i128>().ok());
        }
        let mut places = vec![0; names.len()];
        for (place, (_, vertex)) in (0..).zip(&names) {
            places[*vertex as usize] = place;
        }
        let edges = self.edges.iter().map(|edge| edge.ends.map(|end| places[end as usize]).into());
        let graph = Graph::new(names.into_iter().map(|(name, _)| name).collect(), edges);
        if (0..graph.vertex_count()).map(|vertex| graph.neighbours(vertex).len()).sum::<usize>()
            > 2 * MAX_EDGES
        {
            return Err(self.source.error(too_many(MAX_EDGES, "edges")));
        }
        Ok(graph)
    }
}

fn too_many(limit: usize, things: &str) -> String {
    format!("the graph has more than the limit of {} {things}", separated(limit))
}
