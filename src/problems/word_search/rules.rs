//! Word search: go on to each neighbouring cell that is unused and holds the next letter.

use std::sync::Arc;

use crate::problems::shared::path::{Moves, Path, PathMove, SIDES};
use crate::scene::Grid;
use crate::search::{Problem, Status};

#[derive(Clone)]
pub(crate) struct WordSearch {
    pub(crate) letters: Arc<Grid<char>>,
    /// At least one letter.
    pub(crate) word: Arc<[char]>,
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
    pub(crate) fn new(letters: Grid<char>, word: Vec<char>) -> Self {
        Self {
            path: Path::new(letters.size(), &SIDES, None),
            letters: letters.into(),
            word: word.into(),
        }
    }

    /// The next letter of the word.
    #[inline]
    pub(super) fn wanted(&self) -> Option<char> {
        self.word.get(self.path.len()).copied()
    }
}

impl AsRef<Path> for WordSearch {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}
