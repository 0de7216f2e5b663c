//! The command line of `combination-sum`, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;

use super::CombinationSum;
use crate::player::{Player, watch};
use crate::problems::shared::chosen::{ListStyle, SumArgs};
use crate::problems::{Asks, Facts, Form, Format, Method, Puzzle, naming_defaults};
use crate::text::{Notation, separated};

const EXAMPLE: (&[u64], u64) = (&[3, 4, 5, 8], 11);
/// Each term is a call in progress, and takes memory.
const MOST_TERMS: u64 = 1_000_000;

pub(crate) const FACTS: Facts = Facts { asks: Asks::All, ..Facts::named("combination-sum") };

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct CombinationSumArgs {
    #[command(flatten)]
    sum: SumArgs,
    /// Use each number at most once
    #[arg(long)]
    once: bool,
}

impl CombinationSumArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        self.sum.fields(form);
        form.flag("--once", &mut self.once);
    }

    pub(crate) fn load(&self, notation: Notation) -> Result<CombinationSum> {
        let (mut numbers, target) = self.sum.or(EXAMPLE)?;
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
    fn rules_for_paper(&self, _: Method) -> Option<String> {
        let too_large = "A sum never goes back to a smaller number, and a number that would pass the target is pruned.";
        Some(format!("{too_large}{}", self.items.rule_for_twins()))
    }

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
