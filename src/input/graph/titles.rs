//! What stands round a list without a header: its titles, and the numbers of its lines.

use std::collections::HashSet;

use super::cell::{is_figure, is_number};
use super::links::split_at_link;
use super::{EdgeTable, arrows};
use crate::input::Source;
use crate::input::source::NumberedLine;

pub(super) const MOST_TITLES: usize = 3;

const LABELS: [&str; 8] =
    ["edges", "graph", "digraph", "map", "list", "edgelist", "adjlist", "adjacencylist"];

pub(super) const AS_TITLE: &str =
    "took this line for a title or a header; if it holds vertices, move it to the end";

/// A title is not written as the lines below it are. Says whether there was any.
pub(super) fn drop_titles(source: &Source, table: &mut EdgeTable) -> bool {
    let [top, below @ ..] = &table.lines[..] else { return false };
    let words = above_numbers(table);
    let could_be_row = words.is_none() && is_above_other_pairs(table);
    let count = words.unwrap_or_else(|| (could_be_row || is_above_arrows(top.text, below)).into());
    let (titles, rows) = table.lines.split_at(count);
    let is_below = |name: &&str| {
        let mut words = rows.iter().flat_map(|line| line.text.split([' ', '\t', ',', ';', ':']));
        words.any(|word| word == *name)
    };
    for (line, row) in table.rows(titles) {
        let is_like_a_row = row.len() == 2 || row.get(1).is_some_and(|field| is_number(field));
        if could_be_row || is_like_a_row || row.iter().take(2).any(is_below) {
            source.note_at(line, AS_TITLE);
        }
    }
    table.lines.drain(..count);
    count > 0
}

/// A first line such as "Edges:". Above other colons, it may be a vertex without neighbours.
pub(super) fn drop_label(table: &mut EdgeTable) {
    let [top, below @ ..] = &table.lines[..] else { return };
    let Some(label) = top.text.trim().strip_suffix(':') else { return };
    let last_word = label.rsplit([' ', '-', '_']).next().unwrap_or(label).to_lowercase();
    let is_known = LABELS.contains(&last_word.as_str());
    let is_apart = |line: &NumberedLine| {
        !line.text.contains(label) && (is_known || split_at_link(line.text).is_none())
    };
    if !below.is_empty() && below.iter().all(is_apart) {
        table.lines.remove(0);
    }
}

fn is_above_arrows(text: &str, below: &[NumberedLine]) -> bool {
    // It may explain the arrows in brackets at its end.
    let remarked = text.trim_end().strip_suffix(')').and_then(|text| text.rsplit_once(" ("));
    split_at_link(remarked.map_or(text, |(title, _)| title)).is_none()
        && text.trim().contains(' ')
        && arrows::are_usual(below)
}

/// How many lines of words stand above rows of numbers, if any do.
fn above_numbers(table: &EdgeTable) -> Option<usize> {
    let rows = table.rows(&table.lines).map(|(_, row)| row);
    let starts_with_number = |row: Vec<&str>| row.first().is_some_and(|field| is_number(field));
    let count = rows
        .clone()
        .take(MOST_TITLES + 1)
        .position(starts_with_number)
        .filter(|&count| count > 0)?;
    rows.skip(count).all(|row| row.into_iter().take(2).all(is_figure)).then_some(count)
}

/// Whether the first line is several words, and the others are pairs that name none of them.
fn is_above_other_pairs(table: &EdgeTable) -> bool {
    let mut rows = table.rows(&table.lines).map(|(_, row)| row);
    let words = HashSet::<&str>::from_iter(rows.next().unwrap_or_default());
    words.len() != 2
        && table.lines.len() > 1
        && table.lines[0].text.trim().contains(' ')
        && rows.all(|row| row.len() <= 2 && !row.iter().any(|name| words.contains(name)))
        && !arrows::are_usual(&table.lines)
}

/// The `1.` and `2.` of a numbered list, unless later names have them too.
pub(super) fn drop_numbers<'a>(source: &Source, table: &mut EdgeTable<'a>) {
    let unnumbered = |(number, line): (usize, &NumberedLine<'a>)| {
        let text =
            line.text.trim_start().strip_prefix(&number.to_string())?.strip_prefix(['.', ')'])?;
        let has_another = text.matches(')').count() > text.matches('(').count()
            || text.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b'.', b' ']));
        (!has_another && text.starts_with(' ') && text.contains(char::is_alphabetic))
            .then_some(NumberedLine { text, ..*line })
    };
    let lines: Option<Vec<_>> = (1..).zip(&table.lines).map(unnumbered).collect();
    if let Some(lines) = lines.filter(|lines| !lines.is_empty()) {
        source.note_at(lines[0].number, "took 1 for the number of this line, and so on; if it is part of a name, put the name in quotes");
        table.lines = lines;
    }
}
