//! What is said and shown of a word search.

use super::rules::WordSearch;
use crate::player::{Account, Code};
use crate::problems::path::{Path, PathMove, Story, Walk};
use crate::scene::{Cell, Mark, Square};
use crate::text::quoted;

/// Of a longer word, sentences show only the end.
const LETTERS_SHOWN: usize = 24;

pub(crate) fn spelled(letters: &[char]) -> String {
    let hidden = letters.len().saturating_sub(LETTERS_SHOWN);
    let shown = (hidden > 0).then_some(&'…').into_iter().chain(&letters[hidden..]);
    quoted(&String::from_iter(shown))
}

impl Story for WordSearch {
    const LISTING: &str = include_str!("../../../assets/listings/word-search.txt");
    const WITHIN_REACH: &str = "next to";

    fn question(&self) -> String {
        format!(
            "Spell {} by moving down, left, right or up, and use no cell twice.",
            spelled(&self.word)
        )
    }

    fn advance(walk: &Walk<Self>, step: PathMove) -> String {
        let (search, square) = (&walk.rules, step.square());
        format!(
            "The {} at {square} is the letter wanted, which makes {}.",
            search.letters[square],
            spelled(&search.word[..walk.path.len()])
        )
    }

    fn barrier(&self, path: &Path, step: PathMove) -> Option<Account<PathMove>> {
        let square @ Square { row, col } = step.square();
        let found = self.letters[square];
        let wanted = self.word.get(path.len()).filter(|&&wanted| wanted != found)?;
        let place = match &self.word[..path.len()] {
            [] => "the word starts with".into(),
            so_far => format!("after {} comes", spelled(so_far)),
        };
        let sentence = format!("Row {row}, column {col} holds {found}, and {place} {wanted}.");
        Some(Account::new(sentence).because("letter", None))
    }

    fn earlier_visit(&self, moves: usize) -> String {
        format!(
            "is already used, for the {} that ends {}",
            self.word[moves],
            spelled(&self.word[..=moves])
        )
    }

    fn retreat(&self, _: &Path, from: Square) -> String {
        format!("The {} at {from} is free again.", self.letters[from])
    }

    fn outcome(&self, _: &Path) -> Account<PathMove> {
        Account::new(format!("The path spells {}.", spelled(&self.word)))
    }

    fn cell(&self, square: Square) -> Cell {
        Cell::text(self.letters[square], Mark::None)
    }

    fn label(&self, step: PathMove) -> String {
        self.letters[step.square()].into()
    }

    fn phrase(&self, step: PathMove) -> String {
        format!("the {} at {}", self.label(step), step.square())
    }

    fn level(&self, index: usize) -> String {
        format!("word[{index}]")
    }

    fn locals(&self, code: Code, index: usize, step: PathMove, barred: bool) -> Code {
        let wanted = String::from_iter(self.word.get(index));
        code.local("grid[next]", self.letters[step.square()], barred).local(
            &format!("word[{index}]"),
            wanted,
            false,
        )
    }
}
