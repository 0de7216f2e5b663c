//! What is written in a cell, and how a line is cut into cells.

use super::{MAX_SIDE, MIN_SIDE, side_of};
use crate::input::fields;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WrittenCell {
    Empty,
    Number(u8),
    /// A letter, in upper case, or any other character.
    Sign(char),
}

impl WrittenCell {
    pub(super) fn of_symbol(symbol: char) -> Self {
        match symbol.to_digit(10) {
            Some(digit) => Self::Number(digit as u8),
            None if symbol == ' ' => Self::Empty,
            None => Self::Sign(symbol.to_ascii_uppercase()),
        }
    }

    /// `None` if the word is more than one cell.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        match word {
            "" | "null" | "None" | "nil" | "NaN" | "-1" => Some(Self::Empty),
            _ if word.len() == 2 && word.bytes().all(|byte| byte.is_ascii_digit()) => {
                word.parse().ok().map(Self::Number)
            }
            _ => word.parse().ok().map(Self::of_symbol),
        }
    }

    /// The place of a letter in the alphabet, from 1.
    pub(super) fn letter(self) -> Option<u8> {
        match self {
            Self::Sign(letter @ 'A'..='Z') => Some(letter as u8 - b'A' + 1),
            _ => None,
        }
    }
}

pub(super) fn is_bar(symbol: char) -> bool {
    "|!¦".contains(symbol) || fields::is_box_line(symbol)
}

/// The cells of a line: its fields, else its words, else its characters.
pub(super) fn cells(line: &str) -> Vec<WrittenCell> {
    let is_gap =
        |symbol: char| symbol.is_whitespace() || is_bar(symbol) || ",;:/\"'[]".contains(symbol);
    let words = || line.split(is_gap).filter(|word| !word.is_empty());
    let delimited = || {
        let mark = fields::delimiter(line)?;

        let cells = fields::split(line, |symbol| symbol == mark)
            .map(|field| WrittenCell::of_word(field.strip_suffix(".0").unwrap_or(field)));
        // Fewer fields are boxes, or an indent.
        cells.collect::<Option<Vec<_>>>().filter(|cells| cells.len() >= MIN_SIDE)
    };
    let spaced = || {
        // In a row of wide numbers a blank may be as wide.
        let cells = words().map(|word| {
            WrittenCell::of_word(if ["..", "--", "__"].contains(&word) { &word[1..] } else { word })
        });
        cells.collect::<Option<Vec<_>>>().filter(|cells| {
            cells.len() >= MIN_SIDE
                && (cells.len() <= MAX_SIDE + 1 || side_of(cells.len()).is_some())
        })
    };
    let with_spaces_for_blanks = || {
        let fits = line.len() == 81 && line.bytes().all(|byte| b" 123456789".contains(&byte));
        fits.then(|| line.chars().map(WrittenCell::of_symbol).collect())
    };
    delimited()
        .or_else(|| {
            with_spaces_for_blanks()
                .filter(|_| words().count() != MAX_SIDE || !words().any(|word| word == "25"))
        })
        .or_else(spaced)
        .unwrap_or_else(|| words().flat_map(str::chars).map(WrittenCell::of_symbol).collect())
}
