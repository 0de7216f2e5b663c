//! How programs spell a list with nothing in it.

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

/// As `Conflicts: []` does, but not `Conflict-free boards: []`.
pub(super) fn lists_no_faults(line: &str) -> bool {
    let is_of_faults = |label: &str| {
        FAULTS.iter().any(|fault| label.starts_with(fault)) && !label.contains("free")
    };
    label_of_an_empty_list(&line.trim().to_lowercase()).is_some_and(is_of_faults)
}

/// Of `[ ]` or `result = set()`, without its sign.
pub(super) fn label_of_an_empty_list(line: &str) -> Option<&str> {
    let line = line.trim_end_matches(['.', '!']);
    let label = EMPTY_LISTS.iter().find_map(|list| line.strip_suffix(list))?.trim_end();
    (label.is_empty() || label.ends_with([':', '=', '>']))
        .then(|| label.trim_end_matches([':', '=', '>', '-', ' ', '"']))
}
