//! What stands round a list without a header: its titles, and the numbers of its lines.

use std::collections::HashSet;

use super::cell::{is_figure, is_number};
use super::links::split_at_link;
use super::{EdgeTable, arrows};
use crate::input::Source;
use crate::input::source::NumberedLine;

pub(super) const MOST_TITLES: usize = 3;

pub(super) const AS_TITLE: &str =
    "took this line for a title or a header; if it holds vertices, move it to the end";

/// A title is not written as the lines below it are.
pub(super) fn drop_titles(source: &Source, table: &mut EdgeTable) {
    for _ in 0..MOST_TITLES {
        let [top, below @ ..] = &table.lines[..] else { return };
        let row = table.fields(top.text);
        let could_be_row = if below.is_empty() {
            return;
        } else if is_label(top.text, below) {
            false
        } else if is_above_arrows(top.text, below) || is_above_numbers(table) {
            row.len() == 2 || row.get(1).is_some_and(|field| is_number(field))
        } else if is_above_other_pairs(table) {
            true
        } else {
            return;
        };
        if could_be_row {
            source.note_at(top.number, AS_TITLE);
        }
        table.lines.remove(0);
    }
}

/// Such as "Edges:". Above other colons, it may be a vertex without neighbours.
fn is_label(text: &str, below: &[NumberedLine]) -> bool {
    text.trim().strip_suffix(':').is_some_and(|label| {
        let words = ["edges", "list", "graph", "map"];
        let is_known = words.iter().any(|word| label.to_lowercase().ends_with(word));
        below.iter().all(|line| {
            !line.text.contains(label) && (is_known || split_at_link(line.text).is_none())
        })
    })
}

fn is_above_arrows(text: &str, below: &[NumberedLine]) -> bool {
    // It may explain the arrows in brackets at its end.
    let remarked = text.trim_end().strip_suffix(')').and_then(|text| text.rsplit_once(" ("));
    split_at_link(remarked.map_or(text, |(title, _)| title)).is_none()
        && text.trim().contains(' ')
        && arrows::are_usual(below)
}

fn is_above_numbers(table: &EdgeTable) -> bool {
    let rows = table.rows(&table.lines).map(|(_, row)| row);
    let first = rows
        .clone()
        .take(MOST_TITLES + 1)
        .position(|row| row.first().is_some_and(|field| is_number(field)));
    first.is_some_and(|first| {
        first > 0 && rows.skip(first).all(|row| row.iter().take(2).all(|field| is_figure(field)))
    })
}

/// Whether the first line is several words, and the others are pairs that name none of them.
fn is_above_other_pairs(table: &EdgeTable) -> bool {
    let mut rows = table.rows(&table.lines).map(|(_, row)| row);
    let words = HashSet::<&str>::from_iter(rows.next().unwrap_or_default());
    words.len() != 2
        && table.lines[0].text.trim().contains(' ')
        && rows.all(|row| row.len() <= 2 && !row.iter().any(|name| words.contains(name)))
        && !arrows::are_usual(&table.lines)
}

/// The `1.` and `2.` of a numbered list.
pub(super) fn drop_numbers<'a>(table: &mut EdgeTable<'a>) {
    let unnumbered = |(number, line): (usize, &NumberedLine<'a>)| {
        let text =
            line.text.trim_start().strip_prefix(&number.to_string())?.strip_prefix(['.', ')'])?;
        (text.starts_with(' ') && text.contains(char::is_alphabetic))
            .then_some(NumberedLine { text, ..*line })
    };
    if let Some(lines) = (1..).zip(&table.lines).map(unnumbered).collect() {
        table.lines = lines;
    }
}
