//! Word search: go on to each neighbouring cell that is unused and holds the next letter.

use std::sync::Arc;

use crate::input::Letter;
use crate::problems::shared::path::{Headings, Moves, Path, PathMove};
use crate::scene::Grid;
use crate::search::{Problem, Status};
use crate::text::letters;

#[derive(Clone)]
pub(crate) struct WordSearch {
    pub(crate) letters: Arc<Grid<Letter>>,
    /// At least one letter.
    pub(crate) word: Arc<[Letter]>,
    /// How the letters of the grid are written, and then those that only the word has.
    pub(crate) alphabet: Arc<[String]>,
    pub(crate) path: Path,
}

impl Problem for WordSearch {
    type Choice = PathMove;
    type Candidates = Moves;

    #[inline]
    fn candidates(&self) -> Moves {
        self.path.moves()
    }

    #[inline]
    fn allows(&self, step: PathMove) -> bool {
        self.wanted() == Some(self.letters[step.square()]) && !self.path.has_visited(step.square())
    }

    #[inline]
    fn place(&mut self, step: PathMove) {
        self.path.push(step);
    }

    #[inline]
    fn unplace(&mut self, _: PathMove) {
        self.path.pop();
    }

    #[inline]
    fn status(&self) -> Status {
        if self.wanted().is_none() { Status::Solved } else { Status::Open }
    }

    fn heap_size(&self) -> usize {
        self.path.heap_size()
    }
}

impl WordSearch {
    pub(crate) fn new(
        grid: Arc<Grid<Letter>>,
        alphabet: &[String],
        word: &str,
        headings: &'static Headings,
    ) -> Self {
        let mut alphabet = alphabet.to_vec();
        let place = |letter: &str| {
            alphabet.iter().position(|known| known == letter).unwrap_or_else(|| {
                alphabet.push(letter.into());
                alphabet.len() - 1
            }) as Letter
        };
        let word = letters(word).map(place).collect();
        Self {
            path: Path::new(grid.size(), headings, None),
            letters: grid,
            word,
            alphabet: alphabet.into(),
        }
    }

    /// The next letter of the word.
    #[inline]
    pub(super) fn wanted(&self) -> Option<Letter> {
        self.word.get(self.path.len()).copied()
    }
}

impl AsRef<Path> for WordSearch {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}
