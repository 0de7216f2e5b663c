//! Signs that a fault lies in how a log was read, and not in its solver.

use std::collections::HashSet;

use super::Review;
use crate::check::claim::Claim;
use crate::input::{LogLine, Verb, words_of};

/// So many legal choices on end seldom come about by chance.
const GOOD_START: usize = 4;

/// To follow the name of a log, if the `lines` that were read in its `text` are too weak a ground
/// for the fault in their best `review`.
pub(super) fn why_unreadable(
    text: &str,
    lines: &[&LogLine],
    has_digits: bool,
    review: &Review,
) -> Option<&'static str> {
    let places = lines.iter().filter(|line| line.verb == Verb::Place);
    let mut suggested = places.clone().filter(|line| line.suggested.is_some()).peekable();
    let is_silent = suggested.peek().is_none() && !denies(text);
    // No statement prints two places, as when the only one is "Setting up a 4x4 board".
    let mut seen = HashSet::new();
    let may_be_chatter = suggested.all(|line| !line.is_bare && seen.insert(line.wording));
    if is_silent || may_be_chatter && has_unread(text, lines) {
        return Some("holds no line that reads as a choice,");
    }
    let is_clear = |line: &&LogLine| {
        let has_its_digit = line.suggested.is_some_and(|[.., digit]| digit != 0);
        line.is_bare
            || line.has_square
                && line.count() == 2 + usize::from(has_digits)
                && (has_its_digit || !has_digits)
    };
    if places.clone().all(is_clear) {
        return None;
    }
    // The choices may be on the lines that were not read.
    let is_explained = !review.bugs.is_empty() && places.clone().any(|line| line.has_square);
    let may_lack_lines =
        review.legal_before_the_fault < GOOD_START && !is_explained && has_unread(text, lines);
    (review.is_adrift || may_lack_lines || list_the_path(&Vec::from_iter(places.copied())))
        .then_some("does not show which numbers of a line are its choice. It needs lines")
}

/// Whether they hold nothing but the choices so far, as `Placed: [0, 2]` does: some then just extend the one before.
fn list_the_path(places: &[&LogLine]) -> bool {
    let extends = |pair: &[&LogLine]| {
        let [one, next] = [0, 1].map(|at| pair[at].numbers.iter().flatten());
        pair[0].wording == pair[1].wording
            && pair[0].count() < pair[1].count()
            && one.zip(next).all(|(one, next)| one == next)
    };
    places.windows(2).filter(|pair| extends(pair)).nth(1).is_some()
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
