//! Which lines of a log may be its events, if lines of one kind are worded in several ways.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::input::{LogLine, Verb};

/// A solver may print a line before each test, another in each call, one in each loop, and the place itself.
const MOST_WORDINGS: usize = 4;

/// The lines that one statement prints.
struct Wording<'a> {
    first: &'a LogLine,
    last: &'a LogLine,
    count: usize,
    /// The last choice of a solution may have words of its own.
    is_an_ending: bool,
}

/// The lines without their chatter, for each of the commonest ways to word a place.
pub(super) fn without_chatter<'a>(lines: &[&'a LogLine]) -> impl Iterator<Item = Vec<&'a LogLine>> {
    let mut wordings = HashMap::new();
    for (at, &line) in lines.iter().enumerate() {
        let new = Wording { first: line, last: line, count: 0, is_an_ending: true };
        let wording = wordings.entry(line.wording).or_insert(new);
        wording.last = line;
        wording.count += 1;
        wording.is_an_ending &= lines[at..].iter().take(2).any(|line| line.verb == Verb::Solution);
    }
    let mut repeated = Vec::from_iter(wordings.values().filter(|wording| wording.count > 1));
    repeated.sort_by_key(|wording| (Reverse(wording.count), wording.first.line));
    let commonest = |verb| repeated.iter().filter(move |wording| wording.first.verb == verb);
    let others = [Verb::Prune, Verb::Backtrack]
        .map(|verb| commonest(verb).next().map(|wording| wording.first.wording));
    // A wording that starts when the commonest has ended is that of the answer, and tells nothing of the search.
    let end = commonest(Verb::Place).next().map_or(0, |places| places.last.line);
    let of_the_search = commonest(Verb::Place).filter(|places| places.first.line < end);
    let places = Vec::from_iter(of_the_search.map(|places| places.first.wording));
    places.into_iter().take(MOST_WORDINGS).map(move |place| {
        let is_kept = |line: &&LogLine| {
            line.wording == place
                || others.contains(&Some(line.wording))
                || wordings[&line.wording].is_an_ending
        };
        lines.iter().copied().filter(is_kept).collect()
    })
}
