//! Graphs in lines such as `a: b c`, `a -> b` and `a -- b -- c`.

use anyhow::Result;

use super::Builder;
use super::arrow_row::{ArrowRow, Heads};
use super::cell::is_number;
use super::links::{has_link, links, points_back, points_on, split_at_link};
use crate::input::source::NumberedLine;
use crate::text::quoted;

/// Whether most lines are written so.
pub(super) fn are_usual(lines: &[NumberedLine]) -> bool {
    lines.iter().filter(|line| has_link(line.text)).count() * 2 > lines.len()
}

pub(super) fn read(lines: &[NumberedLine], graph: &mut Builder) -> Result<()> {
    let unlabelled = without_labels(lines);
    let lines = unlabelled.as_deref().unwrap_or(lines);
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
    // Millions of rows would fill the memory, so each question cuts them again. Most stop at the first.
    let rows = || lines.iter().map(|line| ArrowRow::new(line.text, &heads));
    let has_weights = are_weighted(rows(), &heads);
    for (&NumberedLine { number, text }, row) in lines.iter().zip(rows()) {
        check(text, &row).map_err(|cause| graph.source.error_at(number, cause))?;
        graph.is_directed = graph.is_directed || links(text).any(|link| points_on(&text[link]));
        for pair in row.chain.windows(2) {
            graph.join(number, pair[0], &pair[1..])?;
        }
        let names = has_weights.then(|| row.unweighted(&heads)).flatten();
        graph.join(number, row.chain[row.chain.len() - 1], &names.unwrap_or(row.entries))?;
    }
    Ok(())
}

/// In `Vertex 0: 1 2`, the word is no part of the name, since the neighbours go without it.
fn without_labels<'a>(lines: &[NumberedLine<'a>]) -> Option<Vec<NumberedLine<'a>>> {
    let unlabelled = |&NumberedLine { number, text }: &NumberedLine<'a>| {
        let (label, text) = text.trim_start().split_once(' ')?;
        let is_a_label = ["vertex", "node"].iter().any(|word| label.eq_ignore_ascii_case(word))
            && !text.to_lowercase().contains(&label.to_lowercase())
            && split_at_link(text).is_some_and(|(name, ..)| !name.is_empty());
        is_a_label.then_some(NumberedLine { number, text })
    };
    let lines = lines.iter().map(unlabelled).collect::<Option<Vec<_>>>()?;
    let heads = Heads::from_iter(lines.iter().filter_map(|line| Some(split_at_link(line.text)?.0)));
    let mut neighbours = lines.iter().flat_map(|line| ArrowRow::new(line.text, &heads).entries);
    neighbours.any(|name| heads.contains(name)).then_some(lines)
}

/// Every neighbour has a number after it, and without those some name stands on both sides of edges.
fn are_weighted<'a>(rows: impl Iterator<Item = ArrowRow<'a>>, heads: &Heads) -> bool {
    let (mut has_head, mut has_words) = (false, false);
    for row in rows {
        let Some(names) = row.unweighted(heads) else { return false };
        has_head |= names.iter().any(|name| heads.contains(name) && *name != row.chain[0]);
        // Among nothing but numbers, a weight looks like a neighbour.
        has_words |= !row.entries.into_iter().all(is_number);
    }
    has_head && has_words
}

fn check(text: &str, row: &ArrowRow) -> Result<(), String> {
    if links(text).any(|link| points_back(&text[link])) {
        Err("found an arrow that points back; write the edge as \"a -- b\" or \"b -> a\"".into())
    } else if row.link.is_empty() && row.chain[0].contains(' ') {
        let found = quoted(row.chain[0]);
        Err(format!("found {found}, expected \"a: b c\" or \"a -- b\" as on the other lines"))
    } else if row.link == "--" && row.entries.is_empty() {
        Err("expected a vertex after the edge".into())
    } else {
        Ok(())
    }
}
