//! What it is to spell a word.

use crate::problems::path::{Heading, Path, Rules};
use crate::scene::{Grid, Size, Square};
use crate::search::Status;

pub(crate) struct WordSearch {
    pub(crate) letters: Grid<char>,
    /// At least one letter.
    pub(crate) word: Vec<char>,
}

impl Rules for WordSearch {
    const HEADINGS: &[Heading] = Heading::SIDES;

    #[inline]
    fn size(&self) -> Size {
        self.letters.size()
    }

    fn start(&self) -> Option<Square> {
        None
    }

    #[inline]
    fn admits(&self, path: &Path, to: Square) -> bool {
        self.word.get(path.len()) == Some(&self.letters[to])
    }

    #[inline]
    fn status(&self, path: &Path) -> Status {
        if path.len() == self.word.len() { Status::Solved } else { Status::Open }
    }
}
