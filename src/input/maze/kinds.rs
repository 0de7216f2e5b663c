//! Whether the symbols of a line could be the cells of a maze.

use std::collections::BTreeSet;

use crate::input::grid::Kind;

pub(super) fn kind_of(text: &str) -> Kind {
    if is_empty(text) {
        Kind::Rule
    } else if is_prose(text) {
        Kind::Text
    } else {
        Kind::Cells
    }
}

pub(super) fn is_empty(text: &str) -> bool {
    text.trim_matches([' ', '\t', ',', ';']).is_empty()
}

/// A row may hold letters for walls and marks, but no word.
fn is_prose(text: &str) -> bool {
    let cells = text.split([',', ';', '\t']).filter(|field| field.chars().count() == 1);
    cells.count() < 3
        && text.split(|symbol: char| !symbol.is_alphabetic()).any(|word| {
            let lower = word.to_lowercase();
            let letters = lower.chars().take(20).filter(|letter| !"xoseg".contains(*letter));
            let letters = BTreeSet::from_iter(letters);
            letters.len() > 2
                || lower == "test"
                || letters.len() == 2
                    && word.chars().skip(1).all(char::is_lowercase)
                    && ((3..7).contains(&word.len())
                        || BTreeSet::from_iter(lower.chars()).len() > 4)
        })
}
