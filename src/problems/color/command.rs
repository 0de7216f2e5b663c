//! Colouring's command line.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use serde_json::Value;

use super::rules::Coloring;
use crate::input::{Notes, Source, read_graph};
use crate::player::{Player, watch};
use crate::problems::{Facts, Form, Format, Method, Puzzle, naming_defaults};
use crate::scene::Spot;
use crate::text::composed;
use crate::text::{counted, printable, printable_json};

const EXAMPLE: &str = include_str!("../../../assets/examples/australia.txt");
/// Three times what any graph within the limit on edges can need.
const MOST_COLORS: usize = 10_000;

const USUAL_COLORS: usize = 3;

pub(crate) const FACTS: Facts = Facts::of_csp("color");

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct ColorArgs {
    /// A graph as DIMACS, DOT, edges, adjacency lists or a matrix; - for standard input
    file: Option<String>,
    /// How many colours there are
    #[arg(long, alias = "colours", value_name = "M", value_parser = colors, allow_negative_numbers = true)]
    colors: Option<usize>,
}

fn colors(text: &str) -> Result<usize, String> {
    let colors = text.parse().ok().filter(|colors| (1..=MOST_COLORS).contains(colors));
    colors.ok_or(format!("M must be a whole number from 1 to {MOST_COLORS}"))
}

impl ColorArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.file("file", &mut self.file, "a map of Australia");
        form.value("--colors", &mut self.colors, USUAL_COLORS, colors);
    }

    pub(crate) fn load(&self, notes: &mut Notes) -> Result<ColorPuzzle> {
        let source = match &self.file {
            Some(path) => Source::read(path)?,
            None => Source::new("Australia", EXAMPLE),
        };
        let graph = source.parse(notes, read_graph)?;
        let coloring = Coloring::new(graph, self.colors.unwrap_or(USUAL_COLORS));
        Ok(ColorPuzzle { name: source.name, coloring })
    }
}

/// An answer is the colour of each vertex.
pub(crate) struct ColorPuzzle {
    name: String,
    pub(crate) coloring: Arc<Coloring>,
}

impl Puzzle for ColorPuzzle {
    fn title(&self) -> String {
        let name = Path::new(&self.name).file_name().unwrap_or_default().to_string_lossy();
        format!("{} in {}", printable(&name), counted(self.coloring.colors as u64, "colour"))
    }

    /// Letter case matters only where it tells two vertices apart.
    fn spot_named(&self, name: &str) -> Option<Spot> {
        let graph = &self.coloring.graph;
        let only = |matches: &dyn Fn(&str) -> bool| {
            let mut vertices =
                (0..graph.vertex_count()).filter(|&vertex| matches(graph.name(vertex)));
            vertices.next().filter(|_| vertices.next().is_none())
        };
        let name = composed(name);
        only(&|other| other == name)
            .or_else(|| only(&|other| other.to_lowercase() == name.to_lowercase()))
            .map(Spot::Index)
    }

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
        watch(self.coloring.clone().csp(method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let graph = &self.coloring.graph;
        let each = |entry: &dyn Fn(usize, usize) -> String| {
            Vec::from_iter(answer.iter().enumerate().map(|(vertex, &color)| entry(vertex, color)))
        };
        match format {
            Format::Line => each(&|_, color| color.to_string()).join(" "),
            Format::Json => printable_json(format!(
                "{{{}}}",
                each(&|vertex, color| format!("{}:{color}", Value::from(graph.name(vertex))))
                    .join(",")
            )),
            Format::Board | Format::Grid => {
                each(&|vertex, color| format!("{}: {color}", self.coloring.short_name(vertex)))
                    .join("\n")
            }
        }
    }
}
