//! The four command lines, and the examples that run when nothing is typed.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::combination_sum::CombinationSum;
use super::dictionary::Dictionary;
use super::permutations::Permutations;
use super::puzzle::SequencePuzzle;
use super::subsets::Subsets;
use super::word_break::WordBreak;
use crate::input::{Source, read_words, split_items};
use crate::problems::Puzzle;
use crate::text::quoted;

const EXAMPLE_NUMBERS: [u64; 4] = [3, 4, 5, 8];
const EXAMPLE_TARGET: u64 = 11;
/// NO WHERE and NOW HERE both fail at the same position, which a memo remembers.
const EXAMPLE_TEXT: &str = "NOWHEREBYHAND";
const EXAMPLE_WORDS: &str = "HAND,HERE,HEREBY,NO,NOW,WHERE";

#[derive(Args, Clone, Debug)]
pub(crate) struct SubsetsArgs {
    /// Up to 64, separated by spaces or commas
    #[arg(default_value = "A,B,B,C", allow_negative_numbers = true)]
    items: Vec<String>,
}

impl SubsetsArgs {
    pub(crate) fn load(self) -> Result<Arc<dyn Puzzle>> {
        let subsets = Subsets::new(split_items(&self.items)?)?;
        Ok(Arc::new(SequencePuzzle(subsets)))
    }
}

#[derive(Args, Clone, Debug)]
pub(crate) struct PermutationsArgs {
    /// Up to 64, separated by spaces or commas; or one word, for its letters
    #[arg(default_value = "TEA", allow_negative_numbers = true)]
    items: Vec<String>,
}

impl PermutationsArgs {
    pub(crate) fn load(self) -> Result<Arc<dyn Puzzle>> {
        let mut items = split_items(&self.items)?;
        if let [word] = items.as_slice() {
            items = word.chars().map(String::from).collect();
        }
        Ok(Arc::new(SequencePuzzle(Permutations::new(items)?)))
    }
}

#[derive(Args, Clone, Debug)]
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
    pub(crate) fn load(self) -> Result<Arc<dyn Puzzle>> {
        let (numbers, target) = if self.numbers.is_empty() {
            (EXAMPLE_NUMBERS.into(), self.target.unwrap_or(EXAMPLE_TARGET))
        } else {
            (
                split_items(&self.numbers)?
                    .iter()
                    .map(|number| positive(number))
                    .collect::<Result<_>>()?,
                self.target.context("say what the numbers must add up to, with --target T")?,
            )
        };
        Ok(Arc::new(SequencePuzzle(CombinationSum::new(numbers, target, self.once)?)))
    }
}

#[derive(Args, Clone, Debug)]
pub(crate) struct WordBreakArgs {
    /// Up to 10,000 characters
    text: Option<String>,
    /// The words, separated by commas
    #[arg(long, value_name = "A,B,C", conflicts_with = "words_file")]
    words: Vec<String>,
    /// A file of words, or - for standard input
    #[arg(long, value_name = "FILE")]
    words_file: Option<String>,
}

impl WordBreakArgs {
    pub(crate) fn load(self) -> Result<Arc<dyn Puzzle>> {
        let words = match &self.words_file {
            Some(path) => Some(read_words(&Source::read(path)?)?),
            None if self.words.is_empty() => None,
            None => Some(split_items(&self.words).context("--words")?),
        };
        let (text, words) = match (self.text, words) {
            (Some(text), Some(words)) => (text, words),
            (None, None) => (EXAMPLE_TEXT.into(), split_items(&[EXAMPLE_WORDS.into()])?),
            (Some(_), None) => bail!("name the words, with --words a,b,c or --words-file FILE"),
            (None, Some(_)) => {
                bail!("give the TEXT to break, as in: word-break icecream --words ice,cream")
            }
        };
        let dictionary = Dictionary::new(text, words)?;
        Ok(Arc::new(SequencePuzzle(WordBreak::new(dictionary))))
    }
}
