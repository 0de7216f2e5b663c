//! How a solver counts, and how much each of its calls goes through.

use crate::check::log::{Attempt, Logged};
use crate::input::{LogEntry, Verb};
use crate::scene::{Spot, Square};

/// The habits of a solver, which its log does not state.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    /// The number of the first row and column.
    pub(crate) origin: i64,
    /// It logs its backtracks, or its illegal choices too, so no choice is meant for an outer call just because it is illegal here.
    pub(crate) is_literal: bool,
    pub(crate) scan: Scan,
    /// It is a scan for queens that logs each square before its test, and then its refusal.
    pub(crate) places_first: bool,
    /// It returns as soon as it sees the goal, and logs no choice that ends a solution.
    pub(crate) omits_the_last: bool,
    /// Only the order of its places shows which were kept.
    pub(crate) is_inferred: bool,
}

/// How much of the board one call goes through. Any one whole loop is enough to miss no solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scan {
    /// One row, or one cell.
    OneLoop,
    Everything,
    /// Everything that its caller has not tried yet.
    Onward,
    /// Everything from the row of its own depth on.
    FromItsRow,
}

impl Scan {
    /// Those that take in more than one loop.
    pub(crate) const WIDER: [Self; 3] = [Self::Everything, Self::Onward, Self::FromItsRow];
}

impl Habits {
    pub(crate) fn new(origin: i64, is_literal: bool, scan: Scan) -> Self {
        Self {
            origin,
            is_literal,
            scan,
            places_first: false,
            omits_the_last: false,
            is_inferred: false,
        }
    }

    /// `None` if it is off the board.
    pub(crate) fn attempt<P: Logged>(self, start: &P, entry: &LogEntry) -> Option<Attempt> {
        let [row, col, digit] = entry.numbers;
        let index = |number: i64| usize::try_from(number.checked_sub(self.origin)?).ok();
        let attempt = Attempt {
            square: Square::new(index(row)?, index(col)?),
            digit: if P::HAS_DIGITS { digit.try_into().ok()? } else { 0 },
        };
        let is_erasure = entry.verb == Verb::Backtrack && attempt.digit == 0;
        choice_for(
            start,
            Attempt {
                digit: if is_erasure { P::HAS_DIGITS.into() } else { attempt.digit },
                ..attempt
            },
        )
        .map(|_| attempt)
    }
}

pub(crate) fn choice_for<P: Logged>(state: &P, attempt: Attempt) -> Option<P::Choice> {
    let mut choices = state.choices_at(Spot::Square(attempt.square)).into_iter();
    choices.find(|&choice| state.digit(choice) == attempt.digit)
}
