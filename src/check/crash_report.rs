//! What a compiler or a runtime writes into a printout. It quotes code, whose lists are no answers.

use super::claim::{Claim, TRACEBACK, shows_a_crash};
use crate::input::without_colours;

/// Neither is an answer, or claims anything. An error puts an empty list of answers in doubt.
const ERROR: &str = "some error was reported";
const REMARK: &str = "remark from the compiler or the runtime";

/// A line of a report starts so.
const STARTS: [&str; 9] = [
    "Exception in thread",
    "Caused by: ",
    "During handling of",
    "The above exception",
    "Node.js v",
    "panic: ",
    "what(): ",
    "symbol: ",
    "location: class",
];
/// These follow the name of a file.
const DIAGNOSES: [&str; 5] =
    [": error: ", ": warning: ", ": note: ", "Warning: ", ": In function "];

/// The text with each line of a report cut down to what it says of the outcome. `None` if it has no report.
pub(super) fn without_reports(text: &str) -> Option<String> {
    let text = without_colours(text);
    let lines = Vec::from_iter(text.lines());
    let marks = are_reported(&lines);
    let kept = lines.iter().zip(&marks).map(|(&line, &is_reported)| match line.trim() {
        _ if !is_reported => line,
        line if shows_a_crash(&line.to_lowercase()) => TRACEBACK,
        // A program may throw its verdict.
        line if is_an_exception(line) && Claim::of(line) == Claim::NoSolution => line,
        line if is_an_exception(line) => ERROR,
        _ => REMARK,
    });
    marks.contains(&true).then(|| kept.flat_map(|line| [line, "\n"]).collect())
}

/// The program's own output may go on right below a report.
fn are_reported(lines: &[&str]) -> Vec<bool> {
    let mut marks = Vec::new();
    while let Some((first, below)) = lines[marks.len()..].split_first() {
        match count_quoted(first, below) {
            Some(quoted) => marks.resize(marks.len() + 1 + quoted, true),
            None => marks.push(is_a_message(first.trim())),
        }
    }
    // An empty line amid a report is no empty answer.
    for at in 1..lines.len().saturating_sub(1) {
        marks[at] |= lines[at].is_empty() && marks[at - 1] && marks[at + 1];
    }
    marks
}

/// If a line names a place in the code, how many of those below it quote that code.
fn count_quoted(line: &str, below: &[&str]) -> Option<usize> {
    let count =
        |is_quoted: fn(&str) -> bool| below.iter().take_while(|line| is_quoted(line)).count();
    if line.starts_with("  File \"") && line.contains("\", line ") {
        return Some(count(|line| line.starts_with("    ") || line.starts_with("  [Previous")));
    }
    let first = line.split(' ').next().unwrap_or(line);
    let has_a_file = first.contains(char::is_alphabetic) && first.contains(['.', '/', '\\']);
    let is_a_place = has_a_file && DIAGNOSES.iter().any(|diagnosis| line.contains(diagnosis))
        || line.trim_end_matches(char::is_numeric).ends_with(".js:");
    is_a_place.then(|| match below {
        [_, carets, ..]
            if carets.contains('^') && carets.trim_matches([' ', '\t', '^', '~']).is_empty() =>
        {
            2
        }
        [code, ..] if line.contains("Warning: ") && code.starts_with("  ") => 1,
        _ => count(has_a_gutter),
    })
}

/// As `    7 | int n;` has.
fn has_a_gutter(line: &str) -> bool {
    let is_a_gutter = |start: &str| {
        start.len() > 4 && start.trim_start_matches([' ', '+']).chars().all(char::is_numeric)
    };
    line.split_once(" |").is_some_and(|(start, _)| is_a_gutter(start))
}

/// Such as `KeyError: (0, 1)`.
fn is_an_exception(line: &str) -> bool {
    let name = line.split(':').next().unwrap_or(line);
    !name.contains(' ') && ["Error", "Exception"].iter().any(|end| name.ends_with(end))
}

/// One that quotes nothing below it, such as `at Main.solve(Main.java:12)` or `1 error`.
fn is_a_message(line: &str) -> bool {
    let (first, rest) = line.split_once(' ').unwrap_or_default();
    is_an_exception(line)
        || STARTS.iter().any(|start| line.starts_with(start))
        || line.contains(": Assertion ")
        || first.parse::<u32>().is_ok()
            && ["error", "warning"].contains(&rest.trim_end_matches('s'))
        || first == "at" && [".java:", ".js:", "node:"].iter().any(|file| rest.contains(file))
}
