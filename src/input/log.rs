//! A solver's log: lines such as `place 0 0` and `backtrack 3 1`, among whatever else it prints.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Source;
use super::printed_row::wording_of;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LogEntry {
    pub line: usize,
    pub verb: Verb,
    /// The row and the column as the solver counts them, then the digit, or 0 if there is none.
    pub numbers: [i64; 3],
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

/// The token for a colon or a bracket that sets a number apart from what follows.
const APART: &str = ":";
/// The token before the two numbers of `(0, 2)` or `[0, 2]`.
const PAIR: &str = "(";

/// A solver may print a line before each test, another in each call, and the place itself.
const MOST_WORDINGS: usize = 3;

/// The lines that tell of an event.
pub(crate) struct LogLines {
    pub all: Vec<LogEntry>,
    /// If lines of one kind are worded in several ways, some may be chatter. These are the others,
    /// for each of the commonest ways to word a place. They come again if signs point to other numbers.
    pub usual: Vec<Vec<LogEntry>>,
}

/// Which numbers of a line are its square.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbers {
    /// After the verb, unless their labels say otherwise.
    FirstTwo,
    /// Those that its brackets and arrows point to, as in `Move 3: (0, 1) -> (0, 2)`. Setting 0 undoes.
    BySigns,
}

/// The JSON of `unchoose trace` is such a log too.
pub(crate) fn read_log(source: &Source) -> LogLines {
    let (mut plain, other) =
        (read_with(source, Numbers::FirstTwo), read_with(source, Numbers::BySigns));
    if other.all != plain.all && other.all.len() >= plain.all.len() {
        plain.usual.push(other.all);
        plain.usual.extend(other.usual);
    }
    plain
}

fn read_with(source: &Source, way: Numbers) -> LogLines {
    let mut wordings = HashMap::<(Verb, String), Vec<usize>>::new();
    let mut all = Vec::new();
    for (line, text) in (1..).zip(without_colours(&source.text).lines()) {
        let text = if text.starts_with('{') { traced(text) } else { Some(text.to_lowercase()) };
        if let Some(text) = text
            && let Some((verb, numbers)) = worded(&text, way)
        {
            let wording = wording_of(&text);
            wordings.entry((verb, wording)).or_default().push(all.len());
            all.push(LogEntry { line, verb, numbers });
        }
    }
    let commonest = |verb: Verb| {
        let of_verb =
            wordings.iter().filter(|((other, _), entries)| *other == verb && entries.len() > 1);
        let mut of_verb = Vec::from_iter(of_verb.map(|(_, entries)| entries));
        of_verb.sort_by_key(|entries| (Reverse(entries.len()), entries[0]));
        of_verb.into_iter()
    };
    let others = [Verb::Prune, Verb::Backtrack].map(|verb| commonest(verb).next());
    // The last choice of a solution may have words of its own.
    let is_solution = |at: usize| all.get(at).is_some_and(|entry| entry.verb == Verb::Solution);
    let is_an_ending =
        |entries: &&Vec<usize>| entries.iter().all(|&at| is_solution(at) || is_solution(at + 1));
    let endings = Vec::from_iter(wordings.values().filter(is_an_ending).flatten().copied());
    let without_chatter = |places: &Vec<usize>| {
        let mut kept =
            Vec::from_iter(others.into_iter().flatten().chain([places]).flatten().copied());
        kept.extend(&endings);
        kept.sort_unstable();
        kept.dedup();
        (kept.len() < all.len()).then(|| kept.into_iter().map(|at| all[at].clone()).collect())
    };
    // A wording that starts when the commonest has ended is that of the answer, and tells nothing of the search.
    let end = commonest(Verb::Place).next().and_then(|places| places.last());
    let of_the_search = commonest(Verb::Place).filter(|places| places.first() < end);
    let usual = of_the_search.take(MOST_WORDINGS).filter_map(without_chatter).collect();
    LogLines { all, usual }
}

