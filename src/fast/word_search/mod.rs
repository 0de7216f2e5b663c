//! Word search: why a word is not there, and a search that passes over the hopeless cells.

mod letter_counts;
mod sieve;

use std::collections::HashMap;
use std::sync::OnceLock;

use anyhow::Result;

use super::{FastSolver, Tally, path};
use crate::player::{Answers, Move};
use crate::problems::shared::path::{Path, SIDES_AND_CORNERS};
use crate::problems::word_search::WordSearch;
use crate::scene::Grid;
use crate::search::{Event, Search};
use letter_counts::shortage;
use sieve::Sieve;

/// A hint is not worth a wait.
const MOST_STEPS_TO_A_CAUSE: usize = 5_000_000;

pub(crate) struct FastWordSearch {
    search: WordSearch,
    /// Made on demand, since the screen has no use for it.
    sieve: OnceLock<Result<Sieve, String>>,
}

impl FastWordSearch {
    pub(crate) fn new(search: WordSearch) -> Self {
        Self { search, sieve: OnceLock::new() }
    }

    /// The solver after these moves, or the reason why the word is not there.
    fn solver(&self, placed: &[Move]) -> Result<Sieve, String> {
        let sieve = self.sieve.get_or_init(|| match shortage(&self.search) {
            Some(shortage) => Err(shortage),
            None => Sieve::new(self.search.clone()),
        });
        Ok(path::after(sieve.clone()?, placed))
    }
}

impl FastSolver for FastWordSearch {
    fn obstacle(&self) -> Option<String> {
        self.solver(&[]).err()
    }

    fn likely_cause(&self) -> Option<String> {
        let WordSearch { letters, alphabet, path, .. } = &self.search;
        let is_there = |search: WordSearch| {
            let mut search = Self::new(search).solver(&[]).ok().map(Search::new);
            (0..MOST_STEPS_TO_A_CAUSE + path.size.area())
                .map_while(|_| search.as_mut()?.step())
                .any(|event| event == Event::Solution)
        };
        let with_diagonals = || WordSearch {
            path: Path::new(path.size, &SIDES_AND_CORNERS, None),
            ..self.search.clone()
        };
        let in_one_case = || {
            let small = Vec::from_iter(alphabet.iter().map(|letter| letter.to_lowercase()));
            let mut firsts = HashMap::new();
            let folded = Vec::from_iter(
                (0..).zip(&small).map(|(letter, small)| *firsts.entry(small).or_insert(letter)),
            );
            let grid = Grid::from_fn(path.size, |square| folded[letters[square] as usize]);
            let word = self.search.word.iter().map(|&letter| folded[letter as usize]).collect();
            WordSearch { letters: grid.into(), word, ..self.search.clone() }
        };
        let has = |case: fn(char) -> bool| alphabet.iter().any(|letter| letter.contains(case));
        if has(char::is_uppercase) && has(char::is_lowercase) && is_there(in_one_case()) {
            Some("It is there in another letter case, which counts in a grid that has both.".into())
        } else {
            (!self.search.has_diagonals() && is_there(with_diagonals()))
                .then(|| "It is there with diagonal moves, which --diagonals allows.".into())
        }
    }

    fn answers(&self, placed: &[Move], _: Option<u64>) -> Option<Answers<'_>> {
        Some(path::answers(self.solver(placed).ok()?, |sieve| &sieve.search.path))
    }

    fn count(&self, placed: &[Move], tally: Tally) -> Option<Result<u64>> {
        Some(Ok(self.solver(placed).map_or(0, |sieve| path::count(sieve, tally))))
    }
}
