//! Numbers and their target, as they are typed.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use clap::Args;

use crate::input::split_items;
use crate::problems::{Form, Incomplete};
use crate::text::{quoted, separated, whole_number};

#[derive(Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
pub(crate) struct SumArgs {
    /// Up to 64 positive whole numbers, separated by spaces or commas
    #[arg(allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// What they must add up to
    #[arg(long, value_name = "T", value_parser = whole_number, allow_negative_numbers = true)]
    target: Option<u64>,
}

impl SumArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.words("numbers", &mut self.numbers, "");
        form.value("--target", &mut self.target, "", whole_number);
    }

    /// The numbers and the target that were typed, or else those of an example.
    pub(crate) fn or(&self, (numbers, target): (&[u64], u64)) -> Result<(Vec<u64>, u64)> {
        if self.numbers.is_empty() {
            return Ok((numbers.into(), self.target.unwrap_or(target)));
        }
        let missing = Incomplete("say what the numbers must add up to, with --target T");
        Ok((numbers_within(&self.numbers, 1..=u64::MAX)?, self.target.context(missing)?))
    }
}

/// The numbers of a typed list. Their `range` starts at 0 or 1.
pub(crate) fn numbers_within(typed: &[String], range: RangeInclusive<u64>) -> Result<Vec<u64>> {
    let number = |text: &String| {
        text.parse().ok().filter(|number| range.contains(number)).with_context(|| {
            let (kind, from) = if *range.start() > 0 { ("positive ", "") } else { ("", " from 0") };
            format!(
                "{} is not a {kind}whole number{from} up to {}",
                quoted(text),
                separated(range.end())
            )
        })
    };
    split_items(typed)?.iter().map(number).collect()
}
