//! What else a printout may mean: an answer too few or too many may have been read at either end.

use std::collections::{BTreeSet, HashSet};

use super::answer_reader::Printed;
use super::claim::TRACEBACK;
use super::coordinates::are_in_order;
use super::frames::{with_the_whole_frame, without_frames};
use super::layout::{
    with_lines_joined, with_lines_parted, with_steps_reversed, without_separators,
};
use super::products::without_products;
use super::reading::Reading;
use super::rereading::{Rereading, TAKEN_OUT, Weight};
use super::role::{Role, is_a_prompt, is_unset, numbers_an_answer, role, tells_of_a_dead_end};
use super::weak_denials::without_weak_denials;
use super::{Exercise, Finding, Grade};
use crate::input::leads_to_an_echo;

/// For a `text` with this `reading`, where this `finding` stands. It may have been cut from what was `printed`.
pub(super) fn guesses_at(
    text: &str,
    printed: &str,
    reading: &Reading,
    finding: &Finding,
) -> Vec<Rereading> {
    // The reader of a best answer has weighed every line itself.
    if reading.exercise.last_only {
        return Vec::new();
    }
    if finding.grade == Grade::Correct {
        return Vec::from_iter(with_the_whole_frame(text, reading));
    }
    let answers = &reading.tally.kept;
    let mut guesses = Vec::from_iter(without_frames(text, reading));
    guesses.extend(reading.exercise.reader.redrawn(text));
    guesses.extend(without_arrows(text, reading));
    guesses.extend(without_separators(text, reading.exercise.reader));
    guesses.extend(with_lines_parted(text, reading.exercise.reader));
    guesses.extend(with_lines_joined(text, reading.exercise.reader));
    if reading.tally.illegal() > 0 {
        guesses.extend(with_steps_reversed(text));
    }
    guesses.extend(without_weak_denials(text, reading));
    guesses.extend(without_products(text, reading.exercise.reader));
    if finding.missing == Some(1) {
        guesses.extend(with_a_neighbour(text, answers));
    }
    guesses.extend(without_tries(text, reading));
    if reading.tally.is_all_kept() {
        guesses.extend(with_the_ends(text, answers));
        guesses.extend(without_a_figure(text, printed, answers));
        guesses.extend(without_a_bracketed_count(text, answers));
        guesses.extend(from_the_first_label(text, answers));
        guesses.extend(without_what_was_read(text, answers));
        guesses.extend(without_column_numbers(text, answers));
    }
    guesses
}

/// Arrows may part the items, as in `Found 1 -> 2`, and so be no part of their frame.
fn without_arrows(text: &str, reading: &Reading) -> Option<Rereading> {
    let spaced = Some(text.replace("->", " ").replace('→', " ")).filter(|spaced| spaced != text)?;
    Some(Rereading { weight: Weight::Possible, ..without_frames(&spaced, reading)? })
}

/// Each takes one more line of the `text` for an answer, beside the `answers` that were read in it.
fn with_a_neighbour(text: &str, answers: &[Printed]) -> Vec<Rereading> {
    let lines = Vec::from_iter(text.lines().enumerate());
    let (Some(first), Some(last)) = (answers.first(), answers.last()) else { return Vec::new() };
    let Some((before, &[(_, first_line), ..])) = lines.split_at_checked(first.lines.start() - 1)
    else {
        return Vec::new();
    };
    let is_written = |(_, line): &&(usize, &str)| !line.trim().is_empty();
    let above = before.iter().rfind(is_written);
    let below = lines.iter().skip(*last.lines.end()).find(is_written);
    // A label stands before all answers or none, and no answer comes before the empty one.
    let signs = |line: &str| line.matches([':', '=']).count();
    let above_any_rule = before.iter().rfind(|(_, line)| line.contains(char::is_alphanumeric));
    let prompted = (above_any_rule.filter(|_| !first.key.is_empty()).into_iter())
        .flat_map(|&(at, line)| after_a_prompt(line, first_line).map(move |rest| (at, rest)))
        .filter(|(_, rest)| signs(rest) >= signs(first_line));
    // A search that takes before it leaves starts with the longest answer, and ends with the empty one.
    let at_the_short_end = if first.key.len() > last.key.len() { below } else { above };
    let empty = at_the_short_end
        .filter(|(_, line)| {
            ![TAKEN_OUT, TRACEBACK].contains(line) && could_be_nothing(line.trim(), first_line)
        })
        .map(|&(at, _)| (at, "[]"));
    let reread = |change| Rereading::of(text, [change], Weight::Possible);
    prompted.chain(empty).map(reread).collect()
}

