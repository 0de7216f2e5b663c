//! Rows of a board as Java prints them where the empty squares are spaces: `[ , Q,  ,  ]`.

use crate::input::{PrintedRow, Source, read_printout};

/// The rows of the `text`, with a dot for each blank item of a list that is as wide as the board.
pub(super) fn rows_of_boards(text: &str, cols: usize) -> Vec<PrintedRow> {
    let filled = |line: &str| {
        let inside = line.trim().strip_prefix('[')?.strip_suffix(']')?;
        let mut items = Vec::from_iter(inside.split(',').map(str::trim));
        // The comma of `[1, 2, ]` ends an item, and starts none.
        let has_one_blank = items.iter().filter(|item| item.is_empty()).count() == 1;
        if inside.ends_with(", ") && (has_one_blank || items.len() > cols) {
            items.pop();
        }
        let is_flat = !inside.contains(['(', '[', '{']);
        (items.len() == cols && is_flat && items.contains(&"")).then(|| {
            let dotted = items.iter().map(|&item| if item.is_empty() { "." } else { item });
            format!("[{}]\n", Vec::from_iter(dotted).join(", "))
        })
    };
    let lines = text.split_inclusive('\n').map(|line| filled(line).unwrap_or_else(|| line.into()));
    read_printout(&Source::new("", String::from_iter(lines)))
}