/// A line of JSON, as a log would word it.
fn traced(line: &str) -> Option<String> {
    let record: serde_json::Value = serde_json::from_str(line).ok()?;
    let choice = record.get("choice").map(ToString::to_string).unwrap_or_default();
    Some(format!("{} {choice}", record["event"].as_str()?))
}

fn worded(line: &str, way: Numbers) -> Option<(Verb, [i64; 3])> {
    let tokens = tokens(line, way);
    if let ["solution" | "solved"]
    | ["solution", "found"]
    | ["found", "solution"]
    | ["found", "a", "solution"] = tokens[..]
    {
        // With a colon it is a heading, which may be printed long after the search.
        return (!line.contains(':')).then_some((Verb::Solution, [0; 3]));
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
    // "Set board[1][2] to 0" clears a square.
    let is_cleared = way == Numbers::BySigns
        && tokens[own].starts_with("set")
        && ["to 0", "= 0", "=0"].iter().any(|end| line.trim_end().ends_with(end))
        && tokens[own..].iter().filter(|token| token.parse::<i64>().is_ok()).count() == 3;
    let verb = if is_cleared { Verb::Backtrack } else { verb };
    // "Backtrack to 1 2" names where the solver arrives, not what it undoes. Backtracks are optional.
    let is_arrival = verb == Verb::Backtrack && tokens.get(own + 1) == Some(&"to");
    if is_arrival {
        return Some((verb, numbers_after(&tokens[..own], first, way)?));
    }
    Some((verb, numbers_after(&tokens, own, way).or_else(|| numbers_after(&tokens, first, way))?))
}

/// The row, the column and the digit that follow a verb.
fn numbers_after(tokens: &[&str], verb: usize, way: Numbers) -> Option<[i64; 3]> {
    let (mut named, mut plain, mut leading) = ([None; 3], Vec::new(), None);
    let has_two_after = |position: usize| {
        tokens[position + 1..].iter().filter(|token| token.parse::<i64>().is_ok()).nth(1).is_some()
    };
    for (position, token) in tokens.iter().enumerate().skip(verb + 1) {
        let Ok(number) = token.parse::<i64>() else {
            let is_a_move = tokens[verb].starts_with("mov");
            match (*token, &plain[..]) {
                _ if way == Numbers::FirstTwo => {}
                // In "queen 1: (0, 2)" and "word[1] at 0 2", the first number is no row.
                (PAIR | "at", [_]) if named[..2] == [None; 2] && has_two_after(position) => {
                    leading = plain.pop()
                }
                ("to", [_]) if has_two_after(position) => leading = plain.pop(),
                // A move names where it starts, too.
                ("to", [_, _]) if is_a_move && has_two_after(position) => plain.clear(),
                _ => {}
            }
            continue;
        };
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
            // "Move 3: (0, 2)" counts the moves.
            ("move" | "visit", APART) if has_two_after(position) => {}
            _ => plain.push(number),
        }
    }
    let mut plain = plain.into_iter();
    let [row, col, digit] = named.map(|number| number.or_else(|| plain.next()));
    Some([row?, col?, digit.or(leading).unwrap_or(0)])
}

/// As `, 2)` does.
fn closes_a_pair(rest: &str) -> bool {
    let second = rest.strip_prefix(',').unwrap_or_default().trim_start_matches([' ', '-']);
    second.starts_with(char::is_numeric)
        && second.trim_start_matches(char::is_numeric).trim_start().starts_with([')', ']'])
}

