//! What a compiler or a runtime writes into a printout. It quotes code, whose lists are no answers.

use super::claim::{TRACEBACK, shows_a_crash};
use super::rereading::TAKEN_OUT;
use crate::input::without_colours;

/// A line of a report starts so.
const STARTS: [&str; 9] = [
    "Traceback (most",
    "(node:",
    "(Use `node",
    "Exception in thread",
    "Caused by: ",
    "During handling of",
    "The above exception",
    "panic: ",
    "what(): ",
];
/// The last line of Node's report of a crash starts so.
const NODE_VERSION: &str = "Node.js v";
/// In lines. The end of a report is looked for no further.
const LONGEST_REPORT: usize = 300;
/// These follow the name of a file.
const DIAGNOSES: [&str; 5] =
    [": error: ", ": warning: ", ": note: ", "Warning: ", ": In function "];

/// A printout without its reports.
pub(super) struct OwnOutput {
    /// Each line keeps its number, and each failure leaves a sign.
    pub(super) in_place: String,
    /// What the program printed first and last stands first and last.
    pub(super) closed_up: String,
}

/// `None` if it has none.
pub(super) fn without_reports(text: &str) -> Option<OwnOutput> {
    let text = without_colours(text);
    let lines = Vec::from_iter(text.lines());
    let marks = are_reported(&lines);
    let joined = |stand_in: fn(&str) -> Option<&'static str>| {
        let kept = lines.iter().zip(&marks).filter_map(|(&line, &is_reported)| {
            if is_reported { stand_in(line) } else { Some(line) }
        });
        kept.flat_map(|line| [line, "\n"]).collect()
    };
    marks.contains(&true).then(|| OwnOutput {
        in_place: joined(|line| {
            Some(if is_a_failure(line.trim()) { TRACEBACK } else { TAKEN_OUT })
        }),
        closed_up: joined(|_| None),
    })
}

/// Node shows only the first hundred items of a list.
pub(super) fn is_abridged(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| line.starts_with("... ") && line.contains(" more item"))
}

/// A warning leaves what the program claims beyond doubt.
fn is_a_failure(line: &str) -> bool {
    is_an_exception(line)
        || line.starts_with(NODE_VERSION)
        || line.contains("error: ")
        || shows_a_crash(&line.to_lowercase())
}

/// The program's own output may go on right below a report.
fn are_reported(lines: &[&str]) -> Vec<bool> {
    let mut marks = Vec::new();
    while let Some((first, below)) = lines[marks.len()..].split_first() {
        match count_to_the_end(first, below).or_else(|| count_quoted(first, below)) {
            Some(quoted) => marks.resize(marks.len() + 1 + quoted, true),
            None => marks.push(is_a_message(first.trim())),
        }
    }
    let is_marked = |marks: &[bool], at: usize| marks.get(at) == Some(&true);
    // Away from a report, `Error: conflict` is the program's own.
    for at in (0..lines.len()).filter(|&at| is_an_exception(lines[at])) {
        marks[at] |= is_marked(&marks, at.wrapping_sub(1)) || is_marked(&marks, at + 1);
    }
    // An empty line amid a report is no empty answer.
    for at in (1..lines.len()).filter(|&at| lines[at].is_empty()) {
        marks[at] = marks[at - 1] && is_marked(&marks, at + 1);
    }
    marks
}

/// If a line opens a report whose last line is known, how many more it has. Those between may be anything.
fn count_to_the_end(line: &str, below: &[&str]) -> Option<usize> {
    if line.starts_with("Traceback (most") {
        // The program's own exception may have any name. The report may also be cut short.
        let frames = below.iter().take_while(|line| line.starts_with(' ')).count();
        let name = below.get(frames)?.split(':').next()?.rsplit('.').next()?;
        let is_a_class = name.starts_with(char::is_uppercase) && !name.contains(' ');
        return (frames > 0 && is_a_class).then_some(frames + 1);
    }
    let names_a_test = ["FAIL: ", "ERROR: "].iter().any(|start| line.starts_with(start));
    let is_last: fn(&str) -> bool = if names_a_test && line.ends_with(')') {
        |line| line.starts_with("FAILED (")
    } else if !below.get(1).is_some_and(|line| are_carets(line)) {
        return None;
    } else if line.contains(".java:") {
        counts_diagnoses
    } else {
        file_in_node(line)?;
        |line| line.starts_with(NODE_VERSION)
    };
    Some(below.iter().take(LONGEST_REPORT).position(|line| is_last(line))? + 1)
}

/// If a line names a place in the code, how many of those below it quote that code.
fn count_quoted(line: &str, below: &[&str]) -> Option<usize> {
    let count =
        |is_quoted: fn(&str) -> bool| below.iter().take_while(|line| is_quoted(line)).count();
    if line.starts_with("  File \"") && line.contains("\", line ") {
        return Some(count(|line| line.starts_with("    ") || line.starts_with("  [Previous")));
    }
    // Node lists the fields of an error after its last frame.
    if line.ends_with(" {") && is_a_message(line.trim()) {
        let fields = count(|line| line.starts_with("  "));
        return Some(fields + usize::from(below.get(fields) == Some(&"}")));
    }
    let first = line.split(' ').next().unwrap_or(line);
    let has_a_file = first.contains(char::is_alphabetic) && first.contains(['.', '/', '\\']);
    let is_a_place = has_a_file && DIAGNOSES.iter().any(|diagnosis| line.contains(diagnosis))
        || file_in_node(line).is_some_and(is_a_script);
    is_a_place.then(|| match below {
        // Java and Node.
        [_, carets, ..] if are_carets(carets) => 2,
        // Python. Figures are rather the program's own.
        [code, ..]
            if code.contains(char::is_alphabetic)
                && line.contains("Warning: ")
                && code.starts_with("  ") =>
        {
            1
        }
        // gcc, which may quote nothing.
        _ => count(has_a_gutter),
    })
}

/// Of a line such as `/lab/a.js:3` or `node:fs:573`.
fn file_in_node(line: &str) -> Option<&str> {
    let (file, number) = line.rsplit_once(':')?;
    number.parse::<u32>().is_ok().then_some(file)
}

fn is_a_script(file: &str) -> bool {
    [".js", ".mjs", ".cjs", "node:fs"].iter().any(|end| file.ends_with(end))
        || file.starts_with("node:internal/")
}

/// They point at the code on the line above.
fn are_carets(line: &str) -> bool {
    line.contains('^') && line.trim_matches([' ', '\t', '^', '~']).is_empty()
}

/// As `2 errors` does.
fn counts_diagnoses(line: &str) -> bool {
    line.split_once(' ').is_some_and(|(count, kind)| {
        count.parse::<u32>().is_ok() && ["error", "warning"].contains(&kind.trim_end_matches('s'))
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
    STARTS.iter().any(|start| line.starts_with(start))
        || line.contains(": Assertion ")
        || counts_diagnoses(line)
        || first == "at" && [".java:", "js:", "node:"].iter().any(|file| rest.contains(file))
}
