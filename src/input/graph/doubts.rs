//! What a graph that was misread looks like: a line, or a name, that is not like the others.
//!
//! Any of it may be meant, so it is only noted.

use std::collections::{HashMap, HashSet};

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

/// A first or last line that shares no name with the others may be a title, a header or a total.
pub(super) fn note_stray_lines(graph: &Builder) {
    let spans = || graph.vertices.iter().map(|vertex| &vertex.lines);
    let first = spans().map(|lines| *lines.start()).min().unwrap_or(0);
    let last = spans().map(|lines| *lines.end()).max().unwrap_or(0);
    let is_apart =
        |line: usize| spans().all(|lines| !lines.contains(&line) || *lines == (line..=line));
    if first == last || graph.names().all(is_number) {
        return;
    }
    if is_apart(first) {
        graph.note_reading(first, "if it is a header or a title, put # before it");
    }
    // Lists of neighbours often end with a vertex that has none.
    let is_usual = graph.has_lists && graph.edges.iter().all(|edge| edge.line < last);
    if is_apart(last) && !is_usual {
        graph.note_reading(last, "if it is a total or a caption, put # before it");
    }
}

/// Where no grammar says what a name is, a line may have been cut in the wrong places.
pub(super) fn note_odd_name(graph: &Builder) {
    let known = HashSet::<&str>::from_iter(graph.names());
    let sides = sides(graph);
    let [starts, ends] = sides
        .each_ref()
        .map(|names| HashSet::<[bool; 3]>::from_iter(names.iter().map(|name| shape(name))));
    let is_usual = |shape| starts.contains(&shape) && ends.contains(&shape);
    let sure = graph.names().find(|name| sides.iter().all(|side| side.contains(name)));
    let model = sure.or(graph.names().next()).map(shape).unwrap_or_default();
    // The last word does not count, for the sake of West Virginia.
    let is_odd = |name: &str| {
        name.contains(is_mark)
            || name.contains(" - ")
            || name.rsplit(' ').skip(1).any(|word| known.contains(word))
            || shape(name) != model && !(is_usual(model) && is_usual(shape(name)))
    };
    let advice = "if it is more, or a weight, write each line as \"a: b, c\" or \"a, b, 3\"";
    note_name(graph, &sides, is_odd, advice);
}

/// Where quotes say what a name is, one pair of them may still hold several.
pub(super) fn note_packed_name(graph: &Builder) {
    let known = HashSet::<&str>::from_iter(graph.names());
    let is_packed = |name: &str| {
        name.contains(is_mark) && name.split(is_mark).any(|part| known.contains(part.trim()))
    };
    note_name(graph, &sides(graph), is_packed, "if it is more, give each name its own quotes");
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
    if let Some(Vertex { name, lines }) = graph.vertices.iter().find(is_in_doubt) {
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

/// Tells `B` from `3`, `3km` and `B 3`, and `7` from `1-2`.
fn shape(name: &str) -> [bool; 3] {
    let starts_with_digit = |words: &str| {
        words.chars().find(|symbol| symbol.is_alphanumeric()).is_some_and(char::is_numeric)
    };
    let last_word = name.rsplit(' ').next().unwrap_or(name);
    [
        starts_with_digit(name),
        starts_with_digit(last_word),
        starts_with_digit(name) && is_number(name),
    ]
}
