//! Undos that are worded as places are, like `Set board[0][2] = 0`.

use std::collections::{HashMap, HashSet};

use crate::input::{Form, LogEntry, LogLine, Verb};

/// The column of `Set queens[2] = -1`.
const NO_COLUMN: i64 = -1;

/// What tells an undo from a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Toggle {
    /// It assigns something other than the first place does, and no number above 0.
    Value,
    /// It repeats the latest choice, or blanks its column or its digit.
    Latest,
    /// It repeats any choice that is not yet undone. Those after that one failed their tests.
    Earlier,
}

impl Toggle {
    pub(super) const ALL: [Self; 3] = [Self::Value, Self::Latest, Self::Earlier];

    /// Makes backtracks of the undos among the `entries`, which were read from these `lines`.
    pub(super) fn find_undos(self, entries: &mut [LogEntry], lines: &[&LogLine], has_digits: bool) {
        match self {
            Self::Value => by_value(entries, lines),
            Self::Latest => of_the_latest(entries, has_digits),
            Self::Earlier => of_any_earlier(entries),
        }
    }

    /// Whether a log that it has read looks like one of its own. Any log repeats a few squares, in different calls.
    pub(super) fn suits(self, entries: &[LogEntry]) -> bool {
        let count = |verb| entries.iter().filter(|entry| entry.verb == verb).count();
        let pairs = |is: fn(&LogEntry, &LogEntry) -> bool| {
            entries.windows(2).filter(|pair| is(&pair[0], &pair[1])).count()
        };
        let refusals = pairs(|one, next| next.verb == Verb::Prune && next.numbers == one.numbers);
        // A loop that logs each square before its test goes from one to its neighbour.
        let steps = pairs(|one, next| {
            let gone = |axis: usize| one.numbers[axis].abs_diff(next.numbers[axis]);
            matches!([gone(0), gone(1)], [0, 1] | [1, 0])
        });
        let (places, undos) = (count(Verb::Place), count(Verb::Backtrack));
        undos > 0
            && match self {
                Self::Value => true,
                Self::Latest => 2 * (undos + refusals) > places,
                Self::Earlier => 2 * steps > places,
            }
    }
}

/// Whether its undos may be worded as its places are.
pub(super) fn may_toggle(lines: &[&LogLine]) -> bool {
    lines.iter().all(|line| line.verb != Verb::Backtrack && line.form != Form::Bare)
}

fn by_value(entries: &mut [LogEntry], lines: &[&LogLine]) {
    let (mut first, mut latest_in_row) = (None, HashMap::new());
    for entry in entries.iter_mut().filter(|entry| entry.verb == Verb::Place) {
        let line = lines[lines.partition_point(|line| line.line < entry.line)];
        let is_blank = |value| value != *first.get_or_insert(value) && !matches!(value, '1'..='9');
        let [row, col, _] = entry.numbers;
        if !line.value.is_some_and(is_blank) {
            latest_in_row.insert(row, entry.numbers);
            continue;
        }
        let latest = latest_in_row.get(&row).filter(|_| col == NO_COLUMN);
        (entry.verb, entry.numbers) = (Verb::Backtrack, *latest.unwrap_or(&entry.numbers));
    }
}

fn of_the_latest(entries: &mut [LogEntry], has_digits: bool) {
    let mut path = Vec::<[i64; 3]>::new();
    for entry in entries {
        let [row, col, digit] = entry.numbers;
        let is_blank = has_digits && digit <= 0;
        let is_undone = |latest: &mut [i64; 3]| {
            row == latest[0]
                && [latest[1], NO_COLUMN].contains(&col)
                && (is_blank || digit == latest[2])
        };
        match entry.verb {
            Verb::Prune => _ = path.pop_if(|latest| *latest == entry.numbers),
            Verb::Place => match path.pop_if(is_undone) {
                Some(numbers) => (entry.verb, entry.numbers) = (Verb::Backtrack, numbers),
                None if is_blank => (entry.verb, entry.numbers) = (Verb::Backtrack, [row, col, 0]),
                None => path.push(entry.numbers),
            },
            Verb::Backtrack | Verb::Solution => {}
        }
    }
}

fn of_any_earlier(entries: &mut [LogEntry]) {
    let (mut path, mut on_the_path) = (Vec::new(), HashSet::new());
    for entry in entries.iter_mut().filter(|entry| entry.verb == Verb::Place) {
        if on_the_path.insert(entry.numbers) {
            path.push(entry.numbers);
            continue;
        }
        entry.verb = Verb::Backtrack;
        while on_the_path.contains(&entry.numbers)
            && let Some(latest) = path.pop()
        {
            on_the_path.remove(&latest);
        }
    }
}
