//! Rows of a board as Java prints them where the empty squares are spaces: `[ , Q,  ,  ]`.

use crate::input::{PrintedRow, Source, read_printout};

/// The rows of the `text`, with a dot for each blank item of a list that may be a row of the board.
pub(super) fn rows_of_boards(text: &str, cols: usize) -> Vec<PrintedRow> {
    let filled = |line: &str| {
        let inside = line.trim().strip_prefix('[')?.strip_suffix(']')?;
        let mut items = Vec::from_iter(inside.split(',').map(str::trim));
        // The comma of `[1, 2, ]` ends an item, and starts none.
        let blanks = |items: &[&str]| items.iter().filter(|item| item.is_empty()).count();
        if inside.ends_with(", ") && (blanks(&items) == 1 || items.len() == cols + 1) {
            items.pop();
        }
        let is_flat = !inside.contains(['(', '[', '{']);
        // An array may be larger than the board. A single blank there is a stray comma.
        let is_a_row = blanks(&items) > usize::from(items.len() != cols);
        (is_a_row && is_flat).then(|| {
            let dotted = items.iter().map(|&item| if item.is_empty() { "." } else { item });
            format!("[{}]\n", Vec::from_iter(dotted).join(", "))
        })
    };
    let lines = text.split_inclusive('\n').map(|line| filled(line).unwrap_or_else(|| line.into()));
    read_printout(&Source::new("", String::from_iter(lines)))
}
