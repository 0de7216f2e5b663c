//! Cutting a graph down to the parts that are hard to colour.

use crate::scene::Graph;

/// A connected part of a graph, with its vertices numbered afresh from 0.
pub(super) struct Part {
    /// Each vertex's number in the whole graph.
    pub(super) vertices: Vec<usize>,
    pub(super) neighbours: Vec<Vec<usize>>,
}

impl Part {
    pub(super) fn len(&self) -> usize {
        self.vertices.len()
    }
}

/// Removes vertices with fewer neighbours than colours for as long as there are any.
/// Put back in reverse, each finds a free colour, however the others were coloured.
pub(super) fn peel(graph: &Graph, colors: usize) -> Vec<usize> {
    let vertices = 0..graph.vertex_count();
    let mut degrees: Vec<_> =
        vertices.clone().map(|vertex| graph.neighbours(vertex).len()).collect();
    let mut peeled: Vec<_> = vertices.rev().filter(|&vertex| degrees[vertex] < colors).collect();
    let mut done = 0;
    while let Some(&vertex) = peeled.get(done) {
        done += 1;
        for other in graph.neighbours(vertex) {
            if degrees[other] == colors {
                peeled.push(other);
            }
            degrees[other] -= 1;
        }
    }
    peeled
}

/// The connected parts of what peeling left, smallest first: a small one may settle the matter.
/// The vertices of each are in breadth-first order.
pub(super) fn connected(graph: &Graph, peeled: &[usize]) -> Vec<Part> {
    let mut remains = vec![true; graph.vertex_count()];
    peeled.iter().for_each(|&vertex| remains[vertex] = false);
    let mut numbers = vec![None; graph.vertex_count()];
    let mut parts = Vec::new();
    for start in 0..graph.vertex_count() {
        if !remains[start] || numbers[start].is_some() {
            continue;
        }
        numbers[start] = Some(0);
        let (mut vertices, mut neighbours) = (vec![start], Vec::new());
        while let Some(&vertex) = vertices.get(neighbours.len()) {
            let number = |other: usize| {
                *numbers[other].get_or_insert_with(|| {
                    vertices.push(other);
                    vertices.len() - 1
                })
            };
            let others = graph.neighbours(vertex).filter(|&other| remains[other]);
            neighbours.push(others.map(number).collect());
        }
        parts.push(Part { vertices, neighbours });
    }
    parts.sort_by_key(Part::len);
    parts
}
