//! DIMACS: `p edge VERTICES EDGES`, then `e A B` for each edge.

use anyhow::Result;

use super::{Builder, counts};
use crate::input::{Source, fields};
use crate::text::quoted;

pub(super) fn is_dimacs(source: &Source) -> bool {
    let mut lines = source.text.lines().filter(|line| !is_remark(line));
    let words: Vec<_> = lines.next().unwrap_or("").split_whitespace().take(5).collect();
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    match words[..] {
        ["p", "edge" | "edges" | "col", ..] => true,
        ["p", format, vertices, edges] => {
            !is_number(format) && is_number(vertices) && is_number(edges)
        }
        ["e", a, b] if is_number(a) && is_number(b) => true,
        _ => lines.take(10).any(|line| line.starts_with("p edge ")),
    }
}

fn is_remark(line: &str) -> bool {
    fields::is_comment(line)
        || line.split_whitespace().next().is_none_or(|word| word.eq_ignore_ascii_case("c"))
}

pub(super) fn read(graph: &mut Builder) -> Result<()> {
    let source = graph.source;
    // The line of `p`, and the numbers of vertices and edges that it gives.
    let mut promise = None;
    let mut edges = Vec::new();
    for line in source.lines().filter(|line| !is_remark(line.text)) {
        let expected = |what: &str| {
            source.error_at(line.number, format!("found {}, expected {what}", quoted(line.text)))
        };
        let mut words = line.text.split_whitespace();
        let pair = |a: Option<&str>, b: Option<&str>| {
            Some((a?.parse::<usize>().ok()?, b?.parse::<usize>().ok()?))
        };
        match words.next() {
            Some("p") if promise.is_none() => {
                let counts = pair(words.nth(1), words.next())
                    .ok_or_else(|| expected("\"p edge VERTICES EDGES\""))?;
                promise = Some((line.number, counts));
            }
            Some("n" | "d" | "v" | "x") => {}
            Some("e" | "a") => edges.push((
                line.number,
                pair(words.next(), words.next())
                    .ok_or_else(|| expected("\"e\" and two vertex numbers"))?,
            )),
            _ if promise.is_none() && edges.is_empty() => {}
            first => edges.push((
                line.number,
                pair(first, words.next()).ok_or_else(|| expected("an edge such as \"e 1 2\""))?,
            )),
        }
    }
    let Some((line, (vertices, promised))) = promise else {
        return edges
            .iter()
            .try_for_each(|(line, (a, b))| graph.join(*line, &a.to_string(), &[&b.to_string()]));
    };
    // Some published files count each edge twice, though they list it once.
    if edges.len() < promised && edges.len() * 2 != promised {
        return Err(source.error_at(
            line,
            format!(
                "{promised} edges are promised, but {} follow; is the file cut short?",
                edges.len()
            ),
        ));
    }
    if edges.len() != promised {
        source.warn_at(line, format!("{promised} edges are promised, but {} follow", edges.len()));
    }
    let ends = edges.iter().flat_map(|&(at, (a, b))| [(at, a), (at, b)]);
    let first = counts::first_number(source, line, vertices, ends)?;
    graph.numbered(line, first, vertices)?;
    edges
        .iter()
        .try_for_each(|&(at, (a, b))| graph.edge(at, (a - first) as u32, (b - first) as u32))
}
