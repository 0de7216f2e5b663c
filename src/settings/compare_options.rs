//! What `compare` is asked for: who takes part, how far they go, and what is shown.

use std::ops::RangeInclusive;

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::{Settings, ViewOptions};
use crate::problems::{Field, Form, Method, naming_defaults};

#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(mut_args = naming_defaults(|form| Self::default().list(form)))]
pub(crate) struct CompareOptions {
    /// A contestant, such as forward+mrv+lcv (repeatable)
    #[arg(long, value_name = "METHOD", conflicts_with = "bug")]
    with: Vec<Method>,
    /// Run the whole search, and not only to the first solution
    #[arg(long)]
    pub(crate) all: bool,
    /// Show a contestant that needs more steps as unfinished
    #[arg(long, value_name = "STEPS", allow_negative_numbers = true)]
    max_steps: Option<u64>,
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
    pub(crate) fn max_steps(&self) -> u64 {
        self.max_steps.unwrap_or(MAX_STEPS)
    }

    /// The methods that take part. A search option, a bug or a log takes on the plain solver.
    pub(crate) fn lineup(&self, settings: &Settings) -> Vec<Method> {
        let chosen = Some(settings.method()).filter(|&method| method != Method::PLAIN);
        let named = match (&self.with[..], chosen) {
            ([], None) if settings.log().is_none() => {
                // A method that looks ahead may refuse a move that was made by hand.
                let usual = settings.facts().methods_to_compare.iter().copied();
                return usual
                    .filter(|&method| {
                        settings.admit(method).is_ok()
                            && (settings.placed().is_empty()
                                || settings.player_with(method).is_ok())
                    })
                    .collect();
            }
            ([], _) => &[Method::PLAIN],
            (named, _) => named,
        };
        let mut lineup: Vec<Method> = Vec::new();
        for method in named.iter().copied().chain(chosen) {
            if lineup.iter().all(|other| other.name() != method.name()) {
                lineup.push(method);
            }
        }
        lineup
    }

    /// Those that make a race what it is.
    pub(crate) fn fields(&self) -> Vec<Field> {
        Form::read(|form| self.clone().list(form))
    }

    fn list(&mut self, form: &mut Form) {
        form.list("--with", &mut self.with, "all that apply", str::parse, |method| method.name());
        form.flag("--all", &mut self.all);
        form.value("--max-steps", &mut self.max_steps, MAX_STEPS, str::parse);
    }
}
