//! The command line of `combination-sum`, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::CombinationSum;
use crate::input::split_items;
use crate::player::{Player, watch};
use crate::problems::shared::chosen::ListStyle;
use crate::problems::{Facts, Form, Format, Incomplete, Method, Puzzle, naming_defaults};
use crate::text::{Notation, quoted, separated};

const EXAMPLE_NUMBERS: [u64; 4] = [3, 4, 5, 8];
const EXAMPLE_TARGET: u64 = 11;
/// Each term is a call in progress, and takes memory.
const MOST_TERMS: u64 = 1_000_000;

pub(crate) const FACTS: Facts = Facts { asks_for_all: true, ..Facts::named("combination-sum") };

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct CombinationSumArgs {
    /// Up to 64 positive whole numbers, separated by spaces or commas
    #[arg(allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// What they must add up to
    #[arg(long, value_name = "T", value_parser = target, allow_negative_numbers = true)]
    target: Option<u64>,
    /// Use each number at most once
    #[arg(long)]
    once: bool,
}

fn target(text: &str) -> Result<u64, &'static str> {
    text.parse().or(Err("expected a whole number from 0 up that fits in 64 bits"))
}

fn positive(text: &str) -> Result<u64> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.with_context(|| {
        format!("{} is not a positive whole number that fits in 64 bits", quoted(text))
    })
}

impl CombinationSumArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.words("numbers", &mut self.numbers, "");
        form.value("--target", &mut self.target, "", target);
        form.flag("--once", &mut self.once);
    }

    pub(crate) fn load(&self, notation: Notation) -> Result<CombinationSum> {
        let (mut numbers, target): (Vec<u64>, _) = if self.numbers.is_empty() {
            (EXAMPLE_NUMBERS.into(), self.target.unwrap_or(EXAMPLE_TARGET))
        } else {
            (
                split_items(&self.numbers)?
                    .iter()
                    .map(|number| positive(number))
                    .collect::<Result<_>>()?,
                self.target
                    .context(Incomplete("say what the numbers must add up to, with --target T"))?,
            )
        };
        numbers.sort_unstable();
        if !self.once {
            numbers.dedup();
            let smallest = numbers.first().copied().unwrap_or(1);
            ensure!(
                target / smallest <= MOST_TERMS,
                "--target {target} allows {} terms of {smallest}, and the limit is {}",
                separated(target / smallest),
                separated(MOST_TERMS)
            );
        }
        CombinationSum::new(numbers, target, self.once, notation)
    }
}

impl Puzzle for CombinationSum {
    fn title(&self) -> String {
        format!("Ways to make {}", self.target)
    }

    fn search(self: Arc<Self>, _: Method) -> Box<dyn Player> {
        watch(Arc::unwrap_or_clone(self))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        ListStyle::Sum.format_answer(&self.items.texts(answer), format)
    }
}
