//! Where the lines of a log keep their row, column and digit.

use std::iter;

use super::toggles::Toggle;
use crate::input::{LogEntry, LogLine, Verb};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Where each line's words suggest.
    Suggested,
    /// Positions in [`LogLine::numbers`].
    At { row: usize, col: usize, digit: Option<usize> },
}

impl Layout {
    /// The layouts without a digit, the likeliest first. A square's two numbers stand together.
    pub(super) fn of_squares(has_digits: bool) -> impl Iterator<Item = Self> {
        let pairs = (1..LogLine::NUMBERS).map(|col| (col - 1, col));
        // Only the digits of a sudoku prove that a column came first. A faulty path may look just so.
        let turned = pairs.clone().filter(move |_| has_digits).map(|(row, col)| (col, row));
        let at = |(row, col)| Self::At { row, col, digit: None };
        iter::once(Self::Suggested).chain(pairs.chain(turned).map(at))
    }

    /// The same, each with every other number as its digit if a choice has one.
    pub(super) fn of_choices(has_digits: bool) -> impl Iterator<Item = Self> {
        Self::of_squares(has_digits).flat_map(move |square| match square {
            Self::At { row, col, .. } if has_digits => (0..LogLine::NUMBERS)
                .filter(|at| ![row, col].contains(at))
                .map(|at| Self::At { row, col, digit: Some(at) })
                .collect(),
            _ => vec![square],
        })
    }

    pub(super) fn numbers(self, line: &LogLine) -> Option<[i64; 3]> {
        let Self::At { row, col, digit } = self else { return line.suggested };
        let number = |at: usize| line.numbers[at].map(i64::from);
        Some([number(row)?, number(col)?, digit.map_or(Some(0), number)?])
    }
}

/// One for each verb. `None` if its lines are chatter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layouts {
    pub(super) has_digits: bool,
    pub(super) place: Layout,
    pub(super) prune: Option<Layout>,
    pub(super) backtrack: Option<Layout>,
    /// What gives its undos away, if they are worded as places are.
    pub(super) toggle: Option<Toggle>,
}

impl Layouts {
    pub(super) fn suggested(has_digits: bool) -> Self {
        let place = Layout::Suggested;
        Self { has_digits, place, prune: Some(place), backtrack: Some(place), toggle: None }
    }

    pub(super) fn toggled(self, toggle: Toggle) -> Self {
        // That one is for a solver that logs nothing after a failed test, so its prunes are chatter.
        let prune = self.prune.filter(|_| toggle != Toggle::Earlier);
        Self { toggle: Some(toggle), prune, ..self }
    }

    pub(super) fn entries(self, lines: &[&LogLine]) -> Vec<LogEntry> {
        let entry = |&line: &&LogLine| {
            let layout = match line.verb {
                Verb::Place => self.place,
                Verb::Prune => self.prune?,
                Verb::Backtrack => self.backtrack?,
                Verb::Solution => Layout::Suggested,
            };
            let [row, col, digit] = layout.numbers(line)?;
            let numbers = [row, col, if self.has_digits { digit } else { 0 }];
            Some(LogEntry { line: line.line, verb: line.verb, numbers })
        };
        let mut entries = Vec::from_iter(lines.iter().filter_map(entry));
        if let Some(toggle) = self.toggle {
            toggle.find_undos(&mut entries, lines, self.has_digits);
        }
        entries
    }
}
