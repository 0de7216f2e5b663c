//! Rows of a board as Java prints them where the empty squares are spaces: `[ , Q,  ,  ]`.

use crate::input::{PrintedRow, Source, read_printout};

/// The rows of the `text`, with a dot for each blank item of a list that may be a row of the board.
pub(super) fn rows_of_boards(text: &str, cols: usize) -> Vec<PrintedRow> {
    let filled = |line: &str| {
        let inside = line.trim().strip_prefix('[')?.strip_suffix(']')?;
        let mut items = Vec::from_iter(inside.split(',').map(str::trim));
        let written = Vec::from_iter(items.iter().filter(|item| !item.is_empty()));
        let blanks = items.len() - written.len();
        let is_like_a_square =
            written.len() == 2 && written.iter().all(|item| item.parse::<u64>().is_ok());
        // An array need not be as wide as the board, and its rows must not pass for answers.
        let may_mislead = blanks > 1 && (written.is_empty() || is_like_a_square);
        // The comma of `[1, 2, ]` ends an item, and starts none.
        if inside.ends_with(", ") && (blanks == 1 || items.len() > cols) {
            items.pop();
        }
        let is_flat = !inside.contains(['(', '[', '{']);
        let is_a_row = may_mislead || items.len() == cols && items.contains(&"");
        (is_a_row && is_flat).then(|| {
            let dotted = items.iter().map(|&item| if item.is_empty() { "." } else { item });
            format!("[{}]\n", Vec::from_iter(dotted).join(", "))
        })
    };
    let lines = text.split_inclusive('\n').map(|line| filled(line).unwrap_or_else(|| line.into()));
    read_printout(&Source::new("", String::from_iter(lines)))
}
