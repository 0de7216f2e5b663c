//! The word search's command line, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;

use super::rules::WordSearch;
use crate::input::{LetterGrid, Note, Notes, Source, read_letters};
use crate::player::{Player, watch};
use crate::problems::shared::path::{self, SIDES, SIDES_AND_CORNERS};
use crate::problems::{Facts, Form, Format, Incomplete, Method, Puzzle, naming_defaults};
use crate::scene::Square;
use crate::text::{Coordinates, Notation, composed, listed, printable, quoted, separated};

const EXAMPLE: &str = include_str!("../../../assets/examples/word-search.txt");
const EXAMPLE_WORD: &str = "BANANAS";

/// Each has a search of its own, with a bit for every cell.
const MOST_WORDS: usize = 500;
const WORDS_NAMED: usize = 4;

pub(crate) const FACTS: Facts =
    Facts { picked_by: "--word W", log_fields: &["row", "col"], ..Facts::named("word-search") };

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct WordSearchArgs {
    /// A file, - for standard input, or rows such as ABCE/SFCS/ADEE
    #[arg(value_name = "FILE|ROWS")]
    grid: Option<String>,
    /// The word to find
    #[arg(long, value_name = "W")]
    word: Option<String>,
    /// Let the word go on across corners too
    #[arg(long)]
    diagonals: bool,
}

impl WordSearchArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.file_or_text("grid", &mut self.grid, "an example");
        form.value("--word", &mut self.word, "those that the file lists", str::parse);
        form.flag("--diagonals", &mut self.diagonals);
    }

    /// A search for the word that is asked for, or else for each that the file lists.
    pub(crate) fn load(&self, notation: Notation, notes: &mut Notes) -> Result<Vec<WordSearch>> {
        let LetterGrid { cells, alphabet, words } = match &self.grid {
            Some(grid) => Source::file_or_text(grid, notes, read_letters)?,
            None => read_letters(&Source::new("the example grid", EXAMPLE))?,
        };
        let words = match self.word.as_deref().or(self.grid.is_none().then_some(EXAMPLE_WORD)) {
            Some(word) => vec![composed(word.trim())],
            None => {
                notes.push(note_on(&words)?);
                words
            }
        };
        ensure!(!words[0].is_empty(), "--word is empty; give it at least one letter");
        let (cells, headings) =
            (Arc::new(cells), if self.diagonals { &SIDES_AND_CORNERS } else { &SIDES });
        let search = |word: &String| {
            let mut search = WordSearch::new(
                cells.clone(),
                &alphabet,
                &in_the_case_of(&alphabet, word),
                headings,
            );
            search.path.coordinates = Coordinates::on_grid(notation);
            search
        };
        Ok(words.iter().map(search).collect())
    }
}

/// Says which words were found in the file, or refuses them.
fn note_on(words: &[String]) -> Result<Note> {
    ensure!(
        !words.is_empty(),
        Incomplete(
            "say which word to find in this grid, with --word W or a line \"Words: …\" in its file"
        )
    );
    ensure!(
        words.len() <= MOST_WORDS,
        "the file lists {} words, and the limit is {MOST_WORDS}; pick one with --word W",
        separated(words.len())
    );
    let more = (words.len() > WORDS_NAMED).then(|| format!("{} more", words.len() - WORDS_NAMED));
    let named = listed(words.iter().take(WORDS_NAMED).map(|word| quoted(word)).chain(more));
    let text = format!("the file lists {named} to find; --word W picks one, or another");
    Ok(Note { text, ..Note::default() })
}

/// Case counts only in a grid that has both.
fn in_the_case_of(alphabet: &[String], word: &str) -> String {
    let has = |case: fn(char) -> bool| alphabet.iter().any(|letter| letter.contains(case));
    match (has(char::is_uppercase), has(char::is_lowercase)) {
        (true, false) => composed(&word.to_uppercase()),
        (false, true) => composed(&word.to_lowercase()),
        _ => word.into(),
    }
}

impl Puzzle for WordSearch {
    fn rules_for_paper(&self, _: Method) -> Option<String> {
        let order = if self.has_diagonals() {
            "Moves go down, left, right and up, then down-left, down-right, up-left and up-right."
        } else {
            "Moves are tried in that order."
        };
        Some(format!("{order} The first letter is sought row by row."))
    }

    fn title(&self) -> String {
        format!("word search for {}", self.spelled(&self.word))
    }

    fn name_in_batch(&self) -> Option<String> {
        Some(self.word.iter().map(|&letter| self.written(letter)).collect())
    }

    fn search(self: Arc<Self>, _: Method) -> Box<dyn Player> {
        watch(Arc::unwrap_or_clone(self))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let size = self.letters.size();
        path::format_answer(size, answer, format, |cells: &[Square]| {
            let letter = |index: usize| printable(self.written(self.letters[cells[index]]));
            let typed = |cell: &Square| self.path.coordinates.typed(cell.pair()).to_string();
            let order = Vec::from_iter(cells.iter().map(typed)).join(" ");
            format!("{}\n{order}", path::table(size, cells, letter))
        })
    }
}
