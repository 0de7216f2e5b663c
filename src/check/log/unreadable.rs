//! Signs that a fault lies in how a log was read, and not in its solver.

use std::collections::HashSet;

use super::Review;
use crate::check::claim::Claim;
use crate::input::{LogLine, Verb, words_of};

/// Whether the `lines` that were read in this `text` are too weak a ground for the fault in their best `review`.
pub(super) fn is_unreadable(
    text: &str,
    lines: &[&LogLine],
    has_digits: bool,
    review: &Review,
) -> bool {
    let places = lines.iter().filter(|line| line.verb == Verb::Place);
    let suggested = places.clone().filter(|line| line.suggested.is_some());
    if suggested.clone().next().is_none() {
        return !denies(text) || has_unread(text, lines);
    }
    // No statement prints two places, as when the only one is "Setting up a 4x4 board".
    let mut seen = HashSet::new();
    let may_be_chatter = suggested.clone().all(|line| !line.is_bare && seen.insert(line.wording));
    // A line with numbers to spare may hold its square anywhere, as at the end of a path.
    let with_spares = places.clone().filter(|line| line.count() > 2 + usize::from(has_digits));
    let may_be_misread =
        review.is_adrift && review.bugs.is_empty() && 2 * with_spares.count() > places.count();
    may_be_misread || may_be_chatter && has_unread(text, lines)
}

/// A log's own lines are no answer in words, so `False` below them is a denial.
pub(super) fn denies(text: &str) -> bool {
    let last = text.trim_end().lines().next_back().filter(|&line| line.trim() != "None");
    last.into_iter().chain([text]).any(|text| Claim::of(text) == Claim::NoSolution)
}

/// Whether several other lines could name a square.
fn has_unread(text: &str, lines: &[&LogLine]) -> bool {
    let could_name_a_square = |line: &&str| {
        line.contains(char::is_alphabetic)
            && words_of(line).filter(|word| word.parse::<u32>().is_ok()).count() > 1
    };
    let read = lines.iter().filter(|line| line.suggested.is_some()).count();
    text.lines().filter(could_name_a_square).nth(read + 1).is_some()
}
