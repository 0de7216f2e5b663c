//! A loaded graph, for the commands. An answer is the colour of each vertex.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde_json::Value;

use super::rules::Coloring;
use super::solver;
use crate::player::{Player, watch};
use crate::problems::marking::AnswerReader;
use crate::problems::shared::csp;
use crate::problems::{Answers, Format, Method, Puzzle, Tally};
use crate::text::{counted, listed, printable, printable_json};

pub(super) struct ColorPuzzle {
    pub(super) name: String,
    pub(super) rules: Arc<Coloring>,
    pub(super) warnings: Vec<String>,
}

impl Puzzle for ColorPuzzle {
    fn title(&self) -> String {
        let name = Path::new(&self.name).file_name().unwrap_or_default().to_string_lossy();
        format!("{} in {}", printable(&name), counted(self.rules.colors as u64, "colour"))
    }

    fn player(&self, method: Method) -> Box<dyn Player> {
        watch(self.rules.clone().csp(method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let graph = &self.rules.graph;
        let each = |format_answer: &dyn Fn(usize, usize) -> String| {
            Vec::from_iter(
                answer.iter().enumerate().map(|(vertex, &color)| format_answer(vertex, color)),
            )
        };
        match format {
            Format::Line => each(&|_, color| color.to_string()).join(" "),
            Format::Json => printable_json(format!(
                "{{{}}}",
                each(&|vertex, color| format!("{}:{color}", Value::from(graph.name(vertex))))
                    .join(",")
            )),
            Format::Board | Format::Grid => {
                each(&|vertex, color| format!("{}: {color}", self.rules.short_name(vertex)))
                    .join("\n")
            }
        }
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    fn obstacle(&self) -> Option<String> {
        let clique = solver::oversized_clique(&self.rules.graph, self.rules.colors)?;
        let names = listed(clique.iter().map(|&vertex| self.rules.short_name(vertex)));
        let needed = clique.len();
        Some(format!(
            "Vertices {names} are all neighbours of each other, so they alone need {needed} colours."
        ))
    }

    fn fast_answers(&self, limit: Option<u64>) -> Option<Answers<'_>> {
        match solver::colorings(&self.rules.graph, self.rules.colors) {
            Some(colorings) => limit.map(|_| Box::new(colorings) as Answers),
            None => Some(Box::new(std::iter::empty())),
        }
    }

    fn fast_count(&self, _: Tally) -> Option<Result<u64>> {
        Some(solver::count(&self.rules.graph, self.rules.colors))
    }

    fn methods_to_compare(&self) -> Vec<Method> {
        csp::methods_to_compare()
    }

    fn answer_reader(&self) -> Option<&dyn AnswerReader> {
        Some(&*self.rules)
    }
}
