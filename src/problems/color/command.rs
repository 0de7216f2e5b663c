//! Colouring's command line.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::Value;

use super::names::ColorNames;
use super::random;
use super::rules::Coloring;
use crate::input::{Notes, Source, read_graph};
use crate::player::{Player, watch};
use crate::problems::shared::csp::Assignment;
use crate::problems::shared::graph_view::GraphView;
use crate::problems::{
    Facts, FieldKind, Form, Format, Incomplete, Method, Order, Pick, Puzzle, naming_defaults,
};
use crate::scene::Spot;
use crate::text::{counted, listed, printable_json, quoted, whole_number};

const EXAMPLE: &str = include_str!("../../../assets/examples/australia.txt");
const USUAL_COLORS: usize = 3;
const USUAL_SIZE: usize = 10;
/// Smaller maps need no backtracking.
const SIZES: RangeInclusive<usize> = 5..=1_000;

pub(crate) const FACTS: Facts = Facts { has_random: true, ..Facts::of_csp("color") };

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct ColorArgs {
    /// A graph as DIMACS, DOT, edges, adjacency lists or a matrix; - for standard input
    file: Option<String>,
    /// How many colours there are, or their names, such as red,green,blue
    #[arg(long, alias = "colours", value_name = "M", allow_negative_numbers = true)]
    colors: Option<ColorNames>,
    /// Make these choices first, one step at a time, such as WA=blue/Q=green
    #[arg(long, value_name = "CHOICES")]
    first: Option<String>,
    /// Make up a map that three colours are enough for, from this whole number
    #[arg(long, value_name = "SEED", value_parser = whole_number, allow_negative_numbers = true, conflicts_with = "file")]
    random: Option<u64>,
    /// How many vertices that map has
    #[arg(long, value_name = "N", value_parser = size, allow_negative_numbers = true)]
    size: Option<usize>,
}

fn size(text: &str) -> Result<usize, String> {
    let size = text.parse().ok().filter(|size| SIZES.contains(size));
    size.ok_or(format!("N must be a whole number from {} to {}", SIZES.start(), SIZES.end()))
}

impl ColorArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.file_or_seed(
            "file",
            FieldKind::File,
            &mut self.file,
            "a map of Australia",
            &mut self.random,
        );
        form.value("--size", &mut self.size, USUAL_SIZE, size);
        form.value("--colors", &mut self.colors, USUAL_COLORS, str::parse);
        form.value("--first", &mut self.first, "", str::parse);
    }

    /// The file that `--random` makes up.
    pub(crate) fn generated(&self) -> Result<Option<String>> {
        ensure!(
            self.size.is_none() || self.random.is_some(),
            Incomplete("--size needs --random SEED")
        );
        Ok(self.random.map(|seed| random::map(seed, self.size.unwrap_or(USUAL_SIZE))))
    }

    pub(crate) fn load(&self, notes: &mut Notes) -> Result<Coloring> {
        let source = match (self.random.zip(self.generated()?), &self.file) {
            (Some((seed, text)), _) => Source::new(format!("Map {seed}"), text),
            (None, Some(path)) => Source::read(path)?,
            (None, None) => Source::new("Australia", EXAMPLE),
        };
        let names = self.colors.clone().unwrap_or(USUAL_COLORS.into());
        let mut coloring = Coloring::new(GraphView::read(&source, notes, read_graph)?, names);
        for typed in self.first.iter().flat_map(|first| first.split('/')) {
            coloring.opening.push(coloring.next_of_opening(typed).context("--first")?);
        }
        Ok(coloring)
    }
}

impl Coloring {
    fn next_of_opening(&self, typed: &str) -> Result<Assignment> {
        let (name, color) = typed
            .rsplit_once('=')
            .with_context(|| format!("found {}, expected VERTEX=COLOUR", quoted(typed)))?;
        let vertex = self
            .view
            .vertex_named(name.trim())
            .with_context(|| format!("the graph has no vertex {}", quoted(name)))?;
        ensure!(
            self.opening.iter().all(|one| one.variable != vertex),
            "{} comes twice",
            quoted(name)
        );
        let color = self.names.find(color.trim()).with_context(|| {
            let colors = listed((0..self.colors).map(|color| self.names.phrase(color)));
            format!("found {}, but the colours are {colors}; --colors names others", quoted(typed))
        })?;
        Ok(Assignment::new(vertex, color))
    }
}

/// An answer is the colour of each vertex.
impl Puzzle for Coloring {
    fn rules_for_paper(&self, _: Method) -> Option<String> {
        let first = self.opening.iter().map(|choice| {
            format!(
                " {} starts with {}.",
                self.short_name(choice.variable),
                self.names.phrase(choice.value)
            )
        });
        let first = match String::from_iter(first) {
            none if none.is_empty() => none,
            some => format!(" But the search opens as follows.{some}"),
        };
        Some(format!("{} The colours are {}.{first}", self.view.order(), self.names.key()))
    }

    fn title(&self) -> String {
        format!("{} in {}", self.view.name, counted(self.colors as u64, "colour"))
    }

    fn spot_named(&self, name: &str) -> Option<Spot> {
        self.view.vertex_named(name).map(Spot::Index)
    }

    fn value_named(&self, name: &str) -> Option<usize> {
        self.names.find(name)
    }

    fn admit(&self, method: Method) -> Result<()> {
        ensure!(
            self.opening.is_empty()
                || (method.pick(), method.order()) == (Pick::First, Order::Natural),
            "--first says which vertex and colour come next, so it cannot go with --pick or --order"
        );
        Ok(())
    }

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
        watch(self.csp(method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let graph = &self.graph;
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
                let name = |color| {
                    if self.names.are_typed { self.names.phrase(color) } else { color.to_string() }
                };
                each(&|vertex, color| format!("{}: {}", self.short_name(vertex), name(color)))
                    .join("\n")
            }
        }
    }
}
