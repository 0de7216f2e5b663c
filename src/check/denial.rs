//! A search may pass through a whole legal answer, print its steps, and yet report that it has found none.

use super::answer_reader::Printed;
use super::claim::{Claim, LAST_LINES, announces_an_answer, is_of_effort, names_the_answers};
use super::reading::Reading;
use super::role::{Role, names_a_try, role};
use crate::input::words_of;

/// A dead end has no valid one of these.
const WAYS_ON: [&str; 11] = [
    "move",
    "neighbo",
    "step",
    "direction",
    "next",
    "option",
    "choice",
    "cell",
    "square",
    "position",
    "adjacent",
];

/// Whether the last words deny its answers, where each is called a try, has its squares on several
/// lines, or stands among the boards of each move.
pub(super) fn denies_its_trace(reading: &Reading) -> bool {
    let answers = &reading.tally.kept;
    let (Some(first), Some(last)) = (answers.first(), answers.last()) else { return false };
    let Some(lines) = reading.lines() else { return false };
    let may_be_a_trace = |answer: &Printed| {
        lines
            .get(answer.lines.start() - 1)
            .is_some_and(|line| names_a_try(line) || reading.has_steps(answer, line))
    };
    let below = lines.iter().skip(*last.lines.end()).rev();
    // What stands above a heading such as `Path:` is about something else. The first answer's own line may be one.
    let above = lines.iter().take(*first.lines.start()).rev();
    let above = above.take_while(|line| !is_a_heading(line)).skip(1);
    let written = below.chain(above).filter(|line| line.contains(char::is_alphanumeric));
    // The latest word on the outcome counts.
    let outcome = written.take(LAST_LINES).find(|line| denies(line) || announces_an_answer(line));
    outcome.is_some_and(|line| denies(line))
        && (reading.is_animated || answers.iter().all(may_be_a_trace))
}

fn is_a_heading(line: &str) -> bool {
    let first = words_of(line).find(|word| word != "the");
    first.is_some_and(|word| role(&word) == Role::Answers) && !denies(line)
}

/// As `found = False` and `Matches: 0` do, but not `Dead ends: 0` or `No valid move`.
fn denies(line: &str) -> bool {
    let line = line.to_lowercase();
    let says_no = |text: &str| {
        let text = text.trim();
        // Any function may return these.
        let is_unset = ["none", "null"].contains(&text);
        let text = &without_dead_ends(text);
        text.contains(char::is_alphabetic) && !is_unset && Claim::of(text) == Claim::NoSolution
    };
    let part_denies = |part: &str| {
        let Some((label, value)) = part.split_once([':', '=']) else { return says_no(part) };
        let counts_answers =
            names_the_answers(label) || announces_an_answer(label) || label.contains("match");
        let counts_none = counts_answers
            && !is_of_effort(label)
            && value.trim_end_matches('.').split_whitespace().next() == Some("0");
        // A tour that is not closed is a tour all the same.
        (says_no(label) || says_no(value) || counts_none) && !label.contains("closed")
    };
    let affirms = |part: &str| {
        Claim::of(&part.replace('=', ":")) == Claim::Solvable && announces_an_answer(part)
    };
    line.split(',').any(part_denies) && !line.split(',').next().is_some_and(affirms)
}

/// Without clauses such as `no valid moves on this path`.
fn without_dead_ends(text: &str) -> String {
    let clauses = text.split_inclusive(['.', ';', '!', '-', '–', '—', '|', ')']);
    String::from_iter(clauses.map(|clause| match clause.split_once("no valid ") {
        Some((before, rest)) if WAYS_ON.iter().any(|way| rest.starts_with(way)) => before,
        _ => clause,
    }))
}