/// Beside the steps of an answer, `Start: (0, 0)` and `Goal: (2, 2)` are the question or its ends.
/// A rereading takes in the lines above the `answers`, those below, or both.
fn with_the_ends(text: &str, answers: &[Printed]) -> Vec<Rereading> {
    let lines = Vec::from_iter(text.lines());
    let is_written = |&at: &usize| !lines[at].trim().is_empty();
    // The reader joins two steps if both have a label, whatever its words, or neither has.
    let as_a_step = |at: Option<usize>, other: usize| {
        let (label, step) = lines[at?].split_once([':', '='])?;
        let new_label = if lines.get(other)?.contains(':') { "Next:" } else { "" };
        leads_to_an_echo(label).then_some((at?, format!("{new_label}{step}")))
    };
    let (mut above, mut below) = (BTreeSet::new(), BTreeSet::new());
    for answer in answers.iter().filter(|answer| !answer.is_one_line()) {
        let (first, last) = (answer.lines.start() - 1, answer.lines.end() - 1);
        above.extend(as_a_step((0..first).rfind(is_written), first));
        below.extend(as_a_step((last + 1..lines.len()).find(is_written), last));
    }
    let choices = BTreeSet::from([&above | &below, above, below]);
    let reread = |ends| Rereading::of(text, ends, Weight::Possible);
    choices.into_iter().filter(|ends| !ends.is_empty()).map(reread).collect()
}

/// Each leaves out the first or the last of the `answers`, or both, if it was `printed` as one bare number:
/// a size, or their count.
fn without_a_figure(text: &str, printed: &str, answers: &[Printed]) -> Vec<Rereading> {
    let [first, .., last] = answers else { return Vec::new() };
    let others = answers.len() as u64 - 1;
    let figure = |end: &Printed| {
        let at = end.lines.start() - 1;
        let line = printed.lines().nth(at).filter(|_| end.is_one_line())?;
        Some((at, line.trim().parse::<u64>().ok()?))
    };
    let left_out = |end: &Printed| {
        let (at, number) = figure(end)?;
        let weight = match end.flaw {
            Some(_) if number == others => Weight::Likely { lines: others },
            // No size is printed last, so a legal one there is an answer.
            None if end == last && number != others => return None,
            _ => Weight::Possible,
        };
        Some(Rereading::of(text, [(at, TAKEN_OUT)], weight))
    };
    let both = figure(first).zip(figure(last)).filter(|(_, (_, count))| *count == others - 1);
    let both = both.map(|((top, _), (end, _))| {
        Rereading::of(text, [(top, TAKEN_OUT), (end, TAKEN_OUT)], Weight::Possible)
    });
    [first, last].into_iter().filter_map(left_out).chain(both).collect()
}

/// The `(2)` of `Solutions (2)` may have been read as the first of three `answers`, or as the last.
fn without_a_bracketed_count(text: &str, answers: &[Printed]) -> Vec<Rereading> {
    let [first, .., last] = answers else { return Vec::new() };
    let count = format!("({})", answers.len() - 1);
    let left_out = |end: &Printed| {
        let at = end.lines.start() - 1;
        let (label, rest) = text.lines().nth(at)?.split_once(&count)?;
        let bare = [(at, [label, rest].concat())];
        // A label that others have too is that of an answer.
        let is_its_own = text.lines().filter(|line| line.starts_with(label)).count() == 1;
        (is_its_own && label.trim_end().ends_with(char::is_alphabetic))
            .then(|| Rereading::of(text, bare, Weight::Possible))
    };
    [first, last].into_iter().filter_map(left_out).collect()
}

