//! Habits of a solver of paths that look just like faults in its log.

use super::Logged;
use super::checker::{Habits, Scan, follow};
use crate::input::{LogEntry, Verb};

/// In entries. A wrong guess soon goes astray, so a long log is first followed only so far past its fault.
const TRIAL: usize = 500;

/// Whether a log with a fault on this `line` has none, if the solver logs squares off the board before it
/// tests them, leaves out the last square of each path, or gives the column first.
pub(super) fn has_an_excuse<P: Logged>(start: &P, log: &[LogEntry], line: usize) -> bool {
    // Queens and digits have several loops to choose from, and no such habits.
    if P::HAS_DIGITS || start.loops().nth(1).is_some() {
        return false;
    }
    let holds = |origin: i64, is_turned: bool, omits_the_last: bool| {
        let habits = Habits { origin, is_literal: true, scan: Scan::OneLoop, omits_the_last };
        let turned = log.iter().map(|entry| {
            let [row, col, digit] = entry.numbers;
            LogEntry {
                numbers: if is_turned { [col, row, digit] } else { entry.numbers },
                ..*entry
            }
        });
        let is_kept =
            |entry: &LogEntry| entry.verb != Verb::Place || habits.attempt(start, entry).is_some();
        let log = Vec::from_iter(turned.filter(is_kept));
        let trial = log.partition_point(|entry| entry.line <= line) + TRIAL;
        follow(start, &log[..trial.min(log.len())], habits)
            .fault
            .is_none_or(|fault| fault.at_the_end)
            && follow(start, &log, habits).fault.is_none()
    };
    let both = [false, true];
    [0, 1].iter().any(|&origin| {
        both.iter().any(|&is_turned| both.iter().any(|&omits| holds(origin, is_turned, omits)))
    })
}
