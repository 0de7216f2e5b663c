//! Habits of a solver that look just like faults in its log.

use super::Logged;
use super::checker::{Habits, Scan, Until, follow, is_taken_back};
use crate::input::{LogEntry, Verb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Excuse {
    /// The solver may also log squares off the board before it tests them.
    OfAPath { is_turned: bool, omits_the_last: bool },
    /// Its places alone are a correct search.
    OtherBacktracks,
}

impl Excuse {
    /// The first under which the faulty log of a path has no fault.
    pub(super) fn of_a_path<P: Logged>(start: &P, log: &[LogEntry]) -> Option<Self> {
        // Queens and digits have several loops to choose from, and no such habits.
        if P::HAS_DIGITS || start.loops().nth(1).is_some() {
            return None;
        }
        let all = [(false, false), (true, false), (false, true), (true, true)];
        let (is_turned, omits_the_last) =
            all.into_iter().find(|&(is_turned, omits_the_last)| {
                let habits = |origin| Habits {
                    origin,
                    is_literal: true,
                    scan: Scan::OneLoop,
                    omits_the_last,
                };
                (0..2).any(|origin| holds(start, log, is_turned, habits(origin)))
            })?;
        Some(Self::OfAPath { is_turned, omits_the_last })
    }

    /// To follow "if the solver".
    pub(super) fn habit(self) -> &'static str {
        let Self::OfAPath { is_turned, omits_the_last } = self else {
            return "logs other squares than it takes back";
        };
        match (is_turned, omits_the_last) {
            (false, false) => "logs a square before it tests it",
            (true, false) => "gives the column first",
            (false, true) => "leaves out the last square of a path",
            (true, true) => "gives the column first, and leaves out the last square of a path",
        }
    }

    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::OfAPath { .. } => {
                "Log each square of the path, row first, once it has passed the test."
            }
            Self::OtherBacktracks => {
                "Log each undo once, as \"backtrack ROW COL\", with the square that it clears."
            }
        }
    }
}

fn holds<P: Logged>(start: &P, log: &[LogEntry], is_turned: bool, habits: Habits) -> bool {
    let mut kept = Vec::new();
    for (position, entry) in log.iter().enumerate() {
        let [row, col, digit] = entry.numbers;
        let numbers = if is_turned { [col, row, digit] } else { entry.numbers };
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
