//! The graph: all of it where that stays clear, and else the current vertex among its neighbours.

use super::rules::Coloring;
use crate::problems::constraints::{Moment, Subject};
use crate::scene::{Cell, Edge, Ground, Mark, Network, Node, Point, Spot, Window, on_circle};

/// The squares of a window that a vertex needs, with its name and the space around it.
const ROOM_FOR_A_VERTEX: usize = 24;
const ROOM_FOR_AN_EDGE: usize = 12;
/// Larger graphs are clear in no window, and too slow to lay out.
const MOST_VERTICES: usize = 50;
const MOST_EDGES: usize = 120;

pub(super) fn network(rules: &Coloring, moment: &Moment<Coloring>, window: Window) -> Network {
    let (graph, room) = (&rules.graph, window.size.area());
    let most_edges = MOST_EDGES.min(room / ROOM_FOR_AN_EDGE);
    let fits = graph.vertex_count() <= MOST_VERTICES.min(room / ROOM_FOR_A_VERTEX)
        && graph.edges().nth(most_edges).is_none();
    let (shown, ends): (Vec<_>, Vec<_>) = if fits {
        (
            rules.layout().iter().copied().enumerate().collect(),
            graph.edges().collect(),
        )
    } else {
        let shown = neighbourhood(rules, moment, window);
        let spokes = (1..shown.len()).map(|neighbour| (0, neighbour)).collect();
        (shown, spokes)
    };
    let edge = |ends: (usize, usize)| Edge {
        ends,
        mark: edge_mark(moment, [shown[ends.0].0, shown[ends.1].0]),
    };
    let node = |&(vertex, position): &(usize, Point)| Node {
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

/// The vertex that matters now, and round it as many neighbours as fit.
fn neighbourhood(
    rules: &Coloring,
    moment: &Moment<Coloring>,
    window: Window,
) -> Vec<(usize, Point)> {
    let centre = window
        .cursor
        .and_then(Spot::index)
        .or(moment.focus())
        .unwrap_or(0);
    let centre = centre.min(rules.graph.vertex_count().saturating_sub(1));
    let mut ring: Vec<_> = rules.graph.neighbours(centre).collect();
    // The culprit must show, and coloured neighbours say more than open ones.
    let culprit = moment
        .conflicts()
        .first()
        .map(|(_, culprit)| culprit.variable);
    ring.sort_by_key(|&other| (Some(other) != culprit, moment.is_open(other)));
    ring.truncate((window.size.rows.min(window.size.cols) * 2 / 3).clamp(2, MOST_VERTICES / 2));
    ring.sort_unstable();
    let around = ring
        .iter()
        .enumerate()
        .map(|(place, &other)| (other, on_circle(place as f32 / ring.len() as f32)));
    [(centre, (0.5, 0.5))].into_iter().chain(around).collect()
}

fn cell(rules: &Coloring, moment: &Moment<Coloring>, vertex: usize) -> Cell {
    let mut cell = moment.cell(vertex, |color| rules.letter(color));
    if let Some(color) = moment.value(vertex) {
        cell.ground = Ground::Colour(color);
    }
    cell
}

fn edge_mark(moment: &Moment<Coloring>, ends: [usize; 2]) -> Mark {
    let joins = |one, other| ends == [one, other] || ends == [other, one];
    if moment
        .conflicts()
        .iter()
        .any(|(one, other)| joins(one.variable, other.variable))
    {
        return Mark::Culprit;
    }
    match ends.map(|end| moment.mark(end)) {
        [Mark::Latest, Mark::Narrowed] | [Mark::Narrowed, Mark::Latest] => Mark::Narrowed,
        [Mark::Failed, _] | [_, Mark::Failed] if moment.conflicts().is_empty() => Mark::Failed,
        _ => Mark::None,
    }
}
