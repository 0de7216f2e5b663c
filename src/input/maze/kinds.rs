//! Whether the symbols of a line could be the cells of a maze.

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
            let mut letters: Vec<char> = word
                .to_lowercase()
                .chars()
                .take(20)
                .filter(|letter| !"xoseg".contains(*letter))
                .collect();
            letters.sort_unstable();
            letters.dedup();
            letters.len() > 2
                || letters.len() == 2
                    && word.chars().skip(1).all(char::is_lowercase)
                    && word.len() < 7
                    && word.len() > 2
        })
}
