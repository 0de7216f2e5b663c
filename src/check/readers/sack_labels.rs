//! What the words before a number say, in the printout of a knapsack.

const VALUES: [&str; 8] =
    ["value", "profit", "worth", "benefit", "answer", "result", "output", "got"];
/// These name the value where nothing else is named: "new best", but not "max depth".
const BESTS: [&str; 6] = ["max", "maximum", "best", "optimal", "optimum", "total"];
const FILLERS: [&str; 7] = ["the", "is", "new", "so", "far", "found", "solution"];
const OTHER_VALUES: [&str; 7] =
    ["bound", "greedy", "expected", "fractional", "weight", "per", "item"];
const LISTS: [&str; 12] = [
    "subset",
    "combination",
    "items",
    "selected",
    "chosen",
    "taken",
    "included",
    "picked",
    "indices",
    "selection",
    "solution",
    "x",
];
const INPUTS: [&str; 7] = ["order", "trying", "sorted", "input", "available", "all", "not"];

/// "Total value" of "total value of the selected items".
fn head(label: &[String]) -> impl Iterator<Item = &str> + Clone {
    label.iter().map(String::as_str).take_while(|word| !["of", "for", "with", "in"].contains(word))
}

fn has(label: &[String], words: &[&str]) -> bool {
    head(label).any(|word| words.contains(&word))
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
    label.iter().any(|word| LISTS.contains(&word.as_str())) && !is_about_the_search(label)
}

/// As "sorted items" and "trying subset" are.
pub(super) fn is_about_the_search(label: &[String]) -> bool {
    has(label, &INPUTS)
}
