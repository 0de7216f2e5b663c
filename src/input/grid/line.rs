//! One line of a text that holds a grid: what it could be, and how it is written.

use crate::input::fields;
use crate::text::letters;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::input) enum Kind {
    Cells,
    /// A row, or else words.
    Letters,
    /// It may stand among the rows: an empty line, a ruled one or a comment.
    Rule,
    Text,
}

/// A line, with whatever a reader has made of its cells.
#[derive(Clone, Debug)]
pub(in crate::input) struct GridLine<'a, T = ()> {
    pub line: usize,
    pub text: &'a str,
    pub kind: Kind,
    pub cells: T,
}

impl<T> GridLine<'_, T> {
    pub(super) fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Cells | Kind::Letters)
    }
}

pub(super) fn width(text: &str) -> usize {
    outline(text).iter().sum()
}

/// How many letters there are in each piece of a line.
pub(super) fn outline(text: &str) -> Vec<usize> {
    pieces(text).map(|piece| letters(piece).count()).collect()
}

pub(in crate::input) fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|piece| !piece.is_empty())
}

pub(in crate::input) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|\"".contains(symbol) || fields::is_box_line(symbol)
}

/// Whether it has a word, or what looks like one: so many letters in a row.
pub(in crate::input) fn spells(text: &str, length: usize) -> bool {
    let symbols =
        Vec::from_iter(letters(text).map(|letter| letter.starts_with(char::is_alphabetic)));
    symbols.split(|is_letter| !is_letter).any(|word| word.len() >= length)
}

/// How many columns it numbers, if it is such as `1 2 3`.
pub(in crate::input) fn count_columns(text: &str) -> Option<usize> {
    let numbers = Vec::from_iter(pieces(text));
    (matches!(numbers[..], ["0" | "1", _, _, ..]) && fields::counts_up(&numbers))
        .then_some(numbers.len())
}

pub(super) fn has_letters<T>(lines: &[GridLine<T>]) -> bool {
    lines.iter().any(|line| line.kind == Kind::Letters)
}

pub(super) fn rows_of<'l, 'a, T>(
    lines: &'l [GridLine<'a, T>],
) -> impl Iterator<Item = &'l GridLine<'a, T>> {
    lines.iter().filter(|line| line.kind != Kind::Rule)
}