/// Runs of letters, and whole numbers with their signs. By signs, an arrow after a number is "to", and the slash of "move 2/25" is "of".
fn tokens(line: &str, way: Numbers) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let is_number = rest[start..].starts_with(char::is_numeric);
        let in_token = |symbol: char| symbol.is_alphanumeric() && symbol.is_numeric() == is_number;
        let end = rest[start..]
            .find(|symbol| !in_token(symbol))
            .map_or(rest.len(), |length| start + length);
        let is_negative = is_number && start > 1 && rest[..start].ends_with('-');
        let token = start - usize::from(is_negative)..end;
        let has_signs = is_number && way == Numbers::BySigns;
        if has_signs
            && rest[..token.start].trim_end().ends_with(['(', '['])
            && closes_a_pair(&rest[end..])
        {
            tokens.push(PAIR);
        }
        tokens.push(&rest[token]);
        rest = &rest[end..];
        if has_signs && rest.trim_start().starts_with([':', '(']) {
            tokens.push(APART);
        } else if has_signs && rest.trim_start_matches([')', ']', ' ']).starts_with("->") {
            tokens.push("to");
        } else if has_signs
            && rest.starts_with('/')
            && matches!(tokens[..], [.., "move" | "visit", _])
        {
            tokens.push("of");
        }
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str, way: Numbers) -> Option<(Verb, [i64; 3])> {
        read_with(&Source::new("f", line), way).all.first().map(|entry| (entry.verb, entry.numbers))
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
            for way in [Numbers::FirstTwo, Numbers::BySigns] {
                assert_eq!(read(line, way), Some((verb, numbers)), "{line}");
            }
        }
    }

    #[test]
    fn signs_point_to_the_square() {
        for (line, verb, numbers) in [
            ("Move 3: (0, 2)", Verb::Place, [0, 2, 0]),
            ("Move #3 (0, 2)", Verb::Place, [0, 2, 0]),
            ("Move 3 to (0, 2)", Verb::Place, [0, 2, 3]),
            ("Move 3: place 7 at (0, 2)", Verb::Place, [0, 2, 7]),
            ("Moving from (1, 1) to (0, 2)", Verb::Place, [0, 2, 0]),
            ("move (1, 1) -> (0, 2)", Verb::Place, [0, 2, 0]),
            ("Backtrack from (1, 1) to (0, 2)", Verb::Backtrack, [1, 1, 0]),
            ("place 0:2 = 4", Verb::Place, [0, 2, 4]),
            ("Moving to (0, 2); path (0, 0) -> (0, 1)", Verb::Place, [0, 2, 0]),
            ("Move 2/25: placing knight at (0, 2)", Verb::Place, [0, 2, 0]),
            ("Visiting word[1]=S at (0, 2)", Verb::Place, [0, 2, 1]),
            ("Placing queen 1: (0, 2)", Verb::Place, [0, 2, 1]),
            ("Visited #1 (0, 2)", Verb::Place, [0, 2, 1]),
            ("Move 1: (0, 0) -> (0, 2) [right]", Verb::Place, [0, 2, 0]),
            ("Move from 0 0 to 0 2, step 1", Verb::Place, [0, 2, 0]),
            ("Place #3: (0, 2) = 9", Verb::Place, [0, 2, 9]),
            ("Place queen 1: [0, 2]", Verb::Place, [0, 2, 1]),
            ("Move 0,0 -> 0,2", Verb::Place, [0, 2, 0]),
            ("Assign 7 to [0][2]", Verb::Place, [0, 2, 7]),
            ("Visit 1/12: (0, 2)", Verb::Place, [0, 2, 0]),
            ("Set board[0][2] to 0", Verb::Backtrack, [0, 2, 0]),
            ("set row = 2, col = 0", Verb::Place, [2, 0, 0]),
            ("place 0: 2", Verb::Place, [0, 2, 0]),
            ("place 0 2 -> [2, 0]", Verb::Place, [0, 2, 2]),
        ] {
            assert_eq!(read(line, Numbers::BySigns), Some((verb, numbers)), "{line}");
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
            for way in [Numbers::FirstTwo, Numbers::BySigns] {
                assert_eq!(read(line, way), None, "{line}");
            }
        }
    }
}
