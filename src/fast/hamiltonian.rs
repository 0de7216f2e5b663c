//! Graphs that plainly have no Hamiltonian cycle. For the others there is only the search.

use anyhow::Result;

use super::{FastSolver, Tally};
use crate::player::{Answers, Move};
use crate::problems::hamiltonian::Hamiltonian;
use crate::text::capitalised;

impl FastSolver for Hamiltonian {
    fn answers(&self, _: &[Move], _: Option<u64>) -> Option<Answers<'_>> {
        None
    }

    fn count(&self, _: &[Move], _: Tally) -> Option<Result<u64>> {
        self.obstacle().map(|_| Ok(0))
    }

    fn obstacle(&self) -> Option<String> {
        let (graph, name) = (&self.view.graph, |vertex| self.view.phrase(vertex));
        let mut vertices = 0..graph.vertex_count();
        if let Some(vertex) = vertices.clone().find(|&vertex| graph.neighbours(vertex).len() < 2) {
            let sentence = format!(
                "{} has fewer than two neighbours, and a cycle needs a way in and a way out.",
                name(vertex)
            );
            return Some(capitalised(&sentence));
        }
        let (mut reached, mut open) = (vec![false; vertices.len()], vec![0]);
        while let Some(vertex) = open.pop() {
            open.extend(
                graph
                    .neighbours(vertex)
                    .filter(|&next| !std::mem::replace(&mut reached[next], true)),
            );
        }
        let apart = vertices.find(|&vertex| !reached[vertex])?;
        Some(format!("No path leads from {} to {}.", name(0), name(apart)))
    }
}
