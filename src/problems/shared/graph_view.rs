//! A graph in a picture: all of it where that stays clear, and else one vertex among its neighbours.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::Result;

use crate::input::{Notes, Source};
use crate::scene::{
    Cell, Edge, Graph, Mark, Network, Point, Spot, Vertex, Window, lay_out, on_circle,
};
use crate::text::{composed, listed, printable};

/// The squares of a window that a vertex needs, with its name and the space around it.
const ROOM_FOR_A_VERTEX: usize = 24;
const ROOM_FOR_AN_EDGE: usize = 13;
/// What fits in this much is shown whole in any window, if need be in miniature.
const LEAST_ROOM: usize = 12 * ROOM_FOR_A_VERTEX;
/// Larger graphs are clear in no window, and too slow to lay out.
const MOST_VERTICES: usize = 40;
const MOST_EDGES: usize = 90;
/// How far out the neighbours stand when their own neighbours stand round them.
const INNER_RING: f32 = 0.5;

/// The vertices in view with their places, and the edges between positions in that list.
type View = (Vec<(usize, Point)>, Vec<(usize, usize)>);

/// What a problem shows on the graph at one step.
pub(crate) trait GraphState {
    /// The vertex to keep in view.
    fn focus(&self) -> Option<usize>;

    /// Where not all neighbours fit, those of the lowest rank show.
    fn rank(&self, vertex: usize) -> impl Ord;

    fn cell(&self, vertex: usize) -> Cell;

    fn edge(&self, ends: [usize; 2]) -> Mark;
}

pub(crate) struct GraphView {
    /// That of its file.
    pub(crate) name: String,
    pub(crate) graph: Arc<Graph>,
    /// Worked out when someone first looks at the whole graph.
    layout: OnceLock<Vec<Point>>,
}

impl From<Graph> for GraphView {
    fn from(graph: Graph) -> Self {
        Self { name: String::new(), graph: graph.into(), layout: OnceLock::new() }
    }
}

impl GraphView {
    pub(crate) fn read(
        source: &Source,
        notes: &mut Notes,
        reader: fn(&Source) -> Result<Graph>,
    ) -> Result<Self> {
        let name =
            printable(&Path::new(&source.name).file_name().unwrap_or_default().to_string_lossy());
        Ok(Self { name, ..source.parse(notes, reader)?.into() })
    }

    pub(crate) fn short_name(&self, vertex: usize) -> String {
        printable(self.graph.name(vertex))
    }

    /// The order of the vertices, as a sentence.
    pub(crate) fn order(&self) -> String {
        let names = (0..self.graph.vertex_count()).map(|vertex| self.short_name(vertex));
        format!("In their natural order, the vertices are {}.", listed(names))
    }

    /// A vertex within a sentence.
    pub(crate) fn phrase(&self, vertex: usize) -> String {
        let name = self.short_name(vertex);
        if name.starts_with(char::is_uppercase) { name } else { format!("vertex {name}") }
    }

    /// The vertex that someone points at.
    pub(crate) fn vertex_at(&self, spot: Spot) -> Option<usize> {
        spot.index().filter(|&vertex| vertex < self.graph.vertex_count())
    }

    /// Letter case matters only where it tells two vertices apart.
    pub(crate) fn vertex_named(&self, name: &str) -> Option<usize> {
        let graph = &self.graph;
        let only = |matches: &dyn Fn(&str) -> bool| {
            let mut vertices =
                (0..graph.vertex_count()).filter(|&vertex| matches(graph.name(vertex)));
            vertices.next().filter(|_| vertices.next().is_none())
        };
        let name = composed(name);
        only(&|other| other == name)
            .or_else(|| only(&|other| other.to_lowercase() == name.to_lowercase()))
    }

    pub(crate) fn network(&self, state: &impl GraphState, window: Window) -> Network {
        let (graph, room) = (&*self.graph, window.size.area().max(LEAST_ROOM));
        let fits = graph.vertex_count() <= MOST_VERTICES.min(room / ROOM_FOR_A_VERTEX)
            && graph.edges().nth(MOST_EDGES.min(room / ROOM_FOR_AN_EDGE)).is_none();
        let (shown, ends): View = if fits {
            (
                self.layout.get_or_init(|| lay_out(graph)).iter().copied().enumerate().collect(),
                graph.edges().collect(),
            )
        } else {
            surroundings(graph, state, window)
        };
        let edge = |ends: (usize, usize)| Edge {
            ends,
            mark: state.edge([shown[ends.0].0, shown[ends.1].0]),
        };
        let node = |&(vertex, position): &(usize, Point)| Vertex {
            vertex,
            name: self.short_name(vertex),
            position,
            cell: state.cell(vertex),
        };
        Network {
            nodes: shown.iter().map(node).collect(),
            edges: ends.into_iter().map(edge).collect(),
            hidden: graph.vertex_count() - shown.len(),
        }
    }
}

/// The vertex that matters now, round it as many neighbours as fit, and if they are few, theirs.
fn surroundings(graph: &Graph, state: &impl GraphState, window: Window) -> View {
    let room = (window.size.rows.min(window.size.cols) * 2 / 3).clamp(2, MOST_VERTICES / 2);
    let centre = window.cursor.and_then(Spot::index).or(state.focus());
    let centre = centre.filter(|&vertex| vertex < graph.vertex_count()).unwrap_or(0);
    let mut ring: Vec<_> = graph.neighbours(centre).collect();
    ring.sort_by_key(|&other| state.rank(other));
    ring.truncate(room);
    ring.sort_unstable();

    let branches = if 3 * ring.len() <= room { room / ring.len().max(2) } else { 0 };
    let radius = if branches > 0 { INNER_RING } else { 1.0 };
    let (mut shown, mut edges) = (vec![(centre, (0.5, 0.5))], Vec::new());
    for (place, &neighbour) in ring.iter().enumerate() {
        let turn = |offset: f32| (place as f32 + offset) / ring.len() as f32;
        let (x, y) = on_circle(turn(0.0));
        let parent = shown.len();
        shown.push((neighbour, (0.5 + (x - 0.5) * radius, 0.5 + (y - 0.5) * radius)));
        edges.push((0, parent));

        let is_new = |other: &usize| {
            !ring.contains(other) && shown.iter().all(|(vertex, _)| vertex != other)
        };
        let beyond: Vec<_> = graph.neighbours(neighbour).filter(is_new).take(branches).collect();
        for (branch, &vertex) in beyond.iter().enumerate() {
            edges.push((parent, shown.len()));
            let spread =
                (branch as f32 - (beyond.len() - 1) as f32 / 2.0) * ring.len() as f32 / room as f32;
            shown.push((vertex, on_circle(turn(spread))));
        }
    }
    (shown, edges)
}
