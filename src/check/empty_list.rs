//! How programs spell a list with nothing in it.

use crate::input::words_of;

const EMPTY_LISTS: [&str; 5] = ["[]", "[ ]", "{}", "{ }", "set()"];
/// What a program hopes to have none of.
const FAULTS: [&str; 8] =
    ["conflict", "clash", "attack", "violat", "error", "remaining", "unused", "uncolo"];

/// As `[[]]` does, however it is spaced.
pub(super) fn lists_an_empty_answer(text: &str) -> bool {
    let squeezed = String::from_iter(text.split_whitespace());
    squeezed.contains("[[]]") || squeezed.contains("[{}]")
}

pub(super) fn has_an_empty_list(line: &str) -> bool {
    EMPTY_LISTS.iter().any(|list| line.contains(list))
}

/// As `row conflicts` does, but not `conflict-free boards`.
pub(super) fn names_faults(label: &str) -> bool {
    let is_a_fault = |word: String| FAULTS.iter().any(|fault| word.starts_with(fault));
    let is_a_negation =
        |word: String| ["without", "no", "non", "not", "zero", "0"].contains(&&*word);
    words_of(label).any(is_a_fault)
        && !words_of(label).any(is_a_negation)
        && !label.contains("free")
}

/// Of `[ ]` or `result = set()`, without its sign.
pub(super) fn label_of_an_empty_list(line: &str) -> Option<&str> {
    let line = line.trim_end_matches(['.', '!']);
    let label = EMPTY_LISTS.iter().find_map(|list| line.strip_suffix(list))?.trim_end();
    (label.is_empty() || label.ends_with([':', '=', '>']))
        .then(|| label.trim_end_matches([':', '=', '>', '-', ' ', '"']))
}