/// Leaves out all above the first label such as `Solution:`, if some of the `answers` were read there.
fn from_the_first_label(text: &str, answers: &[Printed]) -> Option<Rereading> {
    let is_a_label = |line: &str| {
        numbers_an_answer(line)
            || line.split_once(':').is_some_and(|(label, _)| role(label) == Role::Answers)
    };
    let label = text.lines().position(is_a_label)?;
    let above = (0..label).map(|at| (at, TAKEN_OUT));
    (*answers.first()?.lines.start() <= label).then(|| Rereading::of(text, above, Weight::Possible))
}

/// Leaves out all the `answers`, if any runs over several lines. A trace may do so, as `Placed at (1, 2)`
/// does, and hide the true answers, which are written in another form.
fn without_what_was_read(text: &str, answers: &[Printed]) -> Option<Rereading> {
    let lines = BTreeSet::from_iter(answers.iter().flat_map(|answer| answer.lines.clone()));
    let changes = lines.iter().map(|line| (line - 1, TAKEN_OUT));
    (lines.len() > answers.len()).then(|| Rereading::of(text, changes, Weight::Possible))
}

/// Lines such as `Trying (1, 2)` are read as one path, which hides any answers between them, or runs on from one.
fn without_tries(text: &str, reading: &Reading) -> Option<Rereading> {
    let Exercise { reader, placed, .. } = *reading.exercise;
    let tries = text
        .lines()
        .enumerate()
        .filter(|(_, line)| role(line) == Role::Try || tells_of_a_dead_end(line));
    let mut changes = tries.map(|(at, _)| (at, TAKEN_OUT)).peekable();
    changes.peek()?;
    let weight = Weight::Excusing { doubt: "has tries among its answers, which may hide some." };
    let rest = Rereading::of(text, changes, weight);
    let seen = HashSet::<_>::from_iter(reading.tally.kept.iter().map(|answer| &answer.lines));
    let was_hidden = |answer: &Printed| {
        (answer.flaw.is_none() || !answer.is_one_line())
            && !reading.exercise.is_start(answer)
            && !seen.contains(&answer.lines)
    };
    reader.answers(&reader.rows(&rest.text), placed).iter().any(was_hidden).then_some(rest)
}

/// Leaves out the first row of the first board, if it may be the numbers of the columns.
fn without_column_numbers(text: &str, answers: &[Printed]) -> Option<Rereading> {
    let at = answers.first().filter(|first| !first.is_one_line())?.lines.start() - 1;
    let row = text.lines().nth(at)?.rsplit(':').next()?;
    let cells = Vec::from_iter(row.split_whitespace());
    are_in_order(&cells).then(|| Rereading::of(text, [(at, TAKEN_OUT)], Weight::Possible))
}

/// `Numbers: 2 3` is the question, or a prompt and then the first answer, above the `next`.
fn after_a_prompt<'a>(line: &'a str, next: &str) -> impl Iterator<Item = &'a str> {
    // As the items of `132` are.
    let packed = Some(next.trim()).filter(|next| next.len() > 1 && next.parse::<u64>().is_ok());
    [": ", "= ", "> ", "? "].into_iter().filter_map(move |sign| {
        let (prompt, rest) = line.rsplit_once(sign)?;
        let is_a_heading = matches!(role(prompt), Role::Answers | Role::Expected);
        // One number, as in `Target: 7`, is what was typed.
        let was_typed = rest.trim().parse::<i64>().is_ok() && packed.is_none();
        (prompt.contains(char::is_alphabetic) && !is_a_heading && !was_typed).then_some(rest)
    })
}

/// As `vacío` and `-` could, and `_ _ _` beside the `answer` `1 _ _`, but not a label or a rule.
fn could_be_nothing(line: &str, answer: &str) -> bool {
    // A program that prints lists as its language does has no need of a word for `[]`.
    let is_a_word = line.chars().all(char::is_alphabetic)
        && role(line) == Role::Unknown
        && (!answer.contains('[') || is_unset(line));
    let is_a_name = is_a_word || line.trim_start_matches('<').to_lowercase().starts_with("empty");
    let is_filler = line.chars().all(|symbol| answer.contains(symbol));
    let is_a_mark =
        (is_filler || line.chars().count() < 3) && !line.contains(char::is_numeric) && line != "[";
    is_a_name || is_a_mark || is_a_prompt(line) && line.ends_with("()")
}
