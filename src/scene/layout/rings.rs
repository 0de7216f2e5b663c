//! The classic picture of prisms, the cube and Petersen's graph: two rings, joined by spokes.

use super::{Point, on_circle};
use crate::scene::Graph;

const MOST_VERTICES: usize = 24;
const INNER_RADIUS: f32 = 0.52;

/// `None` unless half of the vertices form a cycle, with one spoke each to the other half.
pub(super) fn two_rings(graph: &Graph) -> Option<Vec<Point>> {
    let count = graph.vertex_count();
    let cubic = (0..count).all(|vertex| graph.neighbours(vertex).len() == 3);
    if !cubic || count > MOST_VERTICES {
        return None;
    }
    let spokes = (0..count).find_map(|start| close_ring(graph, vec![start]))?;
    let mut points = vec![(0.0, 0.0); count];
    for (position, &(outer, inner)) in spokes.iter().enumerate() {
        let (x, y) = on_circle(position as f32 / spokes.len() as f32);
        points[outer] = (x - 0.5, y - 0.5);
        points[inner] = ((x - 0.5) * INNER_RADIUS, (y - 0.5) * INNER_RADIUS);
    }
    Some(points)
}

/// Extends a path to the outer ring, and returns the two ends of each spoke.
fn close_ring(graph: &Graph, path: Vec<usize>) -> Option<Vec<(usize, usize)>> {
    let off_path = |vertex| graph.neighbours(vertex).filter(|other| !path.contains(other));
    if 2 * path.len() < graph.vertex_count() {
        return off_path(*path.last()?)
            .find_map(|next| close_ring(graph, [&path[..], &[next]].concat()));
    }
    let spokes: Vec<_> =
        path.iter().flat_map(|&outer| off_path(outer).map(move |inner| (outer, inner))).collect();
    let mut inner: Vec<_> = spokes.iter().map(|&(_, inner)| inner).collect();
    inner.sort_unstable();
    inner.dedup();
    let one_each = path.iter().all(|&outer| off_path(outer).count() == 1);
    let closed = graph.neighbours(path[0]).any(|other| Some(&other) == path.last());
    (closed && one_each && inner.len() == path.len()).then_some(spokes)
}
