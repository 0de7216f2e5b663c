//! What one cell of a table holds: a figure, nothing, or some names.

use std::collections::HashSet;

use crate::text::unquoted;

/// From the least like prose to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// Or what may stand in the place of one: `7`, `9:30`, `NA`.
    Figure,
    /// `b`, `NSW`, `CS101`.
    Code,
    Word,
}

impl Kind {
    pub(super) fn of(cell: &str) -> Self {
        let is_word = |run: &str| {
            let letters = run.chars().count();
            letters > 4 || letters > 2 && run.contains(char::is_lowercase)
        };
        if is_figure(cell) || may_mean_none(cell) || !cell.contains(char::is_alphabetic) {
            Self::Figure
        } else if cell.split(|symbol: char| !symbol.is_alphabetic()).any(is_word) {
            Self::Word
        } else {
            Self::Code
        }
    }
}

pub(super) fn is_number(cell: &str) -> bool {
    cell.parse::<f64>().is_ok()
}

/// A number, a date, a time, or several of them.
pub(super) fn is_figure(cell: &str) -> bool {
    let has_letters = cell.contains(char::is_alphabetic) && !cell.contains(':');
    is_number(cell) || cell.starts_with(char::is_numeric) && !has_letters
}

/// A number, perhaps in brackets or with a unit.
pub(super) fn is_weight(cell: &str) -> bool {
    is_number(cell.trim_matches(['(', ')', '%']).trim_end_matches(char::is_lowercase))
}

/// What an entry of a matrix says, if it is one.
pub(super) fn is_edge(entry: &str) -> Option<bool> {
    if is_bit(entry) {
        return Some(entry.starts_with(['1', 't', 'T']));
    }
    entry.parse::<f64>().ok().map(|weight| weight.is_finite() && weight != 0.0)
}

/// The same where there is no doubt that it is an entry, so it may be written more freely.
pub(super) fn is_marked_edge(entry: &str) -> Option<bool> {
    is_edge(entry).or_else(|| match entry.to_lowercase().replace(',', ".").as_str() {
        "x" | "×" | "✓" | "*" | "y" | "yes" => Some(true),
        mark if means_none(mark) || [".", "n", "no", "na", "∞"].contains(&mark) => Some(false),
        number => is_edge(number),
    })
}

pub(super) fn is_entry(cell: &str) -> bool {
    is_marked_edge(cell).is_some()
}

pub(super) fn is_bit(entry: &str) -> bool {
    matches!(entry, "0" | "1" | "0." | "1." | "0.0" | "1.0")
        || ["true", "false"].iter().any(|word| entry.eq_ignore_ascii_case(word))
}

/// What people write where there is no edge, or no neighbour.
pub(super) fn means_none(cell: &str) -> bool {
    let words = ["", "-", "–", "—", "none", "n/a", "null", "nan"];
    words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether a filled cell may stand for nothing. `NA` may be a name too.
pub(super) fn may_mean_none(cell: &str) -> bool {
    ["NA", "?"].contains(&cell) || !cell.is_empty() && means_none(cell)
}

/// The names in a cell such as `NT, SA` or `['NT', 'SA']`. The `heads` of the rows are known to be whole names.
pub(super) fn unpacked<'a>(cell: &'a str, heads: &HashSet<&str>) -> Vec<&'a str> {
    if heads.contains(cell) {
        return vec![cell];
    }
    let cell = cell.trim_matches(['[', ']', '{', '}']);
    // A name may hold a comma where another mark parts the names.
    let mark = [';', '|'].into_iter().find(|&mark| cell.contains(mark)).unwrap_or(',');
    // Spaces and slashes are in names too, so they part only those that are known.
    let parts = |name: &'a str| {
        let words = Vec::from_iter(name.split_whitespace());
        let slashed = Vec::from_iter(name.split('/').map(str::trim));
        let known = |parts: &[&str]| parts.iter().filter(|part| heads.contains(*part)).count();
        match heads.contains(name) {
            false if known(&words) == words.len() => words,
            false if known(&slashed) > 1 => slashed,
            _ => vec![name],
        }
    };
    let is_name = |name: &&str| heads.contains(name) || !means_none(name);
    cell.split(mark).map(|name| unquoted(name.trim())).filter(is_name).flat_map(parts).collect()
}
