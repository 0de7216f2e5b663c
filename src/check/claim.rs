//! What a printout says, if it holds no answer that can be checked.
//!
//! Each of its last few lines may make a claim. A verdict rests on them only if all agree.

use super::empty_list::{label_of_an_empty_list, lists_an_empty_answer};
use super::role::{
    Role, has_a_word, is_a_plain_heading, is_a_prompt, is_a_stray, names_a_try, numbers_an_answer,
    role,
};
use crate::input::words_of;

/// A program has its say in its last few lines of words.
pub(super) const LAST_LINES: usize = 4;

/// What a program may say that there is none of.
const SOUGHT: [&str; 10] = [
    "solution",
    "answer",
    "path",
    "way",
    "route",
    "tour",
    "cycle",
    "circuit",
    "subset",
    "combination",
];
/// Other names for the list of answers.
const RESULTS: [&str; 2] = ["result", "output"];
const SUCCESSES: [&str; 7] = ["found", "exists", "success", "solved", "valid", "yes", "true"];
/// These deny it whatever else the line says, even "error".
const DENIALS: [&str; 14] = [
    "not hamiltonian",
    "not have a hamiltonian",
    "not contain a hamiltonian",
    "solution does not exist",
    "solution doesn't exist",
    "no valid",
    "not possible",
    "impossible",
    "unsolvable",
    "not solvable",
    "not be solved",
    "n't be solved",
    "cannot solve",
    "not solve",
];
/// A program may say these of a part, or of another input, so they deny it only if it says nothing else.
const FAILURES: [&str; 8] = [
    "not be colo",
    "n't be colo",
    "not be segmented",
    "n't be segmented",
    "not be placed",
    "not place ",
    "n't place ",
    "unable to place ",
];
/// These deny it too, unless what is missing is the program or its input.
const ABSENCES: [&str; 5] = ["not exist", "n't exist", "not found", "not find", "n't find"];
const TROUBLES: [&str; 4] = ["error", "exception", "file", "command"];
/// A number beside one of these counts the answers, unless the line is about effort.
const ANSWERS: [&str; 7] = ["solution", "answer", "path", "ways", "tour", "cycles", "subsets"];
const EFFORTS: [&str; 10] =
    ["time", " ms", "second", "node", "backtrack", "step", "call", "tries", "length", "cost"];
pub(super) const TRACEBACK: &str = "traceback";
/// A line of a crash starts so.
const CRASHES: [&str; 3] = [TRACEBACK, "file \"", "exception in"];
const DEATHS: [&str; 5] =
    ["segmentation fault", "core dumped", "killed", "stack overflow", "panicked at"];
/// One of these may be a denial, or only what a function returned.
const RETURNS: [&str; 3] = ["false", "none", "null"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// It says so, or is empty.
    NoSolution,
    /// It says that there is a solution, and does not show it.
    Solvable,
    Count(u64),
    Unknown,
}

impl Claim {
    pub(super) fn of(text: &str) -> Self {
        let text = text.replace("[\n]", "[]");
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let Some(last) = lines.clone().next_back() else { return Self::NoSolution };
        // In a longer printout, a bare number could be anything.
        let is_brief = lines.clone().nth(LAST_LINES - 1).is_none();
        let count =
            last.trim_end_matches('.').parse().ok().filter(|_| is_brief).map(Self::of_count);
        let worded = (lines.clone().rev()).filter(|line| {
            line.contains(char::is_alphabetic) || label_of_an_empty_list(line).is_some()
        });
        let worded = Vec::from_iter(worded.take(LAST_LINES).map(str::to_lowercase));
        // `print(solve())` shows "None" after whatever `solve` printed, which may be the answer.
        let has_unread = worded.iter().any(|line| could_be_an_answer(line));
        let claims = worded.iter().filter(|line| {
            !RETURNS.contains(&value_of(line))
                || !has_unread && !may_follow_an_answer(line, &worded)
        });
        let only_fails = lines.count() == 1 && only_fails(&last.to_lowercase());
        let has_none = only_fails || lists_no_answers(&worded) && !lists_an_empty_answer(&text);
        count
            .into_iter()
            .chain(has_none.then_some(Self::NoSolution))
            .chain(claims.filter_map(|line| Self::of_line(line)))
            .reduce(Self::beside)
            .unwrap_or(Self::Unknown)
    }

    /// Whether a caption does so, in a printout with this claim. A plain "Solution:" may be printed whatever the outcome.
    pub(super) fn calls_it_an_answer(self, caption: &str) -> bool {
        is_a_plain_heading(caption) && self != Self::NoSolution || numbers_an_answer(caption)
    }

