//! The words that run straight through a grid, as those of a printed puzzle do.

use std::collections::BTreeSet;
use std::iter;

use super::Letter;
use crate::scene::{Grid, Square};
use crate::text::letters;

/// No printed puzzle is larger.
const MOST_CELLS: usize = 50 * 50;
/// A larger grid of random letters has one in twenty of all words of three letters.
const MOST_CELLS_FOR_THREE: usize = 12 * 12;
const LONGEST_WORD: usize = 50;
const DIRECTIONS: [(isize, isize); 8] =
    [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

pub(super) struct Rays {
    /// The letters from each cell on in each direction, as capitals.
    texts: BTreeSet<String>,
    /// A shorter word is often there by chance, so it shows nothing.
    shortest_word: usize,
}

impl Rays {
    pub(super) fn of(cells: &Grid<Letter>, alphabet: &[String]) -> Self {
        let size = cells.size();
        let ray = |start: Square, direction| {
            let squares = iter::successors(Some(start), |square| square.moved(direction, size));
            let letters = squares.map(|square| alphabet[cells[square] as usize].as_str());
            String::from_iter(letters.take(LONGEST_WORD)).to_uppercase()
        };
        let rays =
            size.squares().flat_map(|start| DIRECTIONS.map(|direction| ray(start, direction)));
        let texts = if size.area() <= MOST_CELLS { rays.collect() } else { BTreeSet::new() };
        Self { texts, shortest_word: if size.area() <= MOST_CELLS_FOR_THREE { 3 } else { 4 } }
    }

    fn is_long(&self, word: &str) -> bool {
        letters(word).count() >= self.shortest_word
    }

    fn contain(&self, word: &str) -> bool {
        let word = word.to_uppercase();
        self.texts.range::<String, _>(&word..).next().is_some_and(|ray| ray.starts_with(&word))
    }

    pub(super) fn contain_all(&self, words: &[String]) -> bool {
        words.iter().all(|word| self.contain(word))
    }

    pub(super) fn contain_some(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.is_long(word) && self.contain(word))
    }

    /// Two at the least.
    pub(super) fn contain_most(&self, words: &[String]) -> bool {
        let long = words.iter().filter(|word| self.is_long(word));
        let found = long.clone().filter(|word| self.contain(word)).count();
        found > 1 && found * 2 > long.count()
    }
}
