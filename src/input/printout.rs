//! What a student's program printed, as rows of words. Only a problem can tell which rows are its answers.

use super::literal::{Literal, LiteralReader, Value};
use super::printed_label::{leads_to_an_echo, without_figures};
use super::printed_row::{PrintedRow, words_of};
use super::{Source, fields, grid};

/// Each list of a line gets a copy of its label, so only the end of a longer one is kept.
const LONGEST_LABEL: usize = 200;
/// With `()` after it, a name that ends so may be an empty list.
const COLLECTIONS: [&str; 8] =
    ["set", "list", "seq", "deque", "tuple", "vector", "array", "buffer"];

pub(crate) fn read_printout(source: &Source) -> Vec<PrintedRow> {
    let text = without_calls(&without_colours(&source.text));
    let mut printout = Printout::default();
    let mut reader = LiteralReader { rest: &text, line: 1 };
    // Text that a list has failed to close within is not searched for its end again.
    let mut unspoilt = text.len();
    // One such line alone may hold lists, as `[1] [2] [3]` does.
    let has_a_board = text.lines().filter_map(unbracketed).nth(2).is_some();
    while !reader.rest.is_empty() {
        let length = reader.rest.find('\n').unwrap_or(reader.rest.len());
        let (line, start) = (&reader.rest[..length], reader.line);
        if has_a_board && let Some(squares) = unbracketed(line) {
            printout.add_line(start, &squares);
            reader.advance(reader.rest.len().min(length + 1));
            continue;
        }
        let bracket = line.find(['[', '{', '(']).filter(|&at| !is_index(line, at));
        let rows_before = printout.rows.len();
        if let Some(bracket) = bracket {
            let mut lists = LiteralReader {
                rest: if reader.rest.len() <= unspoilt { reader.rest } else { line },
                line: start,
            };
            let available = lists.rest.len();
            match printout.add_lists(&mut lists, bracket) {
                Some(()) => _ = reader.advance(available - lists.rest.len()),
                None => unspoilt = unspoilt.min(reader.rest.len() - (available - lists.rest.len())),
            }
        }
        if printout.rows.len() == rows_before {
            printout.add_line(start, &line[..bracket.unwrap_or(line.len())]);
        }
        reader.advance(reader.rest.find('\n').map_or(reader.rest.len(), |end| end + 1));
    }
    without_figures(printout.rows)
}

/// A row of a board such as `[ ] [Q] [ ]`, whose brackets are no lists.
fn unbracketed(line: &str) -> Option<String> {
    let pairs = line.matches('[').count();
    if pairs < 3 || line.contains("[[") || line.contains(',') {
        return None;
    }
    let row = line.replace("[]", "[.]").replace("[ ]", "[.]").replace(['[', ']'], " ");
    let is_a_square = |word: &str| word.chars().count() < 3 || word.parse::<i64>().is_ok();
    // The queen may stand without brackets.
    let squares = pairs + usize::from(line.contains(['Q', '♛', '♕']));
    let words = Vec::from_iter(row.split_whitespace());
    (words.len() <= squares && words.into_iter().all(is_a_square)).then_some(row)
}

/// As `: Q : :` is, whose colons end no label.
fn is_a_row_of_colons(line: &str) -> bool {
    let is_a_piece = |symbol: char| symbol != ':' && !symbol.is_whitespace();
    let pieces = line.matches(is_a_piece).count();
    // `:::` is more likely a rule.
    line.matches(':').count() > 2 && (pieces == 1 || pieces == 0 && line.contains(": :"))
}

/// As `(sum 7)` and `(3 steps)` are, but not `(0, 1)` or `(WA 1)`.
fn is_a_remark(list: &str) -> bool {
    let words = || list.split(|symbol: char| !symbol.is_alphanumeric());
    list.starts_with('(')
        && !list.contains([',', '\'', '"', '>'])
        && words().any(|word| word.len() > 2 && word.chars().all(char::is_lowercase))
        && words().any(|word| word.parse::<u64>().is_ok())
}

/// The name that ends the text before a bracket, unless it is such as `set` or `SortedSet`.
pub(crate) fn called(before: &str) -> Option<&str> {
    let name = &before[before.trim_end_matches(char::is_alphabetic).len()..];
    let lower = name.to_lowercase();
    let is_a_collection = |kind: &&str| {
        lower.strip_suffix(kind).is_some_and(|start| {
            ["", "frozen", "sub"].contains(&start) || name.starts_with(char::is_uppercase)
        })
    };
    (!name.is_empty() && !COLLECTIONS.iter().any(is_a_collection)).then_some(name)
}

