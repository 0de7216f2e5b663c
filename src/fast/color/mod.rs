//! Colourings of large graphs, by methods that are too quick to watch.
//!
//! Vertices that can always be coloured last are peeled off, and each connected part of the rest
//! is a problem of its own. There [`dsatur`], which can prove that there is no colouring, takes
//! turns with [`repair`], which cannot, but finds many that backtracking would take years to reach.

mod clique;
mod count;
mod dsatur;
mod parts;
mod placed;
mod repair;
#[cfg(test)]
mod tests;
mod variations;

use std::iter;

use anyhow::Result;

use super::{FastSolver, Tally};
use crate::player::{Answers, Move};
use crate::problems::color::Coloring;
use crate::scene::Graph;
use crate::text::listed;
use dsatur::{Dsatur, Ending};
use parts::Part;
use placed::Merged;
use repair::Repair;
use variations::Colorings;

impl FastSolver for Coloring {
    fn obstacle(&self) -> Option<String> {
        let clique = oversized_clique(&self.graph, self.colors)?;
        let names = listed(clique.iter().map(|&vertex| self.short_name(vertex)));
        let needed = clique.len();
        Some(format!(
            "Vertices {names} are all neighbours of each other, so they alone need {needed} colours."
        ))
    }

    fn answers(&self, placed: &[Move], limit: Option<u64>) -> Option<Answers<'_>> {
        match colorings(&self.graph, self.colors, placed) {
            Some(colorings) => limit.map(|_| Box::new(colorings) as Answers),
            None => Some(Box::new(iter::empty())),
        }
    }

    fn count(&self, placed: &[Move], _: Tally) -> Option<Result<u64>> {
        Some(count::count(&self.graph, self.colors, placed))
    }
}

/// Vertices, one more than there are colours, that are all neighbours, if some are easy to find.
fn oversized_clique(graph: &Graph, colors: usize) -> Option<Vec<usize>> {
    parts::connected(graph, &parts::peel(graph, colors)).iter().find_map(|part| {
        let mut clique = Vec::from_iter(
            clique::find(part, colors + 1).iter().map(|&vertex| part.vertices[vertex]),
        );
        clique.sort_unstable();
        (clique.len() > colors).then_some(clique)
    })
}

/// All colourings that keep what is placed, in the same order on every run, if there are any.
fn colorings(graph: &Graph, colors: usize, placed: &[Move]) -> Option<Colorings> {
    let merged = Merged::new(graph, placed);
    let (first, order) = merged.expand(first_coloring(&merged.graph, colors)?, colors);
    Some(Colorings::new(graph, colors, first, order, placed.len()))
}

/// The colour of each vertex, and the order in which the vertices got them.
fn first_coloring(graph: &Graph, colors: usize) -> Option<(Vec<usize>, Vec<usize>)> {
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
    Some((coloring.into_iter().flatten().collect(), order))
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
            Ending::Colored => return Some(exact.colored().collect()),
            Ending::Exhausted => return None,
            Ending::Undecided => {}
        }
        if let Some(coloring) = repair.get_or_insert_with(|| Repair::new(part, colors)).run(turn) {
            return Some(coloring);
        }
    }
}
