//! Lines such as `a: b c`, `a -> b` and `a -- b -- c`.

use std::collections::HashSet;

use anyhow::Result;

use super::Builder;
use super::cell::is_number;
use super::links::{has_link, links, points_back, points_on, split_at_link};
use crate::input::fields;
use crate::input::source::NumberedLine;
use crate::text::{quoted, unquoted};

/// The names that start lines. They are known to be whole names, and no weights.
type Heads<'a> = HashSet<&'a str>;

/// Whether most lines are written so.
pub(super) fn are_usual(lines: &[NumberedLine]) -> bool {
    lines.iter().filter(|line| has_link(line.text)).count() * 2 > lines.len()
}

pub(super) fn read(lines: &[NumberedLine], graph: &mut Builder) -> Result<()> {
    let mut heads = Heads::new();
    for line in lines {
        let (head, link, _) = split_at_link(line.text).unwrap_or((line.text.trim(), "", ""));
        heads.insert(head);
        if link == ":" {
            // Lists of neighbours give the order of the vertices by their left column.
            graph.vertex(line.number, head)?;
            graph.has_lists = true;
        }
    }
    let rows = || lines.iter().map(|line| ArrowRow::new(*line, &heads));
    // Among nothing but numbers, a weight looks like a neighbour.
    let has_weights = rows().all(|row| row.unweighted(&heads).is_some())
        && !rows().flat_map(|row| row.entries).all(is_number)
        && rows().flat_map(|row| row.unweighted(&heads)).flatten().any(|name| heads.contains(name));
    let has_pairs = rows().all(|row| row.entries.len() % 2 == 0);
    // In lists of neighbours, no vertex heads two lines.
    let are_lists = heads.len() == lines.len();
    let mut first_guess = None;
    for (line, row) in lines.iter().zip(rows()) {
        row.check(line.text).map_err(|cause| graph.source.error_at(line.number, cause))?;
        let is_guess = if has_weights {
            !row.entries.is_empty()
        } else {
            row.is_a_guess(&heads, are_lists, has_pairs)
        };
        first_guess = first_guess.or(is_guess.then_some(line.number));
        graph.is_directed |= points_on(row.link);
        for pair in row.chain.windows(2) {
            graph.join(line.number, pair[0], &pair[1..])?;
        }
        let names = has_weights.then(|| row.unweighted(&heads)).flatten();
        graph.join(line.number, row.chain[row.chain.len() - 1], &names.unwrap_or(row.entries))?;
    }
    match first_guess {
        Some(line) if has_weights => {
            graph.note_reading(line, "if its numbers are no weights, put each name in quotes")
        }
        // It is no chance if each edge is listed from both its ends.
        Some(line) if !are_lists || graph.one_way_edge().is_some() => graph.note_reading(
            line,
            "put each name in quotes, and write an edge with a weight as \"a, b, 3\"",
        ),
        _ => {}
    }
    Ok(())
}

struct ArrowRow<'a> {
    /// The first name, and any others before the last link of `a -- b -- c`.
    chain: Vec<&'a str>,
    /// The first. It is empty if the name stands alone.
    link: &'a str,
    /// What follows the chain, as it is written and in its parts.
    list: &'a str,
    entries: Vec<&'a str>,
}

impl<'a> ArrowRow<'a> {
    fn new(NumberedLine { text, .. }: NumberedLine<'a>, heads: &Heads) -> Self {
        let (head, link, rest) = split_at_link(text).unwrap_or((text.trim(), "", ""));
        let (mut chain, mut start) = (vec![head], 0);
        let goes_both_ways = |link: &str| ![":", "-"].contains(&link) && !points_on(link);
        for next in links(rest).filter(|next| goes_both_ways(&rest[next.clone()])) {
            chain.push(unquoted(rest[start..next.start].trim()));
            start = next.end;
        }
        let list = rest[start..].trim().trim_matches(['[', ']', '{', '}']);
        let has_marks = list.contains([',', ';']) || list.contains("->");
        let has_spaces = !has_marks && !heads.contains(list) && (link == ":" || points_on(link));
        let is_separator =
            |symbol: char| ",;".contains(symbol) || has_spaces && symbol.is_whitespace();
        // "and" joins the last two of a list, unless it is a vertex or part of a name.
        let without_and = |entry: &'a str| {
            let parts =
                entry.strip_prefix("and ").map(|last| ("", last)).or(entry.split_once(" and "));
            match parts {
                _ if heads.contains(entry) => [entry, ""],
                Some((a, b)) if (a.is_empty() || heads.contains(a)) && heads.contains(b) => [a, b],
                _ => [if entry == "and" { "" } else { entry }, ""],
            }
        };
        let entries = list.split("->").flat_map(|part| fields::split(part, is_separator));
        let entries = entries.flat_map(without_and).filter(|entry| !entry.is_empty()).collect();
        Self { chain, link, list, entries }
    }

    fn check(&self, text: &str) -> Result<(), String> {
        if links(text).any(|link| points_back(&text[link])) {
            Err("found an arrow that points back; write the edge as \"a -- b\" or \"b -> a\""
                .into())
        } else if self.link.is_empty() && self.chain[0].contains(' ') {
            let found = quoted(self.chain[0]);
            Err(format!("found {found}, expected \"a: b c\" or \"a -- b\" as on the other lines"))
        } else if self.link == "--" && self.entries.is_empty() {
            Err("expected a vertex after the edge".into())
        } else {
            Ok(())
        }
    }

    /// The neighbours, if each has one number after it: `b 3`, `b, 3`, `b(3km)` or `b:3`.
    fn unweighted(&self, heads: &Heads) -> Option<Vec<&'a str>> {
        let is_weight =
            |text: &str| text.trim_start_matches(['(', '-']).starts_with(char::is_numeric);
        let mut entries = self.entries.iter();
        let mut names = Vec::new();
        while let Some(&entry) = entries.next() {
            let (name, weight) = match entry.rsplit_once([' ', '(', ':', '=']) {
                Some((name, weight)) if is_weight(weight) && !heads.contains(entry) => {
                    (name, weight)
                }
                _ => (entry, *entries.next().filter(|next| !heads.contains(*next))?),
            };
            names.push(is_weight(weight).then(|| unquoted(name.trim_matches([' ', '(', ':'])))?);
        }
        (!self.list.ends_with('"')).then_some(names)
    }

    /// Whether some of several neighbours could be a weight, or part of a name.
    fn is_a_guess(&self, heads: &Heads, are_lists: bool, has_pairs: bool) -> bool {
        let has_commas = self.list.contains([',', ';']);
        let is_plain = |name: &&str| match name.parse::<u64>() {
            Ok(_) if self.link == ":" => has_commas || !has_pairs,
            Ok(_) => heads.contains(name) && !has_pairs,
            Err(_) => heads.contains(name) || is_code(name) || has_commas && !is_number(name),
        };
        let are_quoted =
            self.list.split('"').step_by(2).all(|bare| bare.trim_matches([' ', ',']).is_empty());
        self.entries.len() > 1 && !are_quoted && !(are_lists && self.entries.iter().all(is_plain))
    }
}

/// Such as `c`, `NSW` or `v12`, which is neither a weight nor a word.
fn is_code(name: &str) -> bool {
    let letters = name.trim_end_matches(char::is_numeric);
    match letters.chars().count() {
        1 => letters.contains(char::is_alphabetic),
        2 | 3 => letters.chars().all(char::is_uppercase),
        _ => false,
    }
}
