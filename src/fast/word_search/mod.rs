//! Word search: why a word is not there, and a search that passes over the hopeless cells.

mod letter_counts;
mod sieve;

use std::sync::OnceLock;

use anyhow::Result;

use super::{FastSolver, Tally, path};
use crate::player::{Answers, Move};
use crate::problems::word_search::WordSearch;
use letter_counts::shortage;
use sieve::Sieve;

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

    fn answers(&self, placed: &[Move], _: Option<u64>) -> Option<Answers<'_>> {
        Some(path::answers(self.solver(placed).ok()?, |sieve| &sieve.search.path))
    }

    fn count(&self, placed: &[Move], tally: Tally) -> Option<Result<u64>> {
        Some(Ok(self.solver(placed).map_or(0, |sieve| path::count(sieve, tally))))
    }
}
