//! The word search's command line, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::rules::WordSearch;
use super::spelled;
use crate::input::{Source, read_letters};
use crate::player::{Player, watch};
use crate::problems::shared::path;
use crate::problems::{Facts, Form, Format, Incomplete, Method, Puzzle, naming_defaults};
use crate::scene::{Grid, Square};
use crate::text::{Coordinates, Notation, composed, printable};

const EXAMPLE: &str = include_str!("../../../assets/examples/word-search.txt");
const EXAMPLE_WORD: &str = "BANANAS";

pub(crate) const FACTS: Facts =
    Facts { log_fields: &["row", "col"], ..Facts::named("word-search") };

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct WordSearchArgs {
    /// A file, - for standard input, or rows such as ABCE/SFCS/ADEE
    #[arg(value_name = "FILE|ROWS")]
    grid: Option<String>,
    /// The word to find
    #[arg(long, value_name = "W")]
    word: Option<String>,
}

impl WordSearchArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.file_or_text("grid", &mut self.grid, "an example");
        form.value("--word", &mut self.word, "", str::parse);
    }

    pub(crate) fn load(&self, notation: Notation) -> Result<WordSearch> {
        let letters = match &self.grid {
            Some(grid) => Source::file_or_text(grid, read_letters)?,
            None => read_letters(&Source::new("the example grid", EXAMPLE))?,
        };
        let word = self.word.as_deref().or(self.grid.is_none().then_some(EXAMPLE_WORD));
        let word =
            word.context(Incomplete("say which word to find in this grid, with --word W"))?.trim();
        ensure!(!word.is_empty(), "--word is empty; give it at least one letter");
        let word = in_the_case_of(&letters, &composed(word)).chars().collect();
        let mut search = WordSearch::new(letters, word);
        search.path.coordinates = Coordinates::on_grid(notation);
        Ok(search)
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

impl Puzzle for WordSearch {
    fn title(&self) -> String {
        format!("word search for {}", spelled(&self.word))
    }

    fn search(self: Arc<Self>, _: Method) -> Box<dyn Player> {
        watch(Arc::unwrap_or_clone(self))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let size = self.letters.size();
        path::format_answer(size, answer, format, |cells: &[Square]| {
            let letter = |index: usize| printable(&self.letters[cells[index]].to_string());
            let typed = |cell: &Square| self.path.coordinates.typed(cell.pair()).to_string();
            let order = Vec::from_iter(cells.iter().map(typed)).join(" ");
            format!("{}\n{order}", path::table(size, cells, letter))
        })
    }
}
