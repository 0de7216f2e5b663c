//! The command line of `hamiltonian`, and the puzzle that it names.

use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use serde_json::Value;

use super::Hamiltonian;
use crate::input::{Notes, Source, read_undirected_graph};
use crate::player::{Player, watch};
use crate::problems::shared::graph_view::GraphView;
use crate::problems::{Facts, Form, Format, Method, Puzzle, naming_defaults};
use crate::scene::Spot;
use crate::text::{Notation, printable, printable_json};

const EXAMPLE: &str = include_str!("../../../assets/examples/islands.txt");

pub(crate) const FACTS: Facts = Facts::named("hamiltonian");

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct HamiltonianArgs {
    /// A graph as DIMACS, DOT, edges, adjacency lists or a matrix; - for standard input
    file: Option<String>,
}

impl HamiltonianArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.file("file", &mut self.file, "six islands");
    }

    pub(crate) fn load(&self, notation: Notation, notes: &mut Notes) -> Result<Hamiltonian> {
        let source = match &self.file {
            Some(path) => Source::read(path)?,
            None => Source::new("six islands", EXAMPLE),
        };
        Ok(Hamiltonian::new(GraphView::read(&source, notes, read_undirected_graph)?, notation))
    }
}

impl Puzzle for Hamiltonian {
    fn rules_for_paper(&self, _: Method) -> Option<String> {
        Some(format!(
            "{} Each neighbour of the path's end is a candidate, and one on the path is pruned.",
            self.view.order()
        ))
    }

    fn title(&self) -> String {
        format!("Cycles of {}", self.view.name)
    }

    fn search(self: Arc<Self>, _: Method) -> Box<dyn Player> {
        watch(Arc::unwrap_or_clone(self))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let mut names = Vec::from_iter(answer.iter().map(|&vertex| self.view.graph.name(vertex)));
        match format {
            Format::Json => printable_json(Value::from(names).to_string()),
            Format::Line => printable(&names.join(" ")),
            Format::Board | Format::Grid => {
                names.extend(names.first().copied());
                printable(&names.join(" -> "))
            }
        }
    }

    fn spot_named(&self, name: &str) -> Option<Spot> {
        self.view.vertex_named(name).map(Spot::Index)
    }
}
