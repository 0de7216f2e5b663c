//! A log that is, choice for choice, one of our own correct searches.
//!
//! The rules alone would fault two of them: brute force builds on illegal choices, and arc
//! consistency passes over legal ones.

use serde_json::Value;

use super::review::Fault;
use super::{Breach, Review};
use crate::input::{LogEntry, Verb};
use crate::player::Player;
use crate::problems::{Method, Strategy};
use crate::search::Event;

/// The review and the replay of the log, if it follows this search to its end or to a solution.
pub(super) fn following(
    method: Method,
    start: &dyn Player,
    log: &[LogEntry],
) -> Option<(Review, Box<dyn Player>)> {
    // Only the solutions that it reports tell brute force from a solver whose test allows everything.
    let is_told = |verb| match verb {
        Verb::Place => true,
        Verb::Prune => false,
        Verb::Solution if method.strategy() == Strategy::Brute => true,
        Verb::Backtrack | Verb::Solution => log.iter().any(|entry| entry.verb == verb),
    };
    let told = Vec::from_iter(
        [Verb::Place, Verb::Backtrack, Verb::Solution].into_iter().filter(|&verb| is_told(verb)),
    );
    let mut entries = log.iter().filter(|entry| told.contains(&entry.verb));
    // The log may count from either, until a line shows otherwise.
    let mut origins = vec![0, 1];
    // The step of the latest solution, until another choice is placed.
    let (mut search, mut stop) = (start.fork(), None);
    while let Some(record) = search.next_record() {
        let (verb, choice) = match record.event {
            Event::Place(choice) => (Verb::Place, choice),
            Event::Backtrack(choice) => (Verb::Backtrack, choice),
            Event::Solution => (Verb::Solution, Value::Null),
            Event::Prune(_) | Event::Narrow | Event::Fail => continue,
        };
        match (told.contains(&verb).then(|| entries.next()), verb) {
            (Some(Some(entry)), _) => origins
                .retain(|&origin| entry.verb == verb && is_same_choice(entry, &choice, origin)),
            // A log may end at a solution, or on the way back from it.
            (Some(None), Verb::Place) if stop.is_some() => break,
            (Some(None), Verb::Backtrack) if stop.is_some() => {}
            (Some(None), _) => return None,
            (None, _) => {}
        }
        if origins.is_empty() {
            return None;
        }
        stop = if verb == Verb::Solution {
            Some(record.step)
        } else {
            stop.filter(|_| verb != Verb::Place)
        };
    }
    if entries.next().is_some() {
        return None;
    }
    let at = search.position();
    let unfinished = stop.filter(|_| !at.finished).map(|step| Fault {
        line: log.last().map_or(1, |entry| entry.line),
        sentence: "The log ends at a solution, and the solver has more to try.".into(),
        step,
        breach: Breach::Other,
        is_at_the_end: true,
    });
    let replay =
        start.with_limit(if unfinished.is_some() { at.totals.solutions } else { u64::MAX });
    let (placed, solutions) =
        (log.iter().filter(|entry| entry.verb == Verb::Place).count(), at.totals.solutions);
    Some((Review { placed, solutions, unfinished, ..Review::default() }, replay))
}

/// A solution has no numbers, and a backtrack may leave out its digit.
fn is_same_choice(entry: &LogEntry, choice: &Value, origin: i64) -> bool {
    let [row, col, digit] = entry.numbers;
    let fits = |at: usize, number: i64| choice[at].as_i64().is_none_or(|ours| ours == number);
    let is_erasure = entry.verb == Verb::Backtrack && digit == 0;
    fits(0, row.saturating_sub(origin))
        && fits(1, col.saturating_sub(origin))
        && (is_erasure || fits(2, digit))
}
