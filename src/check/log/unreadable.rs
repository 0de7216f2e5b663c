//! Signs that a verdict rests on how a log was read, and not on its solver.

use std::collections::{HashMap, HashSet};

use super::readings::Judged;
use super::toggles::may_toggle;
use crate::check::claim::Claim;
use crate::check::role::has_a_word;
use crate::input::{Form, LogLine, Source, Verb, wording_of, words_of};

/// So many legal choices on end seldom come about by chance.
const GOOD_START: usize = 4;

/// The remark for a log whose `lines` are too weak a ground for the verdict of their `best` reading.
pub(super) fn why_unreadable(
    log: &Source,
    lines: &[&LogLine],
    has_digits: bool,
    best: &Judged,
) -> Option<String> {
    let Source { name, text, .. } = log;
    let example = if has_digits { "\"place 0 0 1\"" } else { "\"place 0 0\"" };
    let no_choice = || format!("{name} holds no line that reads as a choice, such as {example}.");
    if best.review.is_inferred && may_refuse_its_solutions(text, lines, best) {
        return Some(format!(
            "{name} does not show whether the last choice of a solution passed its test. \
             Print \"solution\" at each solution."
        ));
    }
    if best.review.fault.is_none() {
        // Where a search has no choice to make, any text keeps the rules.
        return (best.entries.is_empty() && !only_denies(text)).then(no_choice);
    }
    let has_unread = || has_unread(text, lines);
    let places = lines.iter().copied().filter(|line| line.verb == Verb::Place);
    let mut suggested = places.clone().filter(|line| line.suggested.is_some());
    if suggested.clone().next().is_none() {
        return Some(no_choice());
    }
    // No statement prints two places, as when the only one is "Setting up a 4x4 board".
    let mut seen = HashSet::new();
    let may_be_chatter = suggested.all(|line| line.form != Form::Bare && seen.insert(line.wording));
    let is_read =
        |line: &&LogLine| best.entries.binary_search_by_key(&line.line, |entry| entry.line).is_ok();
    let places = Vec::from_iter(places.filter(is_read));
    let is_entering = || {
        let first = places.first().and_then(|first| text.lines().nth(first.line - 1));
        first.is_some_and(|line| line.to_lowercase().contains("enter"))
    };
    let is_unclear = may_be_chatter && has_unread()
        || may_hide_undos(lines, best)
        || may_be_misread(&places, has_digits, best, has_unread)
        || may_open_loops(&places, best) && (is_entering() || unread_lines_roam(text, lines));
    is_unclear.then(|| {
        format!("{name} does not show clearly what is placed where. Log each choice as {example}.")
    })
}

/// A scan that places first logs the same places whether it keeps its last queen or refuses it.
/// Only the lines round them can tell.
fn may_refuse_its_solutions(text: &str, lines: &[&LogLine], best: &Judged) -> bool {
    let Judged { entries, review, .. } = best;
    let Some(solved_at) = review.first_solved_at else { return false };
    let mut from_there = lines.iter().skip_while(|line| line.line < solved_at);
    let is_pruned = (from_there.next().zip(from_there.next()))
        .is_some_and(|(place, next)| next.verb == Verb::Prune && next.suggested == place.suggested);
    let mut ending = text.lines().skip(entries.last().map_or(0, |last| last.line));
    entries.iter().all(|entry| entry.verb != Verb::Solution)
        && (is_pruned || ending.any(|line| !line.trim().is_empty() && is_denial(line)))
}

/// Whether it has no word or value for an undo, and says places twice over, as a scan does that
/// words an undo after a failed test as a place, or that tries occupied squares. Its repeats may be tests or undos.
fn may_hide_undos(lines: &[&LogLine], Judged { review, .. }: &Judged) -> bool {
    let places = lines.iter().filter(|line| line.verb == Verb::Place && line.value.is_none());
    let said = Vec::from_iter(places.filter_map(|line| Some((line.suggested?, line.wording))));
    let runs = Vec::from_iter(said.chunk_by(|one, next| one == next));
    let doubled = runs.iter().filter(|run| run.len() > 1).count();
    // Each call of such a scan starts at the first queen's square.
    let returns = || runs.iter().filter(|run| run[0] == said[0]).count() > 2 && runs[0].len() > 1;
    let is_explained = !review.bugs.is_empty() || review.excuse.is_some();
    (doubled > 2 && 3 * doubled > runs.len() || returns()) && may_toggle(lines) && !is_explained
}

/// Whether they keep to one row or column, as `Entering row 1, col 0` does, and no known bug explains that.
fn may_open_loops(places: &[&LogLine], best: &Judged) -> bool {
    let squares = || places.iter().filter_map(|line| line.suggested);
    let is_fixed =
        |axis: usize| squares().zip(squares().skip(1)).all(|(one, next)| one[axis] == next[axis]);
    places.iter().all(|line| line.form != Form::Bare)
        && is_fixed(0) != is_fixed(1)
        && best.review.bugs.is_empty()
}

