//! Graphs as programs hold them: a map of neighbours, a list of pairs, a matrix, or `nodes` and `edges`.

use std::collections::HashSet;

use anyhow::Result;

use super::Builder;
use super::matrix::{self, Row};
use super::table::MOST_TITLES;
use crate::input::limits::MAX_VERTICES;
use crate::input::literal::{Literal, Value};
use crate::input::source::NumberedLine;
use crate::input::{Source, fields};

pub(super) fn is_literal(source: &Source) -> bool {
    count_titles(source).is_some()
}

/// The lines above the first that opens a literal, if one does.
fn count_titles(source: &Source) -> Option<usize> {
    // Below a title, `[a, b]` is one more row of a table.
    let is_whole = |text: &str, inside: &str| {
        let has_rows = inside.split([']', '}']).next().is_some_and(|items| items.contains(';'));
        let is_map = text.contains('{') && inside.contains(':');
        inside.is_empty() || inside.starts_with(['[', '{', '(']) || has_rows || is_map
    };
    // So is `a,b,size={w: 3}`.
    let is_row = |line: &str| {
        let start = line.split(['[', '{']).next().unwrap_or(line);
        start.contains([',', ';', '\t']) && start.contains('=')
    };
    let texts = lines(source).map(|line| fields::before_comment(line.text).trim());
    texts.take(MOST_TITLES + 1).enumerate().position(|(titles, text)| {
        after_bracket(text)
            .is_some_and(|inside| titles == 0 || is_whole(text, inside.trim()) && !is_row(text))
    })
}

fn lines(source: &Source) -> impl Iterator<Item = NumberedLine<'_>> {
    source.lines().filter(|line| !line.text.trim().is_empty() && !fields::is_comment(line.text))
}

/// What follows the bracket that opens the line, perhaps after `name =`.
fn after_bracket(line: &str) -> Option<&str> {
    let value = line.split_once('=').filter(|(name, _)| !name.contains('{'));
    let value = value.map_or(line, |(_, value)| value);
    [line, value].into_iter().find_map(|text| text.trim().strip_prefix(['[', '{']))
}

pub(super) fn read(graph: &mut Builder) -> Result<()> {
    let source = graph.source;
    let literals = Literal::all_in(source)?;
    note_what_is_dropped(source, &literals);
    read_values(&literals, graph)
}

/// Only what stands in brackets is read, but the program round it may add to the graph.
fn note_what_is_dropped(source: &Source, literals: &[Literal]) {
    let advice = "if the graph needs that, write each line as \"a: b, c\"";
    for title in lines(source).take(count_titles(source).unwrap_or(0)) {
        source.note_at(title.number, format!("took this line for a title; {advice}"));
    }
    let values = lines(source).flat_map(|line| line.text.split('=').skip(1));
    if literals.len() > 1
        && values.filter(|value| value.trim_start().starts_with(['[', '{'])).count() > 1
    {
        source.note(format!("passed over the names before =; {advice}"));
    }
    let end = literals.last().map_or(usize::MAX, last_line);
    let mut below = lines(source).filter(|line| line.number > end);
    if let Some(line) =
        below.find(|line| fields::before_comment(line.text).contains(char::is_alphanumeric))
    {
        source.note_at(line.number, format!("passed over all from this line on; {advice}"));
    }
}

/// The line on which its innermost last item stands.
fn last_line(literal: &Literal) -> usize {
    let last = match &literal.value {
        Value::Word(_) => None,
        Value::List(items) => items.last(),
        Value::Map(entries) => entries.last().map(|(_, value)| value),
    };
    last.map_or(literal.line, last_line)
}

fn read_values(literals: &[Literal], graph: &mut Builder) -> Result<()> {
    let [whole] = literals else {
        return read_rows(literals, graph);
    };
    let is_table = |edges: &&Literal| {
        edges.list().is_some_and(|edges| edges.iter().all(|edge| edge.word().is_none()))
    };
    if let Some(edges) = whole.field(&["edges", "links"]).filter(is_table) {
        for node in whole.field(&["nodes", "vertices"]).and_then(Literal::list).unwrap_or_default()
        {
            graph.vertex(node.line, name(node.field(&["id", "name"]).unwrap_or(node), graph)?)?;
        }
        return read_edges(edges.list().unwrap_or_default(), graph);
    }
    let Value::Map(entries) = &whole.value else {
        return read_rows(whole.list().unwrap_or_default(), graph);
    };
    for (vertex, neighbours) in entries {
        graph.vertex(neighbours.line, vertex)?;
    }
    for (vertex, neighbours) in entries {
        let names = match &neighbours.value {
            // A neighbour may come with a weight.
            Value::Map(weights) => weights.iter().map(|(name, _)| name.as_ref()).collect(),
            Value::List(items) => items
                .iter()
                .map(|item| name(item.list().and_then(<[_]>::first).unwrap_or(item), graph))
                .collect::<Result<Vec<_>>>()?,
            Value::Word(_) => {
                return Err(graph
                    .source
                    .error_at(neighbours.line, "expected a list of neighbours"));
            }
        };
        graph.join(neighbours.line, vertex, &names)?;
    }
    Ok(())
}

fn name<'l>(literal: &'l Literal, graph: &Builder) -> Result<&'l str> {
    literal
        .word()
        .ok_or_else(|| graph.source.error_at(literal.line, "expected the name of a vertex"))
}

fn read_rows(rows: &[Literal], graph: &mut Builder) -> Result<()> {
    let table = rows.iter().map(|row| Some(Row { line: row.line, cells: row.words()? }));
    let Some(table) = table.collect::<Option<Vec<_>>>() else {
        return read_edges(rows, graph);
    };
    if matrix::read_bare(&table, graph)? {
        return Ok(());
    }
    // Row k may list the neighbours of vertex k, and then each of them lists k.
    let numbers = |row: &[&str]| {
        row.iter().map(|word| word.parse::<usize>().ok()).collect::<Option<HashSet<_>>>()
    };
    let lists: Option<Vec<_>> =
        table.iter().take(MAX_VERTICES).map(|row| numbers(&row.cells)).collect();
    let is_mutual = lists.is_some_and(|lists| {
        lists.iter().enumerate().all(|(vertex, list)| {
            list.iter().all(|&other| {
                other != vertex && lists.get(other).is_some_and(|back| back.contains(&vertex))
            })
        })
    });
    if !is_mutual {
        return read_edges(rows, graph);
    }
    table
        .iter()
        .enumerate()
        .try_for_each(|(vertex, row)| graph.join(row.line, &vertex.to_string(), &row.cells))
}

fn read_edges(edges: &[Literal], graph: &mut Builder) -> Result<()> {
    let width = edges.first().and_then(Literal::list).map(<[_]>::len);
    for edge in edges {
        let ends = match edge.list() {
            Some(ends @ ([a, b] | [a, b, _])) if Some(ends.len()) == width => Some((a, b)),
            _ => edge.field(&["source", "from"]).zip(edge.field(&["target", "to"])),
        };
        let cause = "expected an edge such as [0, 1], or a row of a square matrix";
        let (a, b) = ends.ok_or_else(|| graph.source.error_at(edge.line, cause))?;
        graph.join(edge.line, name(a, graph)?, &[name(b, graph)?])?;
    }
    Ok(())
}
