//! What the reader calls a square, a line, and a place along a line.

use super::{Attack, By, Chessboard};
use crate::scene::Square;

impl Chessboard {
    pub(crate) fn square_name(&self, square: Square) -> String {
        self.coordinates.name(square.pair())
    }

    /// What a line is called, then a place along it.
    pub(super) fn line_nouns(&self) -> (&'static str, &'static str) {
        let [row, col] = self.coordinates.nouns();
        if self.by == By::Rows { (row, col) } else { (col, row) }
    }

    pub(super) fn line_label(&self, line: usize) -> String {
        if self.by == By::Rows { self.coordinates.row(line) } else { self.coordinates.col(line) }
    }

    pub(super) fn place_label(&self, place: usize) -> String {
        if self.by == By::Rows { self.coordinates.col(place) } else { self.coordinates.row(place) }
    }

    /// Such as "column 3", for a place in a row.
    pub(super) fn place_name(&self, place: usize) -> String {
        format!("{} {}", self.line_nouns().1, self.place_label(place))
    }

    /// A line where room is scarce, such as "col 3".
    pub(super) fn short_name(&self, line: usize) -> String {
        format!("{} {}", in_code(self.line_nouns().0), self.line_label(line))
    }

    pub(super) fn attack_noun(&self, attack: Attack) -> &'static str {
        match attack {
            Attack::Row => self.coordinates.nouns()[0],
            Attack::Column => self.coordinates.nouns()[1],
            Attack::Diagonal => "diagonal",
        }
    }

    /// The first two of these queens that attack each other, as in "at a1 and at a3 share a file".
    pub(crate) fn clash_among(&self, queens: &[Square]) -> Option<String> {
        let (second, first, attack) = Attack::among(queens)?;
        let [first, second] = [first, second].map(|queen| self.square_name(queen));
        Some(format!("at {first} and at {second} share a {}", self.attack_noun(attack)))
    }
}

pub(super) fn in_code(noun: &'static str) -> &'static str {
    if noun == "column" { "col" } else { noun }
}
