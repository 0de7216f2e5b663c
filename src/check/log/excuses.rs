//! Habits of a solver of paths that look just like faults in its log.

use super::Logged;
use super::checker::{Habits, Scan, Until, follow, is_taken_back};
use crate::input::{LogEntry, Verb};

/// With any of them, the solver may log squares off the board before it tests them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Excuse {
    is_turned: bool,
    pub(super) omits_the_last: bool,
}

impl Excuse {
    /// The first under which a faulty log has no fault.
    pub(super) fn of<P: Logged>(start: &P, log: &[LogEntry]) -> Option<Self> {
        // Queens and digits have several loops to choose from, and no such habits.
        if P::HAS_DIGITS || start.loops().nth(1).is_some() {
            return None;
        }
        let all = [(false, false), (true, false), (false, true), (true, true)];
        let mut all =
            all.into_iter().map(|(is_turned, omits_the_last)| Self { is_turned, omits_the_last });
        all.find(|excuse| (0..2).any(|origin| excuse.holds(start, log, origin)))
    }

    fn holds<P: Logged>(self, start: &P, log: &[LogEntry], origin: i64) -> bool {
        let habits = Habits {
            origin,
            is_literal: true,
            scan: Scan::OneLoop,
            omits_the_last: self.omits_the_last,
        };
        let mut kept = Vec::new();
        for (position, entry) in log.iter().enumerate() {
            let [row, col, digit] = entry.numbers;
            let numbers = if self.is_turned { [col, row, digit] } else { entry.numbers };
            let entry = LogEntry { numbers, ..*entry };
            match (entry.verb, habits.attempt(start, &entry)) {
                (Verb::Place, None) => {}
                // It has stood off the board, as Python's negative indices allow.
                (Verb::Backtrack, None) if position == 0 || !is_taken_back(log, position - 1) => {
                    return false;
                }
                _ => kept.push(entry),
            }
        }
        follow(start, &kept, habits, Until::FirstFault).fault.is_none()
    }

    /// To follow "if the solver".
    pub(super) fn habit(self) -> &'static str {
        match (self.is_turned, self.omits_the_last) {
            (false, false) => "logs a square before it tests it",
            (true, false) => "gives the column first",
            (false, true) => "leaves out the last square of a path",
            (true, true) => "gives the column first, and leaves out the last square of a path",
        }
    }
}
