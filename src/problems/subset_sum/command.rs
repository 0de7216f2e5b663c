//! The command line of `subset-sum`, and the puzzle that it names.

use std::sync::Arc;

use anyhow::Result;
use clap::Args;

use super::SubsetSum;
use crate::player::{Player, watch};
use crate::problems::shared::chosen::{ListStyle, SumArgs};
use crate::problems::{Asks, Facts, Form, Format, Method, Puzzle};
use crate::text::Notation;

const EXAMPLE: (&[u64], u64) = (&[2, 4, 5, 7, 9], 16);

pub(crate) const FACTS: Facts = Facts { asks: Asks::All, ..Facts::named("subset-sum") };

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct SubsetSumArgs {
    #[command(flatten)]
    sum: SumArgs,
}

impl SubsetSumArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        self.sum.fields(form);
    }

    pub(crate) fn load(&self, notation: Notation) -> Result<SubsetSum> {
        let (numbers, target) = self.sum.or(EXAMPLE)?;
        SubsetSum::new(numbers, target, notation)
    }
}

impl Puzzle for SubsetSum {
    fn rules_for_paper(&self, _: Method) -> Option<String> {
        Some(format!(
            "A sum of {0} is a solution. Any other is pruned if it passes {0}, alone or with the next number, \
             or if all the numbers left cannot bring it up to {0}.",
            self.target
        ))
    }

    fn title(&self) -> String {
        format!("Subsets that make {}", self.target)
    }

    fn search(self: Arc<Self>, _: Method) -> Box<dyn Player> {
        watch(Arc::unwrap_or_clone(self))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        ListStyle::Sum.format_answer(&self.so_far.items.texts(answer), format)
    }
}
