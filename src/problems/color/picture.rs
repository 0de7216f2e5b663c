//! The graph: all of it where that stays clear, and else the current vertex among its neighbours.

use super::rules::Coloring;
use crate::problems::shared::csp::Moment;
use crate::scene::{
    Cell, Edge, Graph, Ground, Mark, Network, Point, Spot, Vertex, Window, lay_out, on_circle,
};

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

pub(super) fn network(rules: &Coloring, moment: &Moment, window: Window) -> Network {
    let (graph, room) = (&rules.graph, window.size.area().max(LEAST_ROOM));
    let fits = graph.vertex_count() <= MOST_VERTICES.min(room / ROOM_FOR_A_VERTEX)
        && graph.edges().nth(MOST_EDGES.min(room / ROOM_FOR_AN_EDGE)).is_none();
    let (shown, ends): View = if fits {
        (
            rules.layout.get_or_init(|| lay_out(graph)).iter().copied().enumerate().collect(),
            graph.edges().collect(),
        )
    } else {
        surroundings(graph, moment, window)
    };
    let edge = |ends: (usize, usize)| Edge {
        ends,
        mark: edge_mark(moment, [shown[ends.0].0, shown[ends.1].0]),
    };
    let node = |&(vertex, position): &(usize, Point)| Vertex {
        vertex,
        name: rules.short_name(vertex),
        position,
        cell: cell(rules, moment, vertex),
    };
    Network {
        nodes: shown.iter().map(node).collect(),
        edges: ends.into_iter().map(edge).collect(),
        hidden: graph.vertex_count() - shown.len(),
    }
}

/// The vertex that matters now, round it as many neighbours as fit, and if they are few, theirs.
fn surroundings(graph: &Graph, moment: &Moment, window: Window) -> View {
    let room = (window.size.rows.min(window.size.cols) * 2 / 3).clamp(2, MOST_VERTICES / 2);
    let centre = window.cursor.and_then(Spot::index).or(moment.focus());
    let centre = centre.filter(|&vertex| vertex < graph.vertex_count()).unwrap_or(0);
    let mut ring: Vec<_> = graph.neighbours(centre).collect();
    // The culprit must show, and coloured neighbours say more than open ones.
    let culprit = moment.conflicts().first().map(|(_, culprit)| culprit.variable);
    ring.sort_by_key(|&other| (Some(other) != culprit, moment.is_open(other)));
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

fn cell(rules: &Coloring, moment: &Moment, vertex: usize) -> Cell {
    let mut cell = moment.cell(vertex, |color| rules.letter(color));
    if let Some(color) = moment.value(vertex) {
        cell.ground = Ground::Colour(color);
    }
    cell
}

fn edge_mark(moment: &Moment, ends: [usize; 2]) -> Mark {
    let joins = |one, other| ends == [one, other] || ends == [other, one];
    if moment.conflicts().iter().any(|(one, other)| joins(one.variable, other.variable)) {
        return Mark::Culprit;
    }
    match ends.map(|end| moment.mark(end)) {
        [Mark::Latest, Mark::Narrowed] | [Mark::Narrowed, Mark::Latest] => Mark::Narrowed,
        [Mark::Failed, _] | [_, Mark::Failed] if moment.conflicts().is_empty() => Mark::Failed,
        _ => Mark::None,
    }
}
