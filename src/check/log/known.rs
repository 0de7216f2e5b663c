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
    let of = |verb| log.iter().filter(move |entry| entry.verb == verb);
    let has_backtracks = of(Verb::Backtrack).next().is_some();
    let mut entries =
        log.iter().filter(|entry| matches!(entry.verb, Verb::Place | Verb::Backtrack));
    let (mut search, mut origin, mut stop) = (start.fork(), None, None);
    while let Some(record) = search.next_record() {
        let (verb, choice) = match record.event {
            Event::Place(choice) => (Verb::Place, choice),
            Event::Backtrack(choice) if has_backtracks => (Verb::Backtrack, choice),
            Event::Solution => {
                stop = Some(record.step);
                continue;
            }
            Event::Backtrack(_) | Event::Prune(_) | Event::Narrow | Event::Fail => continue,
        };
        let Some(entry) = entries.next() else {
            // A log may end at a solution, or on the way back from it.
            stop?;
            if verb == Verb::Place { break } else { continue }
        };
        let ([row, col, digit], number) =
            (entry.numbers, |at: usize| choice.get(at).and_then(Value::as_i64));
        let origin = *origin.get_or_insert(i64::from(row > number(0)?));
        let is_same =
            entry.verb == verb && [number(0)? + origin, number(1)? + origin] == [row, col];
        (is_same
            && (digit == 0 && verb == Verb::Backtrack
                || number(2).is_none_or(|ours| ours == digit)))
        .then_some(())?;
        stop.take_if(|_| verb == Verb::Place);
    }
    let at = search.position();
    // Only the solutions that it reports tell brute force from a solver whose test allows everything.
    let reported = of(Verb::Solution).count() as u64;
    if entries.next().is_some()
        || reported != at.totals.solutions && (reported > 0 || method.strategy() == Strategy::Brute)
    {
        return None;
    }
    let unfinished = stop.filter(|_| !at.finished).map(|step| Fault {
        line: log.last().map_or(1, |entry| entry.line),
        sentence: "The log ends at a solution, and the solver has more to try.".into(),
        step,
        breach: Breach::Other,
        is_at_the_end: true,
    });
    let replay =
        start.with_limit(if unfinished.is_some() { at.totals.solutions } else { u64::MAX });
    let (placed, solutions) = (of(Verb::Place).count(), at.totals.solutions);
    Some((Review { placed, solutions, unfinished, ..Review::default() }, replay))
}
