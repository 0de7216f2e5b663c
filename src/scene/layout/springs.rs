//! A first sketch: each two vertices pull or push until they are as far apart as in the graph.

use super::{Point, distance, on_circle};
use crate::scene::Graph;

const ROUNDS: i32 = 30;
/// How many edges apart to keep vertices that no path joins.
const APART: f32 = 1.1;

/// Each `start` shuffles the vertices differently, and so may settle in another shape.
pub(super) fn relax(graph: &Graph, start: usize) -> Vec<Point> {
    let count = graph.vertex_count();
    let turn = |vertex: usize| (vertex * (1 + start * vertex)) as f32 * 0.618_034;
    let mut points: Vec<_> = (0..count).map(|vertex| on_circle(turn(vertex))).collect();
    let hops: Vec<_> = (0..count).map(|vertex| hops_from(graph, vertex)).collect();
    for round in 0..ROUNDS {
        let heat = 20.0 * 0.8_f32.powi(round);

        for (one, other) in (0..count).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let (a, b) = (points[one], points[other]);
            let length = distance(a, b).max(1e-3);
            let wanted = match hops[one][other] {
                Some(hops) => hops as f32,
                // An island stays by the vertex that was named before it.
                None if other + 1 == one && graph.neighbours(one).len() == 0 => APART,
                None => length.max(APART),
            };
            let pull = (heat / (wanted * wanted)).min(1.0) * (length - wanted) / length / 2.0;
            let (right, down) = ((b.0 - a.0) * pull, (b.1 - a.1) * pull);
            points[one] = (a.0 + right, a.1 + down);
            points[other] = (b.0 - right, b.1 - down);
        }
    }
    points
}

fn hops_from(graph: &Graph, start: usize) -> Vec<Option<usize>> {
    let mut hops = vec![None; graph.vertex_count()];
    let mut queue = std::collections::VecDeque::from([(start, 0)]);
    while let Some((vertex, count)) = queue.pop_front() {
        if hops[vertex].is_none() {
            hops[vertex] = Some(count);
            queue.extend(graph.neighbours(vertex).map(|other| (other, count + 1)));
        }
    }
    hops
}
