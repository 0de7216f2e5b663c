//! Colouring's command line.

use std::sync::Arc;

use anyhow::Result;
use clap::Args;

use super::puzzle::ColorPuzzle;
use super::rules::Coloring;
use crate::input::{Source, read_graph};
use crate::problems::Puzzle;

const EXAMPLE: &str = include_str!("../../../assets/examples/australia.txt");
/// Three times what any graph within the limit on edges can need.
const MOST_COLORS: usize = 10_000;

#[derive(Args, Clone, Debug)]
pub(crate) struct ColorArgs {
    /// A graph as DIMACS, DOT, edges, adjacency lists or a matrix; - for standard input [default: a map of Australia]
    file: Option<String>,
    /// How many colours there are
    #[arg(long, alias = "colours", value_name = "M", default_value = "3", value_parser = colors, allow_negative_numbers = true)]
    colors: usize,
}

fn colors(text: &str) -> Result<usize, String> {
    let colors = text.parse().ok().filter(|colors| (1..=MOST_COLORS).contains(colors));
    colors.ok_or(format!("M must be a whole number from 1 to {MOST_COLORS}"))
}

impl ColorArgs {
    pub(crate) fn load(self) -> Result<Arc<dyn Puzzle>> {
        let source = match &self.file {
            Some(path) => Source::read(path)?,
            None => Source::new("Australia", EXAMPLE),
        };
        let (graph, warnings) = read_graph(&source)?;
        Ok(Arc::new(ColorPuzzle {
            name: source.name,
            rules: Coloring::new(graph, self.colors),
            warnings,
        }))
    }
}
