//! The problems that build a list: their counts by formulas and tables. Nothing is placed in them
//! by hand.

mod guided;
mod sums;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use num_bigint::BigUint;

use super::{FastSolver, Tally};
use crate::player::{Answers, Move};
use crate::problems::combination_sum::CombinationSum;
use crate::problems::permutations::Permutations;
use crate::problems::subset_sum::SubsetSum;
use crate::problems::subsets::Subsets;
use crate::problems::word_break::{Dictionary, Prefix, WordBreak};
use crate::search::Problem;
use crate::text::separated;
use sums::{Sums, Uses};

impl FastSolver for Subsets {
    /// The engine meets no dead end here.
    fn answers(&self, _: &[Move], _: Option<u64>) -> Option<Answers<'_>> {
        None
    }

    /// The k-th copy of an item takes the ways to choose that item from k to k + 1.
    fn count(&self, _: &[Move], _: Tally) -> Option<Result<u64>> {
        let copies = self.items.copy_numbers();
        Some(in_64_bits(copies.fold(1, |count, copy| count / copy * (copy + 1))))
    }
}

impl FastSolver for Permutations {
    fn answers(&self, _: &[Move], _: Option<u64>) -> Option<Answers<'_>> {
        None
    }

    /// n!, over the orders of each group of equal items.
    fn count(&self, _: &[Move], _: Tally) -> Option<Result<u64>> {
        let orders: BigUint = (1..=self.items.len()).product();
        let alike: BigUint = self.items.copy_numbers().product();
        Some(in_64_bits(orders / alike))
    }
}

impl FastSolver for CombinationSum {
    fn answers(&self, _: &[Move], _: Option<u64>) -> Option<Answers<'_>> {
        let sums = Arc::new(sums_for(self)?);
        Some(guided::answers(self.clone(), move |sum| {
            let leads_on = |&i: &usize| {
                let rest = sum.left.checked_sub(sum.numbers[i]);
                rest.is_some_and(|rest| sums.can_make(rest, sum.start_after(Some(i))))
            };
            sum.candidates().filter(leads_on).collect()
        }))
    }

    fn count(&self, _: &[Move], _: Tally) -> Option<Result<u64>> {
        Some(in_64_bits(sums_for(self)?.ways))
    }
}

fn sums_for(sum: &CombinationSum) -> Option<Sums> {
    Sums::new(&sum.numbers, sum.target, if sum.once { Uses::Once } else { Uses::Freely })
}

impl FastSolver for SubsetSum {
    fn answers(&self, _: &[Move], _: Option<u64>) -> Option<Answers<'_>> {
        let sums = Arc::new(Sums::new(&self.numbers, self.target, Uses::EachApart)?);
        Some(guided::answers(self.clone(), move |sum| {
            let rest = |so_far: u128| sum.target.checked_sub(so_far.try_into().ok()?);
            sum.candidates()
                .filter(|one| rest(one.node).is_some_and(|rest| sums.can_make(rest, one.item + 1)))
                .collect()
        }))
    }

    fn count(&self, _: &[Move], _: Tally) -> Option<Result<u64>> {
        Some(in_64_bits(Sums::new(&self.numbers, self.target, Uses::EachApart)?.ways))
    }
}

impl FastSolver for WordBreak {
    fn answers(&self, _: &[Move], _: Option<u64>) -> Option<Answers<'_>> {
        let ways: Arc<[u128]> = ways_to_break(&self.dictionary).into();
        Some(guided::answers(self.clone(), move |text| {
            let start = text.start();
            let ends = text.dictionary.word_ends(start).filter(|&last| ways[last + 1] > 0);
            ends.map(|last| Prefix { start, last }).collect()
        }))
    }

    fn count(&self, _: &[Move], _: Tally) -> Option<Result<u64>> {
        Some(in_64_bits(ways_to_break(&self.dictionary)[0]))
    }

    fn likely_cause(&self) -> Option<String> {
        let Dictionary { text, words, .. } = &*self.dictionary;
        let can_break = |change: fn(&str) -> String| {
            let text = change(text);
            // A key on the screen waits for this, and few words of a long list can fit.
            let letters = BTreeSet::from_iter(text.chars());
            let fits = |word: &String| word.chars().all(|letter| letters.contains(&letter));
            let words = words.iter().map(|word| change(word)).filter(fits).collect();
            let changed = Dictionary::new(text, words);
            changed.is_ok_and(|changed| ways_to_break(&changed)[0] > 0)
        };
        if can_break(str::to_lowercase) {
            Some(
                "The letter case differs: the text and the words must agree in their capitals."
                    .into(),
            )
        } else {
            can_break(|text| {
                text.to_lowercase().replace(
                    |symbol: char| symbol.is_whitespace() || symbol.is_ascii_punctuation(),
                    "",
                )
            })
            .then(|| "The text or a word has spaces or punctuation, which count as letters.".into())
        }
    }
}

/// For each position, how many ways there are to break the text from there on.
fn ways_to_break(dictionary: &Dictionary) -> Vec<u128> {
    let mut ways = vec![1; dictionary.len() + 1];
    for start in (0..dictionary.len()).rev() {
        let after_each = dictionary.word_ends(start).map(|last| ways[last + 1]);
        ways[start] = after_each.fold(0, u128::saturating_add);
    }
    ways
}

fn in_64_bits(count: impl TryInto<u64>) -> Result<u64> {
    let most = separated(u64::MAX);
    count
        .try_into()
        .map_err(|_| anyhow!("there are more than {most} answers, the limit of a 64-bit counter"))
}
