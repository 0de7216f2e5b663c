//! Rows of a maze whose floor is drawn with spaces. Without its blank squares, a row may pass for
//! something else: `1     7` for a square, and `[ ,  ,  ]` for an empty path.

use crate::input::{Lines, PrintedRow};

/// Takes out the lists of the `text` that have a blank item.
pub(super) fn remove_lists_with_blanks(rows: &mut Vec<PrintedRow>, text: &str) {
    let lines = Vec::from_iter(text.lines());
    let has_a_blank = |line: &str| {
        let items = line.trim().strip_prefix('[').and_then(|line| line.strip_suffix(']'));
        // After the last comma of `[1, 2, ]` there is no room for one.
        items.and_then(|items| items.rsplit_once(',')).is_some_and(|(others, last)| {
            others.split(',').any(|item| item.trim().is_empty())
                || last.len() > 1 && last.trim().is_empty()
        })
    };
    rows.retain(|row| {
        !row.is_list || !lines.get(row.line - 1).is_some_and(|line| has_a_blank(line))
    });
}

/// Whether some row on these `lines` has more than a space between two words.
pub(super) fn have_gaps(rows: &[PrintedRow], lines: &Lines) -> bool {
    rows_on(rows, lines).iter().any(|row| row.text.trim().contains("  "))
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