    /// This claim, unless an `earlier` one casts doubt on it.
    fn beside(self, earlier: Self) -> Self {
        let agree = (self == Self::NoSolution) == (earlier == Self::NoSolution);
        if agree && earlier != Self::Unknown { self } else { Self::Unknown }
    }

    fn of_count(count: u64) -> Self {
        if count == 0 { Self::NoSolution } else { Self::Count(count) }
    }

    /// `None` if the line is not about the outcome. `Unknown` if it casts doubt on all the others.
    fn of_line(line: &str) -> Option<Self> {
        // As in "2 solutions in 5 ms".
        let line = line
            .split_once(" in ")
            .filter(|(_, rest)| rest.starts_with(char::is_numeric) && !rest.contains(':'))
            .map_or(line, |(start, _)| start)
            .trim_end_matches(['.', '!']);
        let has = |phrases: &[&str]| has_any(line, phrases);
        // A shell writes "sh: python: not found".
        let is_trouble = has(&TROUBLES) || line.matches(':').count() > 1;
        let is_total = ["total", "count", "found"]
            .contains(&line.trim_matches(|symbol: char| !symbol.is_alphabetic()));
        let is_count = has(&ANSWERS) && !is_of_effort(line) && !line.ends_with(':') || is_total;
        Some(match (value_of(line), &numbers_but_the_size(line)[..]) {
            _ if shows_a_crash(line) => Self::Unknown,
            _ if has(&DENIALS) || says_none(line) => Self::NoSolution,
            _ if has(&ABSENCES) && is_trouble => Self::Unknown,
            _ if has(&ABSENCES) => Self::NoSolution,
            _ if has(&TROUBLES) || label_of_an_empty_list(line).is_some() => return None,
            (value, _) if RETURNS.contains(&value) || value == "no" => Self::NoSolution,
            ("true" | "yes", _) => Self::Solvable,
            (_, &[count]) if is_count => Self::of_count(count),
            (_, [_, _, ..]) if is_count => Self::Unknown,
            _ => return None,
        })
    }
}

/// Of a line in small letters.
pub(super) fn shows_a_crash(line: &str) -> bool {
    CRASHES.iter().any(|start| line.starts_with(start)) || has_any(line, &DEATHS)
}

/// As in "no solution" and "no Hamiltonian cycle", but not "no more paths" or "no of paths".
fn says_none(line: &str) -> bool {
    let words = Vec::from_iter(line.split([' ', '(', '"', '\'', ':']));
    let is_sought = |word: &str| SOUGHT.iter().any(|name| word.starts_with(name));
    let is_kind = |word: &str| {
        !word.is_empty()
            && !["of", "more", "other", "further", "duplicate", "repeated", "invalid"]
                .contains(&word)
    };
    (0..words.len()).any(|at| match words[at..] {
        ["no", name, ..] if is_sought(name) => true,
        ["no", kind, name, ..] => is_kind(kind) && is_sought(name),
        _ => false,
    })
}

/// As "cannot be colored" does, but not "cannot be colored with 2 colors, need 3".
fn only_fails(line: &str) -> bool {
    has_any(line, &FAILURES)
        && !has_any(line, &TROUBLES)
        && !line.contains("can be")
        && numbers_but_the_size(line).len() < 2
}

/// What follows the line's label, if it has one.
fn value_of(line: &str) -> &str {
    line.rsplit(':').next().unwrap_or(line).trim().trim_end_matches(['.', '!'])
}

/// Whether one of these `lines`, the latest first, is the list of no answers.
fn lists_no_answers(lines: &[String]) -> bool {
    // `Yellow: []` may be part of an answer, among the likes of `Red: WA Q`.
    let is_a_part = |line: &String| {
        let value = line
            .split_once(':')
            .unwrap_or_default()
            .1
            .trim_start_matches([' ', '[', '{', '\'', '"']);
        value.starts_with(char::is_alphabetic)
    };
    let is_among_parts = lines.iter().filter(|line| is_a_part(line)).count() > 2
        || lines.iter().filter(|line| line.ends_with(']') && !line.ends_with("[]")).count() > 1;
    // As `b1 d2 a3` is. Bare figures may be the input or the empty board.
    let is_a_name =
        |word: &str| word.contains(char::is_alphabetic) && word.contains(char::is_numeric);
    let has_unread =
        lines.iter().any(|line| line.split(' ').filter(|word| is_a_name(word)).count() > 2);
    let is_the_list = |(at, line): (usize, &String)| {
        let Some(label) = label_of_an_empty_list(line) else { return false };
        let is_named = names_the_answers(label);
        match value_of(line) {
            // Bare, or after a colon.
            "[]" => is_named || !has_unread && !is_among_parts,
            // `path = []` and `Colors: {}` may be the state before the search.
            _ => lines.len() == 1 || at == 0 && is_named && !is_among_parts,
        }
    };
    let casts_doubt =
        |line: &String| announces_an_answer(line) || has_any(line, &["error", "exception"]);
    lines.iter().enumerate().any(is_the_list) && !lines.iter().any(casts_doubt)
}

