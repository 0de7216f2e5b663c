//! The words that run straight through a grid, as those of a printed puzzle do.

use std::collections::BTreeSet;
use std::iter;

use super::Letter;
use crate::scene::{Grid, Square};

/// A larger grid has most short words by chance.
const MOST_CELLS: usize = 50 * 50;
const LONGEST_WORD: usize = 50;
const DIRECTIONS: [(isize, isize); 8] =
    [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The letters from each cell on in each direction, as capitals.
pub(super) struct Rays(BTreeSet<String>);

impl Rays {
    pub(super) fn of(cells: &Grid<Letter>, alphabet: &[String]) -> Self {
        let size = cells.size();
        let ray = |start: Square, direction| {
            let squares = iter::successors(Some(start), |square| square.moved(direction, size));
            let letters = squares.map(|square| alphabet[cells[square] as usize].as_str());
            String::from_iter(letters.take(LONGEST_WORD)).to_uppercase()
        };
        let starts = size.squares().take_while(|_| size.area() <= MOST_CELLS);
        Self(starts.flat_map(|start| DIRECTIONS.map(|direction| ray(start, direction))).collect())
    }

    pub(super) fn have(&self, word: &str) -> bool {
        let word = word.to_uppercase();
        self.0.range::<String, _>(&word..).next().is_some_and(|ray| ray.starts_with(&word))
    }

    /// Whether several of these words are there, and most of their letters. A short one may be by chance.
    pub(super) fn bear_out(&self, words: &[String]) -> bool {
        let (found, missing): (Vec<_>, Vec<_>) = words.iter().partition(|word| self.have(word));
        let length = |words: &[&String]| words.iter().flat_map(|word| word.chars()).count();
        found.len() > 1 && length(&found) > length(&missing)
    }
}
