//! Names that may be slips, or several run together.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;

use super::builder::{Builder, Vertex};
use super::cell::{is_number, may_mean_none};
use crate::text::quoted;

/// In any format, a name may be a slip.
pub(super) fn note_slips(graph: &Builder) {
    let source = graph.source;
    if let Some(name) = graph.names().find(|name| may_mean_none(name)) {
        source
            .note(format!("took {} for a vertex; if it stands for none, delete it", quoted(name)));
    }
    // `Cork`, `CORK` and `Cork.` may be slips, but `a` and `A` may be meant, so none are merged.
    let mut seen = HashMap::new();
    let plain = |name: &str| String::from_iter(name.trim_end_matches('.').nfkc()).to_lowercase();
    if let Some(pair) = graph.names().find_map(|name| Some([seen.insert(plain(name), name)?, name]))
    {
        let [first, second] = pair.map(quoted);
        source.note(format!(
            "took {first} and {second} for two vertices; if they are one, spell each name the same way throughout"
        ));
    }
}

/// Where no grammar says what a name is, `edge(a, b)` and the like are cut within their brackets.
pub(super) fn refuse_open_bracket(graph: &Builder) -> Result<()> {
    let is_cut =
        |Vertex { name, .. }: &&Vertex| name.contains(['(', '[']) && !name.contains([')', ']']);
    let first = graph.vertices.iter().find(is_cut).filter(|vertex| !graph.is_quoted(&vertex.name));
    let Some(Vertex { name, lines, .. }) = first else { return Ok(()) };
    let expected =
        "a name; write each line as \"a, b\" or \"a: b, c\", and a name with a comma in quotes";
    Err(graph.source.unexpected(*lines.start(), name, expected))
}

/// In a spreadsheet's cell, it may wrap one name or part two.
pub(super) fn refuse_line_break(graph: &Builder) -> Result<()> {
    let broken = graph.vertices.iter().find(|vertex| vertex.name.contains('\n'));
    let Some(Vertex { lines, .. }) = broken else { return Ok(()) };
    let cause = "a cell in quotes runs on to the next line; write a space within a name, and a comma between two";
    Err(graph.source.error_at(*lines.start(), cause))
}

/// One that holds another name, or is of a shape that only one side of the edges has.
pub(super) fn note_odd_name(graph: &Builder) {
    let sides = sides(graph);
    let shapes = sides
        .each_ref()
        .map(|names| HashSet::<String>::from_iter(names.iter().map(|name| shape(name))));
    let is_odd = |name: &str| {
        // The last word does not count, for the sake of West Virginia.
        name.rsplit(' ').skip(1).any(|word| graph.knows(word))
            || name.contains(" - ")
            || is_packed(graph, name)
            || !graph.edges.is_empty() && !shapes.iter().all(|side| side.contains(&shape(name)))
    };
    let advice = "if it is more, or a weight, write each line as \"a: b, c\" or \"a, b, 3\"";
    note_name(graph, &sides, is_odd, advice);
}

/// Where quotes say what a name is, one pair of them may still hold several.
pub(super) fn note_packed_name(graph: &Builder) {
    let is_odd = |name: &str| is_packed(graph, name);
    note_name(graph, &sides(graph), is_odd, "if it is more, give each name its own quotes");
}

fn is_packed(graph: &Builder, name: &str) -> bool {
    name.contains(is_mark) && name.split(is_mark).any(|part| graph.knows(part.trim()))
}

/// A name that stands on both sides of edges is beyond doubt.
fn note_name(
    graph: &Builder,
    sides: &[HashSet<&str>; 2],
    is_odd: impl Fn(&str) -> bool,
    advice: &str,
) {
    let is_in_doubt = |Vertex { name, .. }: &&Vertex| {
        is_odd(name) && !sides.iter().all(|side| side.contains(&**name))
    };
    let in_doubt = graph.vertices.iter().rev().filter(is_in_doubt);
    let oddest = in_doubt.max_by_key(|vertex| {
        let shape = shape(&vertex.name);
        (shape.len(), shape != "a")
    });
    if let Some(Vertex { name, lines, .. }) = oddest {
        graph
            .source
            .note_at(*lines.start(), format!("took {} for one vertex; {advice}", quoted(name)));
    }
}

/// The names before their neighbours, and the neighbours. The middle of `a -- 5 -- b` is only the latter.
fn sides<'g>(graph: &'g Builder) -> [HashSet<&'g str>; 2] {
    let mut sides = [0, 1].map(|_| vec![false; graph.vertices.len()]);
    for chain in graph.edges.chunk_by(|a, b| a.line == b.line && a.ends[1] == b.ends[0]) {
        sides[0][chain[0].ends[0] as usize] = true;
        chain.iter().for_each(|edge| sides[1][edge.ends[1] as usize] = true);
    }
    sides.map(|side| {
        graph.names().zip(side).filter_map(|(name, is_there)| is_there.then_some(name)).collect()
    })
}

/// Whether it is more often between names than in one.
fn is_mark(symbol: char) -> bool {
    symbol.is_ascii_punctuation() && !"-_.'&#+!".contains(symbol) || "\t←→↔".contains(symbol)
}

/// Its runs of words, its numbers and other figures such as `3km`, and then its marks: `a0a:` for `Oslo: 594 km`.
fn shape(name: &str) -> String {
    let class = |word: &str| match word.starts_with(char::is_numeric) {
        true if is_number(word) => '0',
        true => '1',
        false => 'a',
    };
    let words =
        name.split(|symbol| symbol == ' ' || is_mark(symbol)).filter(|word| !word.is_empty());
    let mut classes =
        Vec::from_iter(words.map(class).chain(name.chars().filter(|&symbol| is_mark(symbol))));
    classes.dedup_by(|one, next| [*one, *next] == ['a'; 2]);
    String::from_iter(classes)
}