/// As "Subset found" and "Solution 1" do, but not "Boards found", "Test 1" or "Solved in 1 ms".
pub(super) fn announces_an_answer(line: &str) -> bool {
    let line = line.to_lowercase().replace('#', " ").replace("(s)", "s");
    let words = Vec::from_iter(words_of(&line));
    let is_a_success = |word: &String| SUCCESSES.contains(&word.as_str());
    let names_one = words.iter().any(|word| SOUGHT.contains(&word.as_str()));
    let is_singular =
        |word: &String| is_a_success(word) || ["is", "has", "was"].contains(&word.as_str());
    let may_name_several = words.iter().any(|word| word.ends_with('s') && !is_singular(word));
    let has_found_one =
        words.iter().any(is_a_success) && (names_one || !may_name_several && !is_of_effort(&line));
    let counts_one = (words.len() == 1 || has_any(&line, &SOUGHT))
        && !is_of_effort(&line)
        && numbers_but_the_size(&line) == [1];
    // As in "Checking if a path exists...".
    let is_underway = line.ends_with("...") && !line.contains("found");
    let is_denied =
        line.starts_with("no ") && !line.starts_with("no of ") || has_any(&line, &RETURNS);
    (has_found_one || counts_one) && !is_underway && !is_denied
}

/// Of a line in small letters.
pub(super) fn is_of_effort(line: &str) -> bool {
    has_any(line, &EFFORTS)
}

/// Of a label in small letters. A bare list is that of the answers too.
pub(super) fn names_the_answers(label: &str) -> bool {
    label.is_empty() || has_any(label, &SOUGHT) || has_any(label, &RESULTS)
}

fn has_any(line: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| line.contains(phrase))
}

/// Whether a bare value may have been returned after an answer in words, among these `lines`.
fn may_follow_an_answer(value: &str, lines: &[String]) -> bool {
    let is_telling = |line: &&String| {
        let is_asked = is_a_prompt(line) && value_of(line).parse::<i64>().is_ok();
        *line != value
            && !is_asked
            && !is_a_stray(line)
            && !line.ends_with([':', '?'])
            && !line.ends_with("...")
            && has_a_word(line)
            && role(line) != Role::Question
            && !names_a_try(line)
    };
    // A function that only prints returns nothing. False rather means failure, below a title or two.
    let most = if value == "false" { 2 } else { 0 };
    RETURNS.contains(&value)
        && (lines.iter().filter(is_telling).count() > most
            || lines.iter().any(|line| announces_an_answer(line)))
}

/// As "b1 d2 a3 c4" could, though no reader knows its form.
fn could_be_an_answer(line: &str) -> bool {
    let figures = line.split(' ').filter(|word| word.contains(char::is_numeric));
    figures.count() > 2 && Claim::of_line(line).is_none()
}

/// Of "n = 6: 4 solutions for 6 queens", only the 4.
fn numbers_but_the_size(line: &str) -> Vec<u64> {
    // As in "2 paths from 0 0", and "paths from 0 0: 2".
    let line = match line.split_once(" from ") {
        Some((start, rest)) => {
            format!("{start} {}", rest.rsplit_once([':', '=']).unwrap_or_default().1)
        }
        None => line.into(),
    };
    let words = Vec::from_iter(line.split([' ', ':', '=', ',']).filter(|word| !word.is_empty()));
    let is_size = |at: usize| {
        let is_at =
            |at: usize, wanted: &[&str]| words.get(at).is_some_and(|word| wanted.contains(word));
        at > 0 && is_at(at - 1, &["n", "size", "x", "by", "×"])
            || is_at(at + 1, &["queens", "x", "by", "×"])
    };
    (0..words.len()).filter(|&at| !is_size(at)).filter_map(|at| words[at].parse().ok()).collect()
}