/// Without the brackets of `solve()`. Those of `set()`, `SortedSet()` and `Answer1()` stay.
fn without_calls(text: &str) -> String {
    let parts = Vec::from_iter(text.split_inclusive("()"));
    let bare = parts.iter().enumerate().map(|(at, part)| {
        // Before a tuple, they may be the empty one, right after a prompt.
        let next = parts.get(at + 1).unwrap_or(&"").trim_start_matches([' ', ',', '\n']);
        part.strip_suffix("()")
            .filter(|before| called(before).is_some() && !next.starts_with('('))
            .unwrap_or(part)
    });
    bare.collect()
}

/// As the `(2)` of `Subsets (2): [[], [1]]` is, where lists or a new line follow the colon.
fn is_a_count(before: &str, list: &str, after: &str) -> bool {
    let leads_up = |rest: &str| {
        let rest = rest.trim_start_matches([' ', '\t']);
        let next = rest.split_inclusive([')', '\n']).next().unwrap_or_default();
        let is_a_tuple = next.contains(['\'', '"']) || !grid::spells(next, 3);
        rest.starts_with(['[', '{', '\n']) || rest.starts_with('(') && is_a_tuple
    };
    list.trim_matches(['(', ')']).parse::<u64>().is_ok()
        && before.contains(char::is_alphabetic)
        && after.trim_start_matches(' ').strip_prefix(':').is_some_and(leads_up)
}

/// Java prints strings without quotes, so only commas part those of `[no where, now here]`.
fn phrases(list: &str) -> Option<impl Iterator<Item = &str>> {
    let items = list.strip_prefix('[')?.strip_suffix(']')?;
    let is_prose = |symbol: char| symbol.is_alphabetic() || ", ".contains(symbol);
    let phrases = items.split(',').map(str::trim);
    // Among `a` and `ab`, nothing is the empty subset. Elsewhere it is a comma too many.
    let has = |is_wanted: fn(&str) -> bool| phrases.clone().any(is_wanted);
    let may_be_empty =
        has(|item| item.chars().count() == 1) && has(|item| item.chars().count() > 1);
    (items.contains(',') && items.chars().all(is_prose))
        .then(|| phrases.filter(move |item| may_be_empty || !item.is_empty()))
}

/// Whether the bracket is that of `x[1] = 2`, which `x[2] = 4` may follow.
fn is_index(line: &str, bracket: usize) -> bool {
    let is_a_number = |rest: &str| {
        let value = rest
            .split_once('[')
            .map_or(rest, |(value, _)| value.trim_end_matches(char::is_alphabetic));
        value.trim_matches([' ', '\t', ',', ';']).parse::<i64>().is_ok()
    };
    let value =
        line[bracket..].split_once(']').and_then(|(_, rest)| rest.trim_start().strip_prefix('='));
    line[..bracket].ends_with(char::is_alphabetic) && value.is_some_and(is_a_number)
}

/// NumPy prints whole numbers as `1.` or `1.0`.
fn without_point(word: &str) -> String {
    let whole = word.strip_suffix(".0").or(word.strip_suffix('.'));
    whole.filter(|whole| whole.len() < 3 && whole.parse::<i8>().is_ok()).unwrap_or(word).into()
}

/// The text without the escape codes that colour it.
pub(crate) fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next().unwrap_or_default();
    let after_code = |part| {
        str::trim_start_matches(part, |symbol: char| symbol.is_ascii_digit() || symbol == ';')
    };
    std::iter::once(first)
        .chain(parts.map(after_code).map(|rest| {
            rest.strip_prefix(|symbol: char| symbol.is_ascii_alphabetic()).unwrap_or(rest)
        }))
        .collect()
}

#[derive(Default)]
struct Printout {
    rows: Vec<PrintedRow>,
    group: usize,
}

impl Printout {
    fn add_line(&mut self, line: usize, text: &str) {
        let is_ordinal =
            |start: &str| start.trim_start().trim_start_matches('#').parse::<u32>().is_ok();
        let numbered = [". ", ") "]
            .into_iter()
            .find_map(|mark| text.split_once(mark).filter(|(start, _)| is_ordinal(start)));
        // With its input piped in, a program's prompts run together before its first answer.
        let prompted = text.rsplit_once(':').filter(|_| text.starts_with("Enter "));
        let labelled = text.split_once(':').filter(|_| !is_a_row_of_colons(text));
        let (label, rest) = prompted.or(labelled).or(numbered).unwrap_or(("", text));
        let is_separator = |symbol: char| {
            symbol.is_whitespace() || ",;|→\"'".contains(symbol) || fields::is_box_line(symbol)
        };
        let words: Vec<String> = rest
            .split("->")
            .flat_map(|part| part.split(is_separator))
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect();
        if words.is_empty() || !label.is_empty() {
            self.group += 1;
        }
        if !leads_to_an_echo(label) {
            self.rows.push(PrintedRow {
                line,
                label: label.trim().into(),
                text: rest.into(),
                words,
                is_list: false,
                is_nested: false,
                group: self.group,
            });
        }
    }

