//! Colourings of large graphs, by methods that are too quick to watch.
//!
//! Vertices that can always be coloured last are peeled off, and each connected part of the rest
//! is a problem of its own. There [`dsatur`], which can prove that there is no colouring, takes
//! turns with [`repair`], which cannot, but finds many that backtracking would take years to reach.

mod clique;
mod count;
mod dsatur;
mod parts;
mod repair;
mod variations;

use crate::scene::Graph;
pub(super) use count::count;
use dsatur::{Dsatur, Outcome};
use parts::Part;
use repair::Repair;
pub(super) use variations::Colorings;

/// Vertices, one more than there are colours, that are all neighbours, if some are easy to find.
pub(super) fn oversized_clique(graph: &Graph, colors: usize) -> Option<Vec<usize>> {
    parts::connected(graph, &parts::peel(graph, colors)).iter().find_map(|part| {
        let mut clique = Vec::from_iter(
            clique::find(part, colors + 1).iter().map(|&vertex| part.vertices[vertex]),
        );
        clique.sort_unstable();
        (clique.len() > colors).then_some(clique)
    })
}

/// All colourings with colours below `colors`, in the same order on every run, if there are any.
pub(super) fn colorings(graph: &Graph, colors: usize) -> Option<Colorings> {
    let peeled = parts::peel(graph, colors);
    let mut coloring = vec![None; graph.vertex_count()];
    let mut order = Vec::new();
    for part in parts::connected(graph, &peeled) {
        for (vertex, color) in color_part(&part, colors)? {
            coloring[part.vertices[vertex]] = Some(color);
            order.push(part.vertices[vertex]);
        }
    }
    for &vertex in peeled.iter().rev() {
        let mut taken = vec![false; graph.neighbours(vertex).len() + 1];
        for color in graph.neighbours(vertex).filter_map(|other| coloring[other]) {
            if let Some(taken) = taken.get_mut(color) {
                *taken = true;
            }
        }
        coloring[vertex] = taken.iter().position(|&taken| !taken);
        order.push(vertex);
    }
    let first = coloring.into_iter().flatten().collect();
    Some(Colorings::new(graph, colors, first, order))
}

/// Each vertex of the part with its colour, the most constrained first.
fn color_part(part: &Part, colors: usize) -> Option<Vec<(usize, usize)>> {
    let clique = clique::find(part, colors + 1);
    if clique.len() > colors {
        return None;
    }
    let mut exact = Dsatur::new(part, colors, &clique);
    let mut repair = None;
    let turn = 4 * part.len() + 1000;
    loop {
        match exact.run(turn) {
            Outcome::Colored => return Some(exact.colored().collect()),
            Outcome::Exhausted => return None,
            Outcome::Undecided => {}
        }
        if let Some(coloring) = repair.get_or_insert_with(|| Repair::new(part, colors)).run(turn) {
            return Some(coloring);
        }
    }
}