/// Whether the unread lines of some statement differ in both of their last two numbers.
fn unread_lines_roam(text: &str, lines: &[&LogLine]) -> bool {
    let mut firsts = HashMap::new();
    unread(text, lines).any(|line| {
        let numbers = Vec::from_iter(words_of(line).filter_map(|word| word.parse::<u32>().ok()));
        numbers.last_chunk().is_some_and(|&[row, col]| {
            let first = firsts.entry(wording_of(line)).or_insert([row, col]);
            row != first[0] && col != first[1]
        })
    })
}

fn may_be_misread(
    places: &[&LogLine],
    has_digits: bool,
    Judged { review, .. }: &Judged,
    has_unread: impl Fn() -> bool,
) -> bool {
    let most = |is: &dyn Fn(&LogLine) -> bool| {
        2 * places.iter().filter(|line| is(line)).count() > places.len()
    };
    let is_clear = |line: &LogLine| {
        let lacks_its_digit = has_digits && line.suggested.is_none_or(|[.., digit]| digit == 0);
        let has_no_spares = line.count() == 2 + usize::from(has_digits);
        line.form == Form::Bare || line.form != Form::Loose && has_no_spares && !lacks_its_digit
    };
    let fails_early = review.legal_before_the_fault < GOOD_START;
    if fails_early && most(&|line| line.form == Form::List)
        || most(&|line| line.form == Form::NoRow)
        || list_the_path(places)
    {
        return true;
    }
    // The choices may be on the lines that were not read.
    let may_lack_lines = || {
        let is_explained = !review.bugs.is_empty() && most(&|line| line.form != Form::Loose);
        fails_early && !is_explained && !most(&|line| line.form == Form::OneSquare) && has_unread()
    };
    !most(&is_clear) && (review.is_adrift || may_lack_lines())
}

/// Whether they hold nothing but the choices so far, as `Placed: [0, 2]` does: some then just extend the one before.
fn list_the_path(places: &[&LogLine]) -> bool {
    let extends = |before: &LogLine, line: &LogLine| {
        let mut both = before.numbers.iter().flatten().zip(line.numbers.iter().flatten());
        before.wording == line.wording
            && before.count() < line.count()
            && both.all(|(one, other)| one == other)
    };
    places.windows(2).filter(|pair| extends(pair[0], pair[1])).count() > 1
}

/// Whether it has no line that may be a choice, and is empty or says that there is no solution.
pub(super) fn gives_up_at_once(text: &str, lines: &[&LogLine]) -> bool {
    lines.iter().all(|line| line.verb != Verb::Place || line.suggested.is_none())
        && denies(text)
        && !has_unread(text, lines)
        && !repeats_unread(text, lines)
}

/// Whether it is empty, or has little beside a line that says that there is no solution.
pub(super) fn only_denies(text: &str) -> bool {
    denies(text) && text.lines().filter(|line| line.contains(char::is_numeric)).nth(1).is_none()
}

/// A log's own lines are no answer in words, so `False` below them is a denial.
pub(super) fn denies(text: &str) -> bool {
    text.trim_end().lines().next_back().is_some_and(is_denial)
        || Claim::of(text) == Claim::NoSolution
}

/// Python prints `None` for any function that returns nothing.
fn is_denial(line: &str) -> bool {
    line.trim() != "None" && Claim::of(line) == Claim::NoSolution
}

/// Whether other lines could name a square. One alone may be a title or a total.
fn has_unread(text: &str, lines: &[&LogLine]) -> bool {
    let could_name_a_square = |line: &&str| {
        line.contains(char::is_alphabetic)
            && words_of(line).filter(|word| word.parse::<u32>().is_ok()).count() > 1
    };
    let read = lines.iter().filter(|line| line.suggested.is_some()).count();
    text.lines().filter(could_name_a_square).count() > read + 1
}

/// Whether one statement has printed several unread lines with a number, such as `Placing in row 2`.
fn repeats_unread(text: &str, lines: &[&LogLine]) -> bool {
    let mut seen = HashSet::new();
    unread(text, lines).any(|line| !seen.insert(wording_of(line)))
}

/// The lines with a word and a number that are not among those that were read.
fn unread<'a>(text: &'a str, lines: &[&LogLine]) -> impl Iterator<Item = &'a str> {
    let is_read = |number: &usize| lines.binary_search_by_key(number, |line| line.line).is_ok();
    let unread = (1..).zip(text.lines()).filter(move |(number, _)| !is_read(number));
    unread.map(|(_, line)| line).filter(|line| line.contains(char::is_numeric) && has_a_word(line))
}
