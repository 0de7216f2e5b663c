//! The listings go by rows, and count from 0. This words them for another board.

use crate::player::{Language, counted_in};
use crate::problems::queens::{By, Chessboard};
use crate::text::{Coordinates, Notation};

/// Real code counts as its arrays do.
pub(super) fn coordinates(chessboard: &Chessboard, language: Language) -> Coordinates {
    if language == Language::Pseudo { chessboard.coordinates } else { Coordinates::default() }
}

pub(super) fn reworded(chessboard: &Chessboard, language: Language, text: &str) -> String {
    let notation = coordinates(chessboard, language).notation;
    let is_chess = notation == Notation::Chess;
    let text =
        if is_chess { with_chess_ranges(chessboard, text) } else { counted_in(notation, text) };
    let words = text.split_inclusive(|c: char| !c.is_alphanumeric());
    let renamed = words.flat_map(|piece| {
        let name = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        let oriented = match (chessboard.by, name) {
            (By::Columns, "row") => "col",
            (By::Columns, "col") => "row",
            (By::Columns, "cols") => "rows",
            _ => name,
        };
        [if is_chess { in_chess(oriented) } else { oriented }, &piece[name.len()..]]
    });
    renamed.collect()
}

/// Ranks count upwards, so the two kinds of diagonal change places.
fn in_chess(name: &str) -> &str {
    match name {
        "row" => "rank",
        "rows" => "ranks",
        "col" => "file",
        "cols" => "files",
        "diffs" => "sums",
        "sums" => "diffs",
        _ => name,
    }
}

/// The search still starts at the top left, so ranks run down.
fn with_chess_ranges(chessboard: &Chessboard, text: &str) -> String {
    let n = chessboard.n;
    let places = |missing| {
        format!(
            "{} .. {}",
            chessboard.place_label(0),
            chessboard.place_label(n.saturating_sub(missing))
        )
    };
    let text = text
        .replace("0 .. n-1", &places(1))
        .replace("0 .. n-2", &places(2))
        .replace("== row - i", "== i - row");
    match chessboard.by {
        By::Rows => text.replace("row == n", "row == 0").replace("row + 1", "row - 1"),
        By::Columns => text.replace("row == n", &format!("row > {}", chessboard.line_label(n - 1))),
    }
}