    /// Adds the lists that start on this line, of which the first is `offset` bytes on. `None` if that one is broken.
    fn add_lists<'a>(&mut self, reader: &mut LiteralReader<'a>, mut offset: usize) -> Option<()> {
        let mut lists = Vec::new();
        loop {
            let before = reader.advance(offset);
            let text = reader.rest;
            let Ok(mut literal) = reader.literal(0) else {
                lists.first()?;
                break;
            };
            let text = &text[..text.len() - reader.rest.len()];
            if let Some(phrases) = phrases(text) {
                let word = |phrase: &'a str| Literal {
                    line: literal.line,
                    value: Value::Word(phrase.into()),
                };
                literal.value = Value::List(phrases.map(word).collect());
            }
            let is_echo = leads_to_an_echo(before)
                || words_of(before)
                    .next()
                    .is_some_and(|word| ["original", "input"].contains(&word.as_str()));
            let is_suffix = (before.ends_with(char::is_alphabetic)
                || is_a_count(before, text, reader.rest))
                && literal.words().is_some_and(|words| words.len() == 1);
            lists.push((before, (!is_echo && !is_suffix && !is_a_remark(text)).then_some(literal)));
            match reader
                .rest
                .find(['[', '{', '(', '\n'])
                .filter(|&next| !reader.rest[next..].starts_with('\n'))
            {
                Some(next) => offset = next,
                None => break,
            }
        }
        let label = lists[0].0.trim().trim_end_matches(':');
        let label = &label[label.char_indices().nth_back(LONGEST_LABEL).map_or(0, |(at, _)| at)..];
        let is_run = lists.len() > 1;
        self.group +=
            usize::from(is_run || label.contains(':') || label.contains(char::is_numeric));
        lists
            .iter()
            .filter_map(|(_, literal)| literal.as_ref())
            .for_each(|literal| self.add_literal(literal, label));
        self.group += usize::from(is_run);
        Some(())
    }

    fn add_literal(&mut self, literal: &Literal, label: &str) {
        let words = match &literal.value {
            Value::Word(word) => Some(vec![word.as_ref()]),
            _ => literal.words(),
        };
        if let Some(words) = words {
            let words = words.into_iter().map(without_point).collect();
            return self.rows.push(PrintedRow {
                line: literal.line,
                label: label.into(),
                words,
                is_list: true,
                group: self.group,
                ..PrintedRow::default()
            });
        }
        self.group += 1;
        let first = self.rows.len();
        match &literal.value {
            Value::Map(entries) => {
                entries.iter().for_each(|(key, value)| self.add_literal(value, key))
            }
            // As in `(expected [1, 2])`.
            Value::List(items)
                if items.first().and_then(Literal::word).is_some_and(leads_to_an_echo) => {}
            _ => literal
                .list()
                .unwrap_or_default()
                .iter()
                .for_each(|item| self.add_literal(item, "")),
        }
        self.rows[first..].iter_mut().for_each(|row| row.is_nested = true);
        self.group += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Words joined by spaces, rows by commas, and groups by bars.
    fn read(text: &str) -> String {
        let mut rows = read_printout(&Source::new("f", text));
        rows.retain(|row| row.is_list || !row.words.is_empty());
        let group = |rows: &[PrintedRow]| {
            Vec::from_iter(rows.iter().map(|row| row.words.join(" "))).join(",")
        };
        Vec::from_iter(rows.chunk_by(|a, b| a.group == b.group).map(group)).join("|")
    }

    #[test]
    fn lines_and_lists_become_rows() {
        for (text, rows) in [
            ("Solution 1: 1 3\n2) 0, 2\nTotal: 2", "1 3|0 2"),
            ("\x1b[1;31mQ\x1b[0m .\n. Q\n\n|X|0|", "Q .,. Q|X 0"),
            ("Subsets of [1, 2]: [[], [1],\n [1, 2]]", ",1,1 2"),
            ("(0, 0) -> (0, 1)\n(0,0) (1,0)", "0 0,0 1|0 0,1 0"),
            ("9 . . 8\n1. 2 3", "9 . . 8|2 3"),
            ("sad :(\n[1, 2]", "1 2"),
            ("[[[1], [2]], [[3]]]", "1,2|3"),
        ] {
            assert_eq!(read(text), rows, "{text}");
        }
    }
}
