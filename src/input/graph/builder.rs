//! Collects vertices and edges, within the limits.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use anyhow::Result;

use crate::input::Source;
use crate::input::limits::{MAX_EDGES, MAX_VERTICES};
use crate::scene::Graph;
use crate::text::{quoted, separated};

pub(super) struct Vertex {
    pub name: String,
    /// From the first line that names it to the last.
    pub lines: RangeInclusive<usize>,
    /// Whether it is written before its neighbours somewhere, and whether as a neighbour.
    pub sides: [bool; 2],
}

pub(super) struct Builder<'a> {
    pub source: &'a Source,
    /// In the order of first mention.
    pub vertices: Vec<Vertex>,
    places: HashMap<String, u32>,
    edges: Vec<(u32, u32)>,
    /// The file gives each edge a direction, as a matrix or an arrow does.
    pub is_directed: bool,
    /// The file gives each vertex a line, with its neighbours.
    pub has_lists: bool,
    /// The line and the vertex of the first self-loop.
    first_loop: Option<(usize, u32)>,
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
            first_loop: None,
        }
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.places.contains_key(name)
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
            && !self.source.text.contains(&format!("\"{name}\""))
        {
            return Err(self.source.error_at(
                line,
                format!(
                    "found {} where a vertex should be; if it is one, put it in quotes",
                    quoted(name)
                ),
            ));
        }
        if self.vertices.len() == MAX_VERTICES {
            return Err(self.source.error_at(
                line,
                format!(
                    "the graph has more than the limit of {} vertices",
                    separated(MAX_VERTICES)
                ),
            ));
        }
        let vertex = self.vertices.len() as u32;
        self.places.insert(name.into(), vertex);
        self.vertices.push(Vertex { name: name.into(), lines: line..=line, sides: [false; 2] });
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
            return Err(self.too_many_edges());
        }
        if a == b {
            self.first_loop.get_or_insert((line, a));
        }
        self.edges.push((a, b));
        Ok(())
    }

    /// Joins a vertex to each of its neighbours, of which there may be none.
    pub(super) fn join(&mut self, line: usize, name: &str, neighbours: &[&str]) -> Result<()> {
        self.join_through(line, name, &[], neighbours)
    }

    /// The names in the middle of a chain stand on neither side, since they could be weights.
    pub(super) fn join_through(
        &mut self,
        line: usize,
        name: &str,
        middle: &[&str],
        neighbours: &[&str],
    ) -> Result<()> {
        let mut vertex = self.vertex(line, name)?;
        self.vertices[vertex as usize].sides[0] |= !neighbours.is_empty();
        for next in middle {
            let next = self.vertex(line, next)?;
            self.edge(line, std::mem::replace(&mut vertex, next), next)?;
        }
        neighbours.iter().try_for_each(|other| {
            let other = self.vertex(line, other)?;
            self.vertices[other as usize].sides[1] = true;
            self.edge(line, vertex, other)
        })
    }

    fn too_many_edges(&self) -> anyhow::Error {
        self.source
            .error(format!("the graph has more than the limit of {} edges", separated(MAX_EDGES)))
    }

    pub(super) fn refuse_one_way_edges(&self) -> Result<()> {
        let edges = || self.edges.iter().copied().filter(|_| self.is_directed);
        let all: HashSet<_> = edges().collect();
        let Some((a, b)) = edges().find(|&(a, b)| !all.contains(&(b, a))) else { return Ok(()) };
        let [from, to] = [a, b].map(|end| quoted(&self.vertices[end as usize].name));
        Err(self.source.error(format!(
            "an edge leads from {from} to {to} and none back, but this problem needs an undirected graph; give each edge both ways, or write it as \"a -- b\""
        )))
    }

    pub(super) fn finish(mut self) -> Result<Graph> {
        if self.vertices.is_empty() {
            return Err(self.source.error("found no graph; expected DIMACS, DOT, a matrix, or lines such as \"a b\" or \"a: b c\""));
        }
        let mut names =
            Vec::from_iter(self.vertices.drain(..).map(|vertex| vertex.name).zip(0_u32..));
        if let Some((line, vertex)) = self.first_loop {
            let others = self.edges.iter().any(|&(a, b)| a == b && a != vertex);
            let more = if others { ", and those at other vertices" } else { "" };
            self.source.warn_at(
                line,
                format!(
                    "skipped the self-loop at vertex {}{more}",
                    quoted(&names[vertex as usize].0)
                ),
            );
        }
        if names.iter().all(|(name, _)| name.parse::<i128>().is_ok()) {
            names.sort_by_cached_key(|(name, _)| name.parse::<i128>().ok());
        }
        let mut places = vec![0; names.len()];
        for (place, (_, vertex)) in (0..).zip(&names) {
            places[*vertex as usize] = place;
        }
        let edges = self.edges.iter().map(|&(a, b)| (places[a as usize], places[b as usize]));
        let graph = Graph::new(names.into_iter().map(|(name, _)| name).collect(), edges);
        if (0..graph.vertex_count()).map(|vertex| graph.neighbours(vertex).len()).sum::<usize>()
            > 2 * MAX_EDGES
        {
            return Err(self.too_many_edges());
        }
        Ok(graph)
    }
}
