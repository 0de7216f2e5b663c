//! A solver's log: lines such as `place 0 0` and `backtrack 3 1`, among whatever else it prints.

use std::array;
use std::collections::HashMap;

use super::Source;
use super::printout::without_colours;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Verb {
    Place,
    Prune,
    Backtrack,
    Solution,
}

/// The beginnings of the words for each verb. A line that has two means the one listed first: "cannot place" is a prune.
const STEMS: [(Verb, &[&str]); 3] = [
    (
        Verb::Prune,
        &[
            "prun", "reject", "skip", "conflict", "unsafe", "attacked", "invalid", "illegal",
            "blocked", "cannot", "refus",
        ],
    ),
    (
        Verb::Backtrack,
        &[
            "backtrack",
            "remov",
            "undo",
            "unplac",
            "unchoos",
            "unset",
            "unmark",
            "unvisit",
            "unassign",
            "pop",
            "lift",
            "eras",
            "clear",
            "leav",
            "reset",
        ],
    ),
    (
        Verb::Place,
        &[
            "plac", "put", "choos", "chose", "set", "add", "assign", "push", "visit", "mov",
            "enter", "mark",
        ],
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LogEntry {
    pub line: usize,
    pub verb: Verb,
    /// The row and the column as the solver counts them, then the digit, or 0 if there is none.
    pub numbers: [i64; 3],
}

/// How the numbers of a line stand together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// As documented, so the line means what it says.
    Bare,
    /// `(0, 2)`, `[0][2]`, `x=0 y=2` or `col 2`, and no other two numbers are joined.
    OneSquare,
    /// More are joined, as in `(0, 1) -> (0, 2)` or `(0, 2, 7)`.
    Squares,
    /// Four or more, one after another, as a whole board is printed.
    List,
    /// The first number after the verb is a column, and no row is named, as in `col 2, diag 3`.
    NoRow,
    /// None are joined, as in `3 -> 2`.
    Loose,
}

/// How many numbers of a line are kept, before its verb and after it.
const BEFORE: usize = 3;
const AFTER: usize = 7;

/// A line that has a verb. Its words suggest which numbers are the choice, but only the rules can tell.
pub(crate) struct LogLine {
    pub line: usize,
    pub verb: Verb,
    /// The same for lines that one statement prints.
    pub wording: usize,
    pub form: Form,
    /// As in [`LogEntry::numbers`], by their labels, or else the first after the verb.
    pub suggested: Option<[i64; 3]>,
    /// By their distance from the verb. A long log has millions of these, hence the small type.
    pub numbers: [Option<i16>; Self::NUMBERS],
    /// The first symbol of what it assigns, as in `Set board[0][2] = 'Q'`.
    pub value: Option<char>,
}

impl LogLine {
    pub(crate) const NUMBERS: usize = BEFORE + AFTER;

    /// How many numbers it has.
    pub(crate) fn count(&self) -> usize {
        self.numbers.iter().flatten().count()
    }
}

/// A number before one of these is a count, and names no square.
const COUNTED: [&str; 14] = [
    "queens",
    "rows",
    "columns",
    "cols",
    "cells",
    "squares",
    "digits",
    "numbers",
    "steps",
    "moves",
    "solutions",
    "times",
    "ms",
    "seconds",
];

const HEADINGS: [&str; 8] = ["up", "down", "left", "right", "north", "south", "west", "east"];

/// The JSON of `unchoose trace` is such a log too.
pub(crate) fn read_log(source: &Source) -> Vec<LogLine> {
    let mut wordings = HashMap::new();
    let read = |(line, text): (usize, &str)| {
        let text = if text.starts_with('{') { traced(text)? } else { text.to_lowercase() };
        let tokens = tokens(&text);
        let (verb, own, suggested) = worded(&text, &tokens)?;
        let known = wordings.len();
        let wording = *wordings.entry((verb, wording_of(&tokens))).or_insert(known);
        let form = form_of(&text, &tokens, own);
        let numbers = numbers_around(&tokens, own);
        Some(LogLine { line, verb, wording, form, suggested, numbers, value: value_of(&text) })
            .filter(|line| suggested.is_some() || line.count() > 1)
    };
    let mut lines =
        Vec::from_iter((1..).zip(without_colours(&source.text).lines()).filter_map(read));
    // Beside places in the documented form, "No place for queen 2 in row 2" is surely none.
    if lines.iter().any(|line| line.verb == Verb::Place && line.form == Form::Bare) {
        lines.retain(|line| line.verb != Verb::Place || line.suggested.is_some());
    }
    lines
}

/// The words that stay the same from line to line, as a heading and a word's letter do not.
fn wording_of(tokens: &[&str]) -> String {
    let is_fixed = |token: &&str| {
        token.starts_with(char::is_alphabetic)
            && token.chars().nth(1).is_some()
            && !HEADINGS.contains(token)
    };
    tokens.iter().copied().filter(is_fixed).collect()
}

fn form_of(line: &str, tokens: &[&str], verb: usize) -> Form {
    let is_number = |word: &&str| word.parse::<i64>().is_ok();
    if matches!(tokens, ["place" | "prune" | "backtrack", numbers @ ..] if numbers.len() < 4)
        && line.split_whitespace().skip(1).all(|word| is_number(&word))
    {
        return Form::Bare;
    }
    let column = tokens.iter().position(|token| ["col", "column"].contains(token));
    let lacks_a_row = column.is_some_and(|at| {
        !tokens.iter().any(|token| token.starts_with("row") || *token == "r")
            && !tokens[verb.min(at)..at].iter().any(is_number)
            && !tokens[at..].contains(&"queen")
    });
    let joins_numbers = |&(at, sign): &(usize, &str)| {
        // The second may have a minus sign, or a label of one letter.
        let second = line[at + sign.len()..].trim_start_matches([' ', '-', 'x', 'y', 'c', '=']);
        line[..at].ends_with(char::is_numeric) && second.starts_with(char::is_numeric)
    };
    let signs = [",", " ,", " ", "]["].into_iter().flat_map(|sign| line.match_indices(sign));
    match signs.clone().filter(joins_numbers).count() {
        // The space of `diag1 3` makes no square.
        _ if lacks_a_row && signs.filter(joins_numbers).all(|(_, sign)| sign == " ") => Form::NoRow,
        0 if column.is_none() => Form::Loose,
        0 | 1 => Form::OneSquare,
        joins @ 3.. if joins + 1 == tokens.iter().copied().filter(is_number).count() => Form::List,
        _ => Form::Squares,
    }
}

fn value_of(line: &str) -> Option<char> {
    let assigned = line.rsplit_once('=').filter(|(name, _)| name.trim_end().ends_with([']', ')']));
    let (_, value) = assigned.or_else(|| line.rsplit_once(" to "))?;
    value.trim_start().trim_start_matches(['\'', '"']).chars().next()
}

/// A line of JSON, as a log would word it.
fn traced(line: &str) -> Option<String> {
    let record: serde_json::Value = serde_json::from_str(line).ok()?;
    let choice = record.get("choice").map(ToString::to_string).unwrap_or_default();
    Some(format!("{} {}", record["event"].as_str()?, tokens(&choice).join(" ")))
}

/// The verb, its position, and the numbers that the words suggest.
fn worded(line: &str, tokens: &[&str]) -> Option<(Verb, usize, Option<[i64; 3]>)> {
    if let ["solution" | "solved"]
    | ["solution", "found"]
    | ["found", "solution"]
    | ["found", "a", "solution"] = tokens[..]
    {
        // With a colon it is a heading, which may be printed long after the search.
        return (!line.contains(':')).then_some((Verb::Solution, 0, Some([0; 3])));
    }
    let is_stem = |token: &&str, stems: &[&str]| {
        stems.iter().any(|stem| {
            token
                .strip_prefix(stem)
                .is_some_and(|ending| ending.len() <= 4 && !ending.ends_with('s'))
        })
    };
    let (verb, own) = STEMS.iter().find_map(|(verb, stems)| {
        Some((*verb, tokens.iter().position(|token| is_stem(token, stems))?))
    })?;
    // A time or a depth may stand before the verb.
    let first =
        tokens.iter().position(|token| STEMS.iter().any(|(_, stems)| is_stem(token, stems)))?;
    // "Backtrack to 1 2" names where the solver arrives, not what it undoes. Backtracks are optional.
    let is_arrival = verb == Verb::Backtrack && tokens.get(own + 1) == Some(&"to");
    let suggested = match is_arrival {
        true => numbers_after(&tokens[..own], first),
        false => numbers_after(tokens, own).or_else(|| numbers_after(tokens, first)),
    };
    Some((verb, own, suggested))
}

fn numbers_around(tokens: &[&str], verb: usize) -> [Option<i16>; LogLine::NUMBERS] {
    let number = |token: &&str| {
        token.parse::<i64>().ok().map(|number| number.try_into().unwrap_or(i16::MAX))
    };
    let mut before = tokens[..verb].iter().rev().filter_map(number);
    let mut after = tokens[verb..].iter().filter_map(number);
    let mut numbers = array::from_fn(|at| if at < BEFORE { before.next() } else { after.next() });
    numbers[..BEFORE].reverse();
    numbers
}

/// The row, the column and the digit that follow a verb.
fn numbers_after(tokens: &[&str], verb: usize) -> Option<[i64; 3]> {
    let (mut named, mut plain) = ([None; 3], Vec::new());
    for (position, token) in tokens.iter().enumerate().skip(verb + 1) {
        let Ok(number) = token.parse::<i64>() else { continue };
        let next = tokens.get(position + 1).copied().unwrap_or_default();
        // In `queens=3`, the word belongs to the number after it.
        let is_label = tokens.get(position + 2).is_some_and(|after| after.parse::<i64>().is_ok());
        match (tokens[position - 1], next) {
            ("row" | "r", _) => _ = named[0].get_or_insert(number),
            ("col" | "column" | "c", _) => _ = named[1].get_or_insert(number),
            _ if COUNTED.contains(&next) && !is_label && plain.is_empty() => {}
            (before, _) if COUNTED.contains(&before) && plain.len() > 1 => {}
            // Both numbers of "3 of 8".
            (_, "of") if is_label => {}
            ("of", _) if tokens[position.saturating_sub(2)].parse::<i64>().is_ok() => {}
            ("depth" | "level" | "step" | "queen" | "q", "at" | "in" | "on" | "from")
            | ("depth" | "level" | "step", _) => {}
            ("digit" | "value" | "num", _) | (_, "at" | "in" | "into" | "on" | "from")
                if plain.is_empty() =>
            {
                _ = named[2].get_or_insert(number)
            }
            _ => plain.push(number),
        }
    }
    let mut plain = plain.into_iter();
    let [row, col, digit] = named.map(|number| number.or_else(|| plain.next()));
    Some([row?, col?, digit.unwrap_or(0)])
}

/// Runs of letters, and whole numbers with their signs.
fn tokens(line: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let is_number = rest[start..].starts_with(char::is_numeric);
        let in_token = |symbol: char| symbol.is_alphanumeric() && symbol.is_numeric() == is_number;
        let end = rest[start..]
            .find(|symbol| !in_token(symbol))
            .map_or(rest.len(), |length| start + length);
        let is_negative = is_number && start > 1 && rest[..start].ends_with('-');
        tokens.push(&rest[start - usize::from(is_negative)..end]);
        rest = &rest[end..];
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Option<(Verb, [i64; 3])> {
        read_log(&Source::new("f", line))
            .first()
            .and_then(|line| Some((line.verb, line.suggested?)))
    }

    #[test]
    fn events_read_in_many_wordings() {
        for (line, verb, numbers) in [
            ("place 0 2", Verb::Place, [0, 2, 0]),
            ("    [12:30] Placing queen 1 at (0, 2)", Verb::Place, [0, 2, 0]),
            ("Placing queen 1 of 8 at 0 2, queens=1", Verb::Place, [0, 2, 0]),
            ("Placing value of 7 at (0, 2)", Verb::Place, [0, 2, 7]),
            ("place 0 2 steps so far", Verb::Place, [0, 2, 0]),
            ("PLACE col=2 row=0", Verb::Place, [0, 2, 0]),
            ("put 7 in r0c2", Verb::Place, [0, 2, 7]),
            ("place,0,2,7", Verb::Place, [0, 2, 7]),
            ("cannot place at -1, 2", Verb::Prune, [-1, 2, 0]),
            ("Removed queen from row 3, column 1", Verb::Backtrack, [3, 1, 0]),
            (
                r#"{"step":2,"event":"prune","depth":1,"choice":[1,0],"culprit":[0,0]}"#,
                Verb::Prune,
                [1, 0, 0],
            ),
            ("No safe place in row 2, backtrack 1 2", Verb::Backtrack, [1, 2, 0]),
            ("place 1 2 skipped", Verb::Prune, [1, 2, 0]),
            ("Solution found!", Verb::Solution, [0; 3]),
        ] {
            assert_eq!(read(line), Some((verb, numbers)), "{line}");
        }
    }

    #[test]
    fn other_lines_are_passed_over() {
        for line in [
            "Found 92 solutions",
            "Solution:",
            "1 3 0 2",
            "backtrack",
            "placements: 16 of 60",
            "backtrack to 1 2",
            "Could not place queen 3, backtrack to 2 1",
            "Placing 5 queens on 5 rows",
            "Cleared 3 of 4",
        ] {
            assert_eq!(read(line), None, "{line}");
        }
    }
}
