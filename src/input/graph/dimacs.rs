//! DIMACS: `p edge VERTICES EDGES`, then `e A B` for each edge.

use anyhow::Result;

use super::{Builder, counts};
use crate::input::{Source, fields};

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
        let pair = |at: usize, expected: &str| {
            let mut numbers = line.text.split_whitespace().skip(at).map(str::parse::<usize>);
            match (numbers.next(), numbers.next()) {
                (Some(Ok(a)), Some(Ok(b))) => Ok((line.number, (a, b))),
                _ => Err(source.unexpected(line.number, line.text, expected)),
            }
        };
        match line.text.split_whitespace().next() {
            Some("p") if promise.is_none() => promise = Some(pair(2, "\"p edge VERTICES EDGES\"")?),
            Some("n" | "d" | "v" | "x") => {}
            Some("e" | "a") => edges.push(pair(1, "\"e\" and two vertex numbers")?),
            _ if promise.is_none() && edges.is_empty() => {}
            _ => edges.push(pair(0, "an edge such as \"e 1 2\"")?),
        }
    }
    let Some((line, (vertices, promised))) = promise else {
        return edges
            .iter()
            .try_for_each(|(line, (a, b))| graph.join(*line, &a.to_string(), &[&b.to_string()]));
    };
    // Some published files count each edge twice, though they list it once.
    let follow = edges.len();
    if follow < promised && follow * 2 != promised {
        return Err(counts::broken_promise(source, line, promised, follow));
    } else if follow != promised {
        source.warn_at(line, format!("{promised} edges are promised, but {follow} follow"));
    }
    let ends = edges.iter().flat_map(|&(at, (a, b))| [(at, a), (at, b)]);
    let first = counts::first_number(source, line, vertices, ends)?;
    graph.numbered(line, first, vertices)?;
    edges
        .iter()
        .try_for_each(|&(at, (a, b))| graph.edge(at, (a - first) as u32, (b - first) as u32))
}
