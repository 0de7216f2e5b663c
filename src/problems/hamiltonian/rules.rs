//! Hamiltonian cycles: go on to each neighbour that is not on the path, and at the end look for the way home.

use std::ops::Range;
use std::sync::Arc;

use crate::problems::shared::graph_view::GraphView;
use crate::scene::Graph;
use crate::search::{Problem, Status};
use crate::text::Notation;

pub(super) const HOME: usize = 0;
/// With fewer vertices, the way home would be the way out.
pub(super) const SHORTEST_CYCLE: usize = 3;

#[derive(Clone)]
pub(crate) struct Hamiltonian {
    pub(crate) view: Arc<GraphView>,
    /// From [`HOME`].
    pub(super) path: Vec<usize>,
    pub(super) visited: Vec<bool>,
    pub(super) notation: Notation,
}

impl Problem for Hamiltonian {
    /// A vertex.
    type Choice = usize;
    type Candidates = Neighbours;

    fn candidates(&self) -> Neighbours {
        let (graph, of) = (self.view.graph.clone(), self.end());
        let untried = 0..graph.neighbours(of).len();
        Neighbours { graph, of, untried }
    }

    fn allows(&self, vertex: usize) -> bool {
        !self.visited[vertex]
    }

    fn place(&mut self, vertex: usize) {
        self.path.push(vertex);
        self.visited[vertex] = true;
    }

    fn unplace(&mut self, vertex: usize) {
        self.path.pop();
        self.visited[vertex] = false;
    }

    fn status(&self) -> Status {
        match self.path.len() {
            length if length < self.visited.len() => Status::Open,
            SHORTEST_CYCLE.. if self.view.graph.joins(self.end(), HOME) => Status::Solved,
            _ => Status::Failed,
        }
    }

    fn heap_size(&self) -> usize {
        size_of_val(&*self.path) + size_of_val(&*self.visited)
    }
}

impl Hamiltonian {
    pub(super) fn new(view: GraphView, notation: Notation) -> Self {
        let visited = (0..view.graph.vertex_count()).map(|vertex| vertex == HOME).collect();
        Self { view: view.into(), path: vec![HOME], visited, notation }
    }

    pub(super) fn end(&self) -> usize {
        self.path[self.path.len() - 1]
    }
}

/// The loop over one vertex's neighbours. It outlives any borrow of the problem.
#[derive(Clone)]
pub(crate) struct Neighbours {
    graph: Arc<Graph>,
    of: usize,
    untried: Range<usize>,
}

impl Iterator for Neighbours {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.untried.next().map(|turn| self.graph.neighbour(self.of, turn))
    }

    fn nth(&mut self, skipped: usize) -> Option<usize> {
        self.untried.nth(skipped).map(|turn| self.graph.neighbour(self.of, turn))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.untried.size_hint()
    }
}
