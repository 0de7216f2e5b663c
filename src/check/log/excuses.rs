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
    /// It opens as a scan that places each square before its test, and shows no outcome of any.
    /// It does not keep to such a scan, but nothing shows where its calls return.
    BlindScan,
}

impl Excuse {
    /// For a log that has a fault.
    pub(super) fn of<P: Logged>(start: &P, log: &[LogEntry]) -> Option<Self> {
        match (P::HAS_DIGITS, start.has_several_loops()) {
            (true, _) => None,
            (false, true) => opens_as_a_blind_scan(start, log).then_some(Self::BlindScan),
            (false, false) => Self::of_a_path(start, log),
        }
    }

    /// The first under which the log has no fault.
    fn of_a_path<P: Logged>(start: &P, log: &[LogEntry]) -> Option<Self> {
        let all = [(false, false), (true, false), (false, true), (true, true)];
        let (is_turned, omits_the_last) =
            all.into_iter().find(|&(is_turned, omits_the_last)| {
                let habits =
                    |origin| Habits { omits_the_last, ..Habits::new(origin, true, Scan::OneLoop) };
                (0..2).any(|origin| holds(start, log, is_turned, habits(origin)))
            })?;
        Some(Self::OfAPath { is_turned, omits_the_last })
    }

    /// To follow "if the solver".
    pub(super) fn habit(self) -> &'static str {
        match self {
            Self::OtherBacktracks => "logs other squares than it takes back",
            Self::BlindScan => {
                "scans soundly in a way of its own, and logs each square before it tests it"
            }
            Self::OfAPath { is_turned, omits_the_last } => match (is_turned, omits_the_last) {
                (false, false) => "logs a square before it tests it",
                (true, false) => "gives the column first",
                (false, true) => "leaves out the last square of a path",
                (true, true) => "gives the column first, and leaves out the last square of a path",
            },
        }
    }

    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::OfAPath { .. } => {
                "Log each square of the path, row first, once it has passed the test."
            }
            Self::OtherBacktracks | Self::BlindScan => {
                "Log each undo once, as \"backtrack ROW COL\", with the square that it clears."
            }
        }
    }
}

/// Whether it has only places, and they run through a whole line of the board and on into the next.
fn opens_as_a_blind_scan<P: Logged>(start: &P, log: &[LogEntry]) -> bool {
    let length = start.loop_length();
    let places = log.iter().filter(|entry| entry.verb == Verb::Place);
    let mut squares = Vec::from_iter(places.take(length + 2).map(|entry| entry.numbers));
    // The inner call may try the square of the first queen too.
    squares.dedup();
    let runs_along = |axis: usize| {
        (0..=length).all(|step| {
            let Some(square) = squares.get(step) else { return false };
            let gone = |axis: usize| usize::try_from(square[axis].abs_diff(squares[0][axis]));
            (gone(axis), gone(1 - axis)) == (Ok(step % length), Ok(step / length))
        })
    };
    log.iter().all(|entry| matches!(entry.verb, Verb::Place | Verb::Solution))
        && (runs_along(0) || runs_along(1))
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
