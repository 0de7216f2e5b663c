//! What is said about the path.

use serde_json::Value;

use super::picture::PathOnGraph;
use super::rules::{HOME, Hamiltonian, SHORTEST_CYCLE};
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Space};
use crate::scene::{Scene, Spot, Window};
use crate::search::{Event, Problem};
use crate::text::{capitalised, separated, short};

const LISTING: &str = include_str!("../../../assets/listings/hamiltonian.txt");
/// Of a longer path, the locals show only the end.
const MOST_SHOWN: usize = 10;

impl Hamiltonian {
    fn left(&self) -> usize {
        self.visited.len() - self.path.len()
    }
}

impl Explain for Hamiltonian {
    fn question(&self) -> String {
        match self.visited.len() {
            vertices @ SHORTEST_CYCLE.. => format!(
                "Find a path from {} that visits each of the {} vertices once, and then leads home.",
                self.phrase(HOME),
                separated(vertices)
            ),
            _ => {
                format!("A cycle needs at least {SHORTEST_CYCLE} vertices, so this graph has none.")
            }
        }
    }

    fn scene(&self, last: Option<Event<usize>>, window: Window) -> Scene {
        Scene::Network(self.view.network(&PathOnGraph::new(self, last), window))
    }

    fn describe(&self, event: Event<usize>) -> Account<usize> {
        let [end, home] = [self.end(), HOME].map(|vertex| self.phrase(vertex));
        Account::new(match event {
            Event::Place(_) if self.left() == 0 => {
                format!("The path goes on to {end}, the last vertex.")
            }
            Event::Place(_) => format!(
                "The path goes on to {end}, with {} still to visit.",
                separated(self.left())
            ),
            Event::Prune(vertex) => {
                let sentence = format!(
                    "{} is a neighbour of {end}, but it is on the path already.",
                    self.phrase(vertex)
                );
                return Account::new(capitalised(&sentence)).because("visited", Some(vertex));
            }
            Event::Backtrack(vertex) => {
                format!("The path gives up {}, and ends at {end} again.", self.phrase(vertex))
            }
            Event::Solution => format!(
                "Every vertex is visited, and an edge leads from {end} home to {home}: a cycle."
            ),
            Event::Fail => {
                let edge =
                    if self.path.len() < SHORTEST_CYCLE { "no second edge" } else { "no edge" };
                let sentence =
                    format!("Every vertex is visited, but {edge} leads from {end} home to {home}.");
                return Account::new(sentence).because("not closed", None);
            }
            Event::Narrow => unreachable!("no path is narrowed"),
        })
    }

    fn label(&self, vertex: usize) -> String {
        short(&self.view.short_name(vertex)).into()
    }

    fn phrase(&self, vertex: usize) -> String {
        self.view.phrase(vertex)
    }

    fn spot(&self, vertex: usize) -> Option<Spot> {
        Some(Spot::Index(vertex))
    }

    fn choices_at(&self, spot: Spot) -> Vec<usize> {
        Vec::from_iter(self.view.vertex_at(spot))
    }

    fn objection(&self, vertex: usize) -> Option<Account<usize>> {
        let [end, name] = [self.end(), vertex].map(|vertex| self.phrase(vertex));
        if vertex == self.end() {
            return Some(Account::new(format!("The path ends at {end} now.")));
        }
        if !self.view.graph.joins(self.end(), vertex) {
            return Some(Account::new(format!(
                "No edge leads from {end}, where the path ends, to {name}."
            )));
        }
        (!self.allows(vertex)).then(|| self.describe(Event::Prune(vertex)))
    }
}

impl Inspect for Hamiltonian {
    fn json(&self, vertex: usize) -> Value {
        self.view.graph.name(vertex).into()
    }

    fn code(&self, last: Option<Event<usize>>, _: CodeStyle) -> Code {
        let hidden = self.path.len().saturating_sub(MOST_SHOWN);
        let shown = self.path[hidden..].iter().map(|&vertex| self.label(vertex));
        let path = Vec::from_iter((hidden > 0).then(|| "…".into()).into_iter().chain(shown));
        Code::parse(LISTING, &[])
            .local_if("v", last.and_then(Event::choice).map(|vertex| self.label(vertex)))
            .local("path", format!("[{}]", path.join(", ")), matches!(last, Some(Event::Prune(_))))
    }

    fn answer(&self) -> Answer {
        self.path.clone()
    }

    /// Brute force would try every vertex in every place but the first.
    fn space(&self) -> Space {
        Space::Assignments { values: self.visited.len(), variables: self.left() }
    }

    fn branch(&self, vertex: usize) -> Option<usize> {
        Some(vertex)
    }

    fn skipped(&self, _: usize) -> Option<String> {
        match self.left() - 1 {
            0 => None,
            1 => Some("ways to fill the path's last place".into()),
            places => Some(format!("ways to fill the path's other {} places", separated(places))),
        }
    }
}
