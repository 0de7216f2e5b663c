//! A row and a column, where there is no room for words.

/// As code writes it: `(2,3)`.
pub(crate) fn bracketed(square: [usize; 2]) -> String {
    format!("({})", typed_square(square))
}

/// As an argument, or the `line` format, has it: `2,3`.
pub(crate) fn typed_square([row, col]: [usize; 2]) -> String {
    format!("{row},{col}")
}
