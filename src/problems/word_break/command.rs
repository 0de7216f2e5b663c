//! The command line of `word-break`, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::{Dictionary, WordBreak};
use crate::input::{Notes, Source, read_words, split_items};
use crate::player::{Player, watch};
use crate::problems::shared::chosen::ListStyle;
use crate::problems::{Facts, Form, Format, Incomplete, Method, Puzzle, naming_defaults};
use crate::text::{Notation, composed, counted};

/// NO WHERE and NOW HERE both fail at the same position, which a memo remembers.
const EXAMPLE_TEXT: &str = "NOWHEREBYHAND";
const EXAMPLE_WORDS: &str = "HAND,HERE,HEREBY,NO,NOW,WHERE";

pub(crate) const FACTS: Facts = Facts {
    has_memo: true,
    methods_to_compare: &[Method::PLAIN, Method { memo: true, ..Method::PLAIN }],
    ..Facts::named("word-break")
};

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

    pub(crate) fn load(&self, notation: Notation, notes: &mut Notes) -> Result<WordBreak> {
        let words = match &self.words_file {
            Some(path) => Some(Source::read(path)?.parse(notes, read_words)?),
            None if self.words.is_empty() => None,
            None => Some(split_items(&self.words).context("--words")?),
        };
        let (text, words) = match (self.text.clone(), words) {
            (Some(text), Some(words)) => (composed(&text), words),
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
        Ok(WordBreak::new(dictionary.into(), Method::PLAIN, notation))
    }
}

impl Puzzle for WordBreak {
    fn rules_for_paper(&self, method: Method) -> Option<String> {
        let memo = if method.memo {
            " A word that ends where the search has failed before is a dead end at once."
        } else {
            ""
        };
        Some(format!("Every prefix is a candidate, and one that is not a word is pruned.{memo}"))
    }

    fn title(&self) -> String {
        format!("Word break of {}", counted(self.dictionary.len() as u64, "character"))
    }

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
        watch(Self::new(self.dictionary.clone(), method, self.notation))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        ListStyle::Words.format_answer(&self.dictionary.pieces(answer), format)
    }
}
