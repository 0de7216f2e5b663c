//! What the words before a number say, in the printout of a knapsack.

const VALUES: [&str; 8] =
    ["value", "profit", "worth", "benefit", "answer", "result", "output", "got"];
/// These name the value where nothing else is named: "new best", but not "max depth".
const BESTS: [&str; 6] = ["max", "maximum", "best", "optimal", "optimum", "total"];
const FILLERS: [&str; 7] = ["the", "is", "new", "so", "far", "found", "solution"];
const OTHER_VALUES: [&str; 7] =
    ["bound", "greedy", "expected", "fractional", "weight", "per", "item"];
const LISTS: [&str; 7] =
    ["subset", "combination", "items", "indices", "selection", "solution", "x"];
const TAKEN: [&str; 5] = ["selected", "chosen", "taken", "included", "picked"];
const INPUTS: [&str; 5] = ["order", "sorted", "input", "available", "all"];
const OTHER_LISTS: [&str; 2] = ["trying", "not"];
/// These tell how the items are written, and not which they are.
const FORMS: [&str; 22] = [
    "item", "index", "objects", "packed", "used", "to", "take", "include", "bag", "set", "list",
    "vector", "of", "in", "are", "final", "indexed", "based", "weights", "values", "sack",
    "knapsack",
];

/// "Total value" of "total value of the selected items".
fn head(label: &[String]) -> impl Iterator<Item = &str> + Clone {
    label.iter().map(String::as_str).take_while(|word| !["of", "for", "with", "in"].contains(word))
}

fn has(label: &[String], words: &[&str]) -> bool {
    head(label).any(|word| words.contains(&word))
}

fn mentions(label: &[String], words: &[&str]) -> bool {
    label.iter().any(|word| words.contains(&word.as_str()))
}

pub(super) fn is_about_value(label: &[String]) -> bool {
    // The end of a word will do, for `maxProfit`.
    let is_named = head(label).any(|word| VALUES.iter().any(|name| word.ends_with(name)));
    let is_implied = has(label, &BESTS)
        && head(label).all(|word| BESTS.contains(&word) || FILLERS.contains(&word));
    is_named && !has(label, &OTHER_VALUES) || is_implied
}

pub(super) fn is_about_weight(label: &[String]) -> bool {
    has(label, &["weight", "w", "wt"])
}

pub(super) fn is_about_items(label: &[String]) -> bool {
    (mentions(label, &LISTS) || says_they_are_taken(label)) && !is_about_the_search(label)
}

pub(super) fn says_they_are_taken(label: &[String]) -> bool {
    mentions(label, &TAKEN)
}

/// As "sorted items" and "trying subset" are.
pub(super) fn is_about_the_search(label: &[String]) -> bool {
    has(label, &OTHER_LISTS) || has(label, &INPUTS) && !says_they_are_taken(label)
}

/// Any other word may make it another list, as in "items left out" or "greedy solution".
pub(super) fn has_only_words_of_a_sack(label: &[String]) -> bool {
    let known = [&LISTS[..], &TAKEN, &FORMS, &BESTS, &FILLERS, &VALUES];
    let is_known = |word: &str| known.iter().any(|words| words.contains(&word));
    // Digits tell the form too, as in "0/1" and "1-based".
    label
        .iter()
        .flat_map(|word| word.split(|symbol: char| !symbol.is_alphabetic()))
        .all(|word| word.is_empty() || is_known(word))
}
