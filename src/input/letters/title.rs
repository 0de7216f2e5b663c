//! Whether the first row of a grid of letters is its title.

use super::cells;
use crate::input::grid::{Found, GridLine, Kind, count_columns};
use crate::input::{Source, fields};

/// A title as wide as the grid passes for its first row. It shows in how it is written, in a gap
/// below it, or in being the one line too many for a square.
pub(super) fn decide_on_title(source: &Source, Found { above, rows, .. }: &mut Found) {
    let has_size =
        above.iter().any(|line| fields::numbers(line.text).is_some_and(|size| !size.is_empty()));
    let Some((first, rest)) = rows.split_first() else { return };
    let gap = rest.iter().take_while(|row| row.kind == Kind::Rule).count();
    let (rest, width) = (&rest[gap..], cells(first.text).count());
    if has_size || rest.len() < 3 {
        return;
    }
    if count_columns(first.text) == Some(cells(rest[0].text).count())
        && !rest.iter().any(|row| row.text.contains(char::is_numeric))
    {
        source.note_at(first.line, "took this line for the numbers of the columns; if it is a row, write the grid as a list");
        rows.drain(..=gap);
        return;
    }
    let is_alike = |row: &GridLine| {
        row.kind != Kind::Rule
            && style(row.text) == style(rest[0].text)
            && cells(row.text).count() == width
    };
    if !rest.iter().all(is_alike) {
        return;
    }
    let is_unlike = !is_alike(first)
        || is_in_order(first.text) && !is_in_order(rest[0].text) && first.kind == Kind::Cells;
    let is_extra = rest.len() == width;
    // Markdown rules off the first row of any table.
    let is_apart = gap > 0 && !first.text.contains('|');
    let is_underlined = is_apart && !rows[1].text.trim().is_empty();
    if is_unlike && is_extra || is_apart && rest.len() + 1 != width {
        source.note_at(first.line, "took this line for a title; if it is a row, write it like the others, right above them");
        rows.drain(..=gap);
    } else if is_unlike || is_underlined || is_extra && could_be_a_word(first.text) {
        source.note_at(first.line, "took this line for the first row; if it is a title, delete it");
    }
}

/// As the names of the columns are.
fn is_in_order(row: &str) -> bool {
    let letters = || cells(row).flat_map(str::chars).map(u32::from);
    letters().count() > 3 && letters().zip(letters().skip(1)).all(|(one, next)| one + 1 == next)
}

/// Its indent, and whether it has capitals, small letters, spaces between them, and other symbols.
fn style(row: &str) -> (usize, [bool; 4]) {
    let is_other = |symbol: char| symbol.is_ascii_digit() || symbol.is_ascii_punctuation();
    let kinds = [char::is_uppercase, char::is_lowercase, char::is_whitespace, is_other];
    (row.len() - row.trim_start().len(), kinds.map(|kind| row.trim().contains(kind)))
}

/// Rows of random letters mostly have long runs without a vowel.
fn could_be_a_word(row: &str) -> bool {
    let is_vowel = |letter: char| !letter.is_ascii() || "AEIOUYaeiouy".contains(letter);
    row.contains(is_vowel) && row.split(is_vowel).all(|run| cells(run).count() < 4)
}
