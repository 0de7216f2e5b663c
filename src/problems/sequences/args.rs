//! The four command lines, and the examples that run when nothing is typed.

use anyhow::{Context, Result, bail};
use clap::Args;

use super::combination_sum::CombinationSum;
use super::dictionary::Dictionary;
use super::permutations::Permutations;
use super::puzzle::SequencePuzzle;
use super::subsets::Subsets;
use super::word_break::WordBreak;
use crate::input::{Source, read_words, split_items};
use crate::problems::{Bug, Facts, Form, Incomplete, Method, naming_defaults};
use crate::text::quoted;

const EXAMPLE_ITEMS: &str = "A,B,B,C";
const EXAMPLE_WORD: &str = "TEA";
const EXAMPLE_NUMBERS: [u64; 4] = [3, 4, 5, 8];
const EXAMPLE_TARGET: u64 = 11;
/// NO WHERE and NOW HERE both fail at the same position, which a memo remembers.
const EXAMPLE_TEXT: &str = "NOWHEREBYHAND";
const EXAMPLE_WORDS: &str = "HAND,HERE,HEREBY,NO,NOW,WHERE";

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct SubsetsArgs {
    /// Up to 64, separated by spaces or commas
    #[arg(allow_negative_numbers = true)]
    items: Vec<String>,
}

impl SubsetsArgs {
    pub(crate) const FACTS: Facts = Facts {
        bugs: &[Bug::SkipUndo, Bug::SharedSolution],
        asks_for_all: true,
        ..Facts::named("subsets")
    };

    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.words("items", &mut self.items, EXAMPLE_ITEMS);
    }

    pub(crate) fn load(&self) -> Result<SequencePuzzle<Subsets>> {
        let subsets = Subsets::new(items_or(&self.items, EXAMPLE_ITEMS)?)?;
        Ok(SequencePuzzle(subsets))
    }
}

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct PermutationsArgs {
    /// Up to 64, separated by spaces or commas; or one word, for its letters
    #[arg(allow_negative_numbers = true)]
    items: Vec<String>,
}

impl PermutationsArgs {
    pub(crate) const FACTS: Facts = Facts {
        bugs: &[Bug::SkipUndo, Bug::SharedSolution],
        asks_for_all: true,
        ..Facts::named("permutations")
    };

    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.words("items", &mut self.items, EXAMPLE_WORD);
    }

    pub(crate) fn load(&self) -> Result<SequencePuzzle<Permutations>> {
        let mut items = items_or(&self.items, EXAMPLE_WORD)?;
        if let [word] = items.as_slice() {
            items = word.chars().map(String::from).collect();
        }
        Ok(SequencePuzzle(Permutations::new(items)?))
    }
}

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
    pub(crate) const FACTS: Facts = Facts { asks_for_all: true, ..Facts::named("combination-sum") };

    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.words("numbers", &mut self.numbers, "");
        form.value("--target", &mut self.target, "", target);
        form.flag("--once", &mut self.once);
    }

    pub(crate) fn load(&self) -> Result<SequencePuzzle<CombinationSum>> {
        let (numbers, target) = if self.numbers.is_empty() {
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
        Ok(SequencePuzzle(CombinationSum::new(numbers, target, self.once)?))
    }
}

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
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
    pub(crate) const FACTS: Facts = Facts {
        has_memo: true,
        methods_to_compare: &[Method::PLAIN, Method { memo: true, ..Method::PLAIN }],
        ..Facts::named("word-break")
    };

    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.value("text", &mut self.text, "", str::parse);
        if form.words("--words", &mut self.words, "") {
            self.words_file = None;
        }
        if form.file("--words-file", &mut self.words_file, "") {
            self.words.clear();
        }
    }

    /// With no text typed, takes an example that sets the two methods further apart. Every way to cut
    /// the A's fails at the B, and each further A nearly doubles their number.
    pub(crate) fn take_race_example(&mut self) {
        if self.text.is_none() {
            (self.text, self.words) = (Some("AAAAAAAAAAAAAAAB".into()), vec!["A,AA,AAA".into()]);
        }
    }

    pub(crate) fn load(&self) -> Result<SequencePuzzle<WordBreak>> {
        let words = match &self.words_file {
            Some(path) => Some(read_words(&Source::read(path)?)?),
            None if self.words.is_empty() => None,
            None => Some(split_items(&self.words).context("--words")?),
        };
        let (text, words) = match (self.text.clone(), words) {
            (Some(text), Some(words)) => (text, words),
            (None, None) => (EXAMPLE_TEXT.into(), split_items(&[EXAMPLE_WORDS.into()])?),
            (Some(_), None) => {
                bail!(Incomplete("name the words, with --words a,b,c or --words-file FILE"))
            }
            (None, Some(_)) => {
                bail!(Incomplete(
                    "give the TEXT to break, as in: word-break icecream --words ice,cream"
                ))
            }
        };
        let dictionary = Dictionary::new(text, words)?;
        Ok(SequencePuzzle(WordBreak::new(dictionary)))
    }
}

/// The items that were typed, or else those of an example.
fn items_or(typed: &[String], example: &str) -> Result<Vec<String>> {
    if typed.is_empty() { split_items(&[example.into()]) } else { split_items(typed) }
}
