//! Rows of a maze whose floor is drawn with spaces. Without its blank squares, a row may pass for
//! something else: `1     7` for a square, say.

use crate::input::{Lines, PrintedRow};

/// Whether some row on these `lines` has two spaces or tabs together.
pub(super) fn have_gaps(rows: &[PrintedRow], lines: &Lines) -> bool {
    let has_a_gap = |text: &str| text.replace('\t', " ").contains("  ");
    rows_on(rows, lines).iter().any(|row| has_a_gap(row.text.trim_matches(' ')))
}

/// Whether the rows on these `lines` differ in their number of words, and are not one character a square.
pub(super) fn are_ragged(rows: &[PrintedRow], lines: &Lines, cols: usize) -> bool {
    let own = rows_on(rows, lines);
    own.iter().any(|row| row.text.chars().count() != cols)
        && own.iter().any(|row| row.words.len() != own[0].words.len())
}

fn rows_on<'a>(rows: &'a [PrintedRow], lines: &Lines) -> &'a [PrintedRow] {
    let from_there = &rows[rows.partition_point(|row| row.line < *lines.start())..];
    &from_there[..from_there.partition_point(|row| row.line <= *lines.end())]
}
