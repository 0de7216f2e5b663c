//! What `compare` is asked for: who takes part, how far they go, and what is shown.

use std::ops::RangeInclusive;

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::{Settings, ViewOptions, check};
use crate::problems::Method;

#[derive(Args, Clone, Debug, PartialEq)]
pub(crate) struct CompareOptions {
    /// A contestant, such as forward+mrv+lcv (repeatable) [default: all that apply]
    #[arg(long, value_name = "METHOD", conflicts_with = "bug")]
    with: Vec<Method>,
    /// Run the whole search, and not only to the first solution
    #[arg(long)]
    pub(crate) all: bool,
    /// Show a contestant that needs more steps as unfinished
    #[arg(long, value_name = "STEPS", default_value_t = MAX_STEPS, allow_negative_numbers = true)]
    pub(crate) max_steps: u64,
    /// Print how the work grows over these sizes, such as 4..12
    #[arg(long, value_name = "FROM..TO", value_parser = sizes)]
    pub(crate) sizes: Option<RangeInclusive<usize>>,
    /// Print the figures instead of opening the race
    #[arg(long, value_enum)]
    pub(crate) format: Option<Figures>,
    #[command(flatten)]
    pub(crate) view: ViewOptions,
}

const MAX_STEPS: u64 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Figures {
    /// For people
    Table,
    /// One array, with an object for each contestant
    Json,
    /// A header, and a line for each contestant
    Csv,
}

fn sizes(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let ends = ["..=", "..", "-"].iter().find_map(|to| text.split_once(to));
    let (from, to) = ends.unwrap_or((text, text));
    match (from.trim().parse(), to.trim().parse()) {
        (Ok(from), Ok(to)) if from <= to => Ok(from..=to),
        _ => Err("expected the smallest and the largest size, such as 4..12"),
    }
}

impl CompareOptions {
    /// The contestants. A search option, or a bug, takes on the plain solver.
    pub(crate) fn lineup(&self, settings: &Settings) -> Result<Vec<Method>> {
        let chosen = Some(settings.method).filter(|&method| method != Method::default());
        let named: Vec<Method> = match (chosen, self.with.is_empty()) {
            (None, true) => return Ok(settings.puzzle.methods_to_compare()),
            (Some(chosen), true) => vec![Method::default(), chosen],
            (_, false) => self.with.iter().copied().chain(chosen).collect(),
        };
        let mut lineup: Vec<Method> = Vec::new();
        for method in named {
            check(&settings.line.problem, method)?;
            settings.puzzle.admit(method)?;
            if lineup.iter().all(|other| other.name() != method.name()) {
                lineup.push(method);
            }
        }
        Ok(lineup)
    }

    /// The options of its own that differ from their defaults, as a command line has them.
    pub(crate) fn options(&self) -> Vec<(String, Option<String>)> {
        let with = self.with.iter().map(|method| ("with", Some(method.name())));
        let max_steps = ("max-steps", Some(self.max_steps.to_string()));
        with.chain(self.all.then_some(("all", None)))
            .chain((self.max_steps != MAX_STEPS).then_some(max_steps))
            .map(|(name, value)| (name.to_owned(), value))
            .collect()
    }
}
