//! The word search's command line, and the puzzle that it names.

use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::letter_counts::shortage;
use super::rules::WordSearch;
use super::sieve::Sieve;
use super::story::spelled;
use crate::input::{Source, read_letters};
use crate::player::{Player, watch};
use crate::problems::marking::AnswerReader;
use crate::problems::path::{self, Rules, Walk};
use crate::problems::{Answers, Format, Method, Puzzle, Tally};
use crate::scene::{Grid, Square};
use crate::text::printable;

const EXAMPLE: &str = include_str!("../../../assets/examples/word-search.txt");
const EXAMPLE_WORD: &str = "BANANAS";

#[derive(Args, Clone, Debug)]
pub(crate) struct WordSearchArgs {
    /// A file, - for standard input, or rows such as ABCE/SFCS/ADEE [default: an example]
    #[arg(value_name = "FILE|ROWS")]
    grid: Option<String>,
    /// The word to find
    #[arg(long, value_name = "W")]
    word: Option<String>,
}

impl WordSearchArgs {
    pub(crate) fn load(self) -> Result<Arc<dyn Puzzle>> {
        let letters = match &self.grid {
            Some(grid) => Source::file_or_text(grid, read_letters)?,
            None => read_letters(&Source::new("the example grid", EXAMPLE))?,
        };
        let word = self.word.as_deref().or(self.grid.is_none().then_some(EXAMPLE_WORD));
        let word = word.context("say which word to find in this grid, with --word W")?.trim();
        ensure!(!word.is_empty(), "--word is empty; give it at least one letter");
        let word = in_the_case_of(&letters, word).chars().collect();
        Ok(Arc::new(WordSearchPuzzle {
            search: Arc::new(WordSearch { letters, word }),
            sieve: OnceLock::new(),
        }))
    }
}

/// Case counts only in a grid that has both.
fn in_the_case_of(letters: &Grid<char>, word: &str) -> String {
    let has = |case: fn(char) -> bool| letters.cells().iter().copied().any(case);
    match (has(char::is_uppercase), has(char::is_lowercase)) {
        (true, false) => word.to_uppercase(),
        (false, true) => word.to_lowercase(),
        _ => word.into(),
    }
}

struct WordSearchPuzzle {
    search: Arc<WordSearch>,
    /// Made on demand, since the screen has no use for it.
    sieve: OnceLock<Result<Arc<Sieve>, String>>,
}

impl WordSearchPuzzle {
    /// The faster solver, or the reason why the word is not there.
    fn solver(&self) -> Result<Walk<Sieve>, String> {
        let sieve = self.sieve.get_or_init(|| match shortage(&self.search) {
            Some(shortage) => Err(shortage),
            None => Sieve::new(self.search.clone()).map(Arc::new),
        });
        Ok(Walk::new(sieve.clone()?, Method::default()))
    }
}

impl Puzzle for WordSearchPuzzle {
    fn title(&self) -> String {
        format!("word search for {}", spelled(&self.search.word))
    }

    fn player(&self, method: Method) -> Box<dyn Player> {
        watch(Walk::new(self.search.clone(), method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let size = self.search.size();
        path::format_answer(size, answer, format, |cells: &[Square]| {
            let letter = |index: usize| printable(&self.search.letters[cells[index]].to_string());
            let order = path::listed_squares(cells, " ");
            format!("{}\n{order}", path::table(size, cells, letter))
        })
    }

    fn obstacle(&self) -> Option<String> {
        self.solver().err()
    }

    fn fast_answers(&self, _: Option<u64>) -> Option<Answers<'_>> {
        Some(path::answers(self.solver().ok()?, |walk| &walk.path))
    }

    fn fast_count(&self, tally: Tally) -> Option<Result<u64>> {
        Some(Ok(self.solver().map_or(0, |walk| path::count(walk, tally))))
    }

    fn answer_reader(&self) -> Option<&dyn AnswerReader> {
        Some(&self.search)
    }
}
