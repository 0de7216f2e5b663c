//! Working back from the end of the word, to the cells from which the rest can still be spelled.
//!
//! The sieve lets a cell be used twice, which makes it cheap. So what it drops is hopeless, and
//! what it keeps is left to the search.

use std::sync::Arc;

use crate::input::Letter;
use crate::problems::shared::path::{Moves, PathMove, Squares};
use crate::problems::word_search::WordSearch;
use crate::scene::Square;
use crate::search::{Problem, Status};

/// Past either limit, the letters nearer the start of the word go unsieved.
const MOST_BITS: usize = 1 << 29;
const MOST_CELLS_KEPT: usize = 1 << 23;

/// The same search, which passes over the hopeless cells.
#[derive(Clone)]
pub(super) struct Sieve {
    pub(super) search: WordSearch,
    /// The cells for the last letter, for the one before it, and so on.
    layers: Arc<[Squares]>,
}

impl Sieve {
    /// Or else the reason why the word is not there.
    pub(super) fn new(search: WordSearch) -> Result<Self, String> {
        let (size, last) = (search.path.size, search.word.len() - 1);
        let (mut layers, mut cells, mut kept) = (Vec::new(), Vec::new(), 0);
        for index in (0..=last).rev().take(MOST_BITS / size.area()) {
            let mut layer = Squares::none(size);
            let keep = |&cell: &Square| fits(&search, index, cell) && layer.insert(cell);
            cells = if index == last {
                size.squares().filter(keep).collect()
            } else {
                cells.iter().flat_map(|&cell| search.path.around(cell)).filter(keep).collect()
            };
            if cells.is_empty() {
                let ending = search.spelled(&search.word[index.saturating_sub(1)..]);
                return Err(format!("No chain of neighbouring cells spells {ending}."));
            }
            layers.push(layer);
            kept += cells.len();
            if kept > MOST_CELLS_KEPT {
                break;
            }
        }
        Ok(Self { search, layers: layers.into() })
    }
}

/// Whether a cell has this letter of the word, and the letter before it on a cell of its own.
fn fits(search: &WordSearch, index: usize, cell: Square) -> bool {
    let WordSearch { letters, word, .. } = search;
    let has_room_for = |before: &Letter| {
        let needed = 1 + usize::from(word.get(index + 1) == Some(before));
        search.path.around(cell).filter(|&next| letters[next] == *before).count() >= needed
    };
    letters[cell] == word[index] && word[..index].last().is_none_or(has_room_for)
}

impl Problem for Sieve {
    type Choice = PathMove;
    type Candidates = Moves;

    fn candidates(&self) -> Moves {
        self.search.candidates()
    }

    fn allows(&self, step: PathMove) -> bool {
        let layer = self.layers.get(self.search.word.len() - 1 - self.search.path.len());
        layer.is_none_or(|layer| layer.contains(step.square())) && self.search.allows(step)
    }

    fn place(&mut self, step: PathMove) {
        self.search.place(step);
    }

    fn unplace(&mut self, step: PathMove) {
        self.search.unplace(step);
    }

    fn status(&self) -> Status {
        self.search.status()
    }

    fn heap_size(&self) -> usize {
        self.search.heap_size()
    }
}
