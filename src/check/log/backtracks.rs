//! What a log's backtrack lines name. The rules cannot tell: they would pass over any wrong undo.

use std::cmp::Reverse;

use super::layout::{Layout, Layouts};
use crate::input::{Form, LogLine, Verb};

/// The layout under which most backtracks name the latest choice. `None` if they are chatter, such as `Backtrack 3 -> 2`.
pub(super) fn layout_of_backtracks(lines: &[&LogLine], layouts: Layouts) -> Option<Layout> {
    let under = |backtrack| Layouts { backtrack: Some(backtrack), ..layouts };
    let squares = Layout::of_squares(layouts.has_digits);
    let best = squares.min_by_key(|&layout| Reverse(naming(0, lines, under(layout))))?;
    if mostly_name(0, lines, under(best)) {
        return Some(best);
    }
    // Other squares may be wrong undos, but for a list of the path, and "Backtracking, now at (0, 2)".
    let count = backtracks(lines).next().map(|line| line.count());
    let name_squares =
        backtracks(lines).all(|line| line.form != Form::Loose && Some(line.count()) == count);
    let tell_of_arrivals = are_worded(lines) && mostly_name(1, lines, under(Layout::Suggested));
    (name_squares && !tell_of_arrivals).then_some(Layout::Suggested)
}

/// Whether they seldom name the latest choice, so may mean something else, such as the end of a loop.
pub(super) fn are_doubtful(lines: &[&LogLine], layouts: Layouts) -> bool {
    layouts.backtrack.is_some()
        && backtracks(lines).next().is_some()
        && !mostly_name(0, lines, layouts)
}

fn are_worded(lines: &[&LogLine]) -> bool {
    backtracks(lines).next().is_some() && backtracks(lines).all(|line| line.form != Form::Bare)
}

fn backtracks<'a>(lines: &[&'a LogLine]) -> impl Iterator<Item = &'a LogLine> {
    lines.iter().copied().filter(|line| line.verb == Verb::Backtrack)
}

fn mostly_name(age: usize, lines: &[&LogLine], layouts: Layouts) -> bool {
    2 * naming(age, lines, layouts) > backtracks(lines).count()
}

/// How many name the choice of this `age`. That of the latest is 0.
fn naming(age: usize, lines: &[&LogLine], layouts: Layouts) -> usize {
    let (mut path, mut count) = (Vec::new(), 0);
    for entry in layouts.entries(lines) {
        let square = [entry.numbers[0], entry.numbers[1]];
        if entry.verb == Verb::Place {
            path.push(square);
        } else if entry.verb == Verb::Backtrack {
            count += usize::from(path.iter().nth_back(age) == Some(&square));
            path.pop();
        }
    }
    count
}
