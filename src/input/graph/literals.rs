//! Graphs as programs hold them: a map of neighbours, a list of pairs, a matrix, or `nodes` and `edges`.

use std::collections::HashSet;

use anyhow::Result;

use super::{Builder, matrix};
use crate::input::limits::MAX_VERTICES;
use crate::input::literal::{Literal, Value};
use crate::input::{Source, fields};

pub(super) fn is_literal(source: &Source) -> bool {
    let first = source
        .text
        .lines()
        .find(|line| !line.trim().is_empty() && !fields::is_comment(line))
        .unwrap_or("");
    let value = first
        .split_once('=')
        .filter(|(name, _)| !name.contains('{'))
        .map_or(first, |(_, value)| value);
    [first, value].iter().any(|text| text.trim_start().starts_with(['[', '{']))
}

pub(super) fn read(literals: &[Literal], graph: &mut Builder) -> Result<()> {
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
    let Some(table) =
        rows.iter().map(|row| Some((row.line, row.words()?))).collect::<Option<Vec<_>>>()
    else {
        return read_edges(rows, graph);
    };
    if matrix::is_matrix(table.iter().cloned()) {
        return matrix::add(table.iter().cloned(), None, graph);
    }
    // Row k may list the neighbours of vertex k, and then each of them lists k.
    let numbers = |row: &[&str]| {
        row.iter().map(|word| word.parse::<usize>().ok()).collect::<Option<HashSet<_>>>()
    };
    let lists: Option<Vec<_>> =
        table.iter().take(MAX_VERTICES).map(|(_, row)| numbers(row)).collect();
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
        .try_for_each(|(vertex, (line, row))| graph.join(*line, &vertex.to_string(), row))
}

fn read_edges(edges: &[Literal], graph: &mut Builder) -> Result<()> {
    let width = edges.first().and_then(Literal::list).map(<[_]>::len);
    for edge in edges {
        let (a, b) = match edge.list() {
            Some(ends @ ([a, b] | [a, b, _])) if Some(ends.len()) == width => Some((a, b)),
            _ => edge.field(&["source", "from"]).zip(edge.field(&["target", "to"])),
        }
        .ok_or_else(|| {
            graph
                .source
                .error_at(edge.line, "expected an edge such as [0, 1], or a row of a square matrix")
        })?;
        graph.join(edge.line, name(a, graph)?, &[name(b, graph)?])?;
    }
    Ok(())
}
