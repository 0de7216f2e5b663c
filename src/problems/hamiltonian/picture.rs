//! The path on the graph: its edges, and on each vertex its place in the path.

use super::rules::{HOME, Hamiltonian};
use crate::problems::shared::graph_view::GraphState;
use crate::scene::{Cell, Ground, Mark};
use crate::search::Event;

pub(super) struct PathOnGraph<'a> {
    cycle: &'a Hamiltonian,
    last: Option<Event<usize>>,
    /// For each vertex.
    places: Vec<Option<usize>>,
}

impl<'a> PathOnGraph<'a> {
    pub(super) fn new(cycle: &'a Hamiltonian, last: Option<Event<usize>>) -> Self {
        let mut places = vec![None; cycle.visited.len()];
        cycle.path.iter().enumerate().for_each(|(place, &vertex)| places[vertex] = Some(place));
        Self { cycle, last, places }
    }

    fn mark(&self, vertex: usize) -> Mark {
        let is_on_path = self.places[vertex].is_some();
        match self.last {
            Some(Event::Solution) => Mark::Solved,
            Some(Event::Place(placed)) if placed == vertex => Mark::Latest,
            Some(Event::Backtrack(lifted)) if lifted == vertex => Mark::Lifted,
            Some(Event::Prune(refused)) if refused == vertex && is_on_path => Mark::Culprit,
            Some(Event::Prune(refused)) if refused == vertex => Mark::Refused,
            Some(Event::Fail) if vertex == HOME || vertex == self.cycle.end() => Mark::Failed,
            _ if is_on_path => Mark::Placed,
            _ => Mark::None,
        }
    }
}

impl GraphState for PathOnGraph<'_> {
    fn focus(&self) -> Option<usize> {
        Some(self.cycle.end())
    }

    /// The step's own vertex must show, and then the latest of the path.
    fn rank(&self, vertex: usize) -> impl Ord {
        (self.last.and_then(Event::choice) != Some(vertex), std::cmp::Reverse(self.places[vertex]))
    }

    fn cell(&self, vertex: usize) -> Cell {
        let (mark, number) = (self.mark(vertex), |place| self.cycle.notation.number(place));
        match self.places[vertex] {
            Some(place) => Cell { ground: Ground::Trail, ..Cell::text(number(place), mark) },
            None if mark == Mark::Lifted => Cell::text(number(self.cycle.path.len()), mark),
            None => Cell { mark, ..Cell::default() },
        }
    }

    fn edge(&self, [one, other]: [usize; 2]) -> Mark {
        let leads_to = |vertex| [[one, other], [other, one]].contains(&[self.cycle.end(), vertex]);
        let is_on_path =
            self.places[one].zip(self.places[other]).is_some_and(|(a, b)| a.abs_diff(b) == 1);
        match self.last {
            Some(Event::Solution) if is_on_path || leads_to(HOME) => Mark::Solved,
            Some(Event::Backtrack(vertex)) if leads_to(vertex) => Mark::Lifted,
            Some(Event::Prune(vertex)) if leads_to(vertex) && !is_on_path => Mark::Refused,
            _ if is_on_path => Mark::Placed,
            _ => Mark::None,
        }
    }
}
