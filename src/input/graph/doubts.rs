//! A graph is read in silence only if its file bears the reading out. Else a note shows how a line was read.
//!
//! The questions are asked of the finished graph, so they are the same for every form of list.

use std::collections::{HashMap, HashSet};
use std::iter;

use unicode_normalization::UnicodeNormalization;

use super::EdgeTable;
use super::builder::{Builder, Edge, Vertex};
use super::cell::{is_number, may_mean_none};
use super::links::has_link;
use crate::input::limits::MAX_VERTICES;
use crate::text::quoted;

const TO_LABEL: &str =
    "if that is wrong, write one edge a line, as \"a, b\", under \"source, target\"";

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

/// Where no grammar says what a name is, the lines may have been cut in the wrong places.
pub(super) fn note_lines(graph: &Builder, table: &EdgeTable) {
    // A longer file is a list of edges that a program wrote, and goes on as it starts.
    let rows = || graph.edges.chunk_by(|a, b| a.line == b.line).take(MAX_VERTICES);
    let text = |row: &[Edge]| {
        let at = table.lines.binary_search_by_key(&row[0].line, |line| line.number);
        at.map_or("", |at| table.lines[at].text)
    };
    let mut heads = HashSet::new();
    // One line alone bears nothing out.
    let has_a_row_each = rows().all(|row| heads.insert(row[0].ends[0])) && table.lines.len() > 1;
    let are_numbers = graph.names().all(is_number);
    let is_partial = |row: &&[Edge]| {
        let text = text(row);
        // Among numbers, the first of three may number the rows.
        let may_have_weight =
            || table.fields(text).len() == 3 && !has_link(text) && !(are_numbers && has_a_row_each);
        let is_harmless = |rest: String| rest.is_empty() || is_number(&rest) && may_have_weight();
        !after_names(graph, row, text).is_some_and(is_harmless)
            || table.delimiter.is_some() && table.cells(text).contains(&"")
    };
    // One of several neighbours may be a weight, part of a name, or the next on a path.
    let are_known = !are_numbers && graph.vertices.iter().all(|vertex| vertex.has_a_row);
    let is_a_guess = |row: &&[Edge]| {
        let is_listed = text(row).split_once(':').is_some_and(|(_, list)| list.contains(','));
        matches!(row, [a, b, ..] if a.ends[0] == b.ends[0])
            && !(has_a_row_each && (is_listed || are_known))
    };
    // It is no chance if each edge is listed from both its ends.
    let are_mutual = || has_a_row_each && graph.one_way_edge().is_none();
    let partial = rows().filter(|_| !graph.has_labelled_ends).find(is_partial);
    let guess = rows().find(is_a_guess).filter(|_| !are_mutual());
    for row in partial.into_iter().chain(guess) {
        graph.note_reading(row[0].line, TO_LABEL);
    }
    if !are_numbers {
        note_stray_lines(graph);
    }
    note_odd_name(graph);
}

/// The letters and digits of a row's `text` that follow its names. `None` if others come before or between them.
fn after_names(graph: &Builder, row: &[Edge], text: &str) -> Option<String> {
    let spelled = |text| str::chars(text).filter(|symbol| symbol.is_alphanumeric());
    let ends = iter::once(row[0].ends[0]).chain(row.iter().map(|edge| edge.ends[1]));
    let mut names = ends.flat_map(|end| spelled(&graph.vertices[end as usize].name));
    let mut rest = spelled(text);
    names.all(|symbol| rest.next() == Some(symbol)).then(|| rest.collect())
}

/// A first or last line that shares no name with the others may be a title, a header or a total.
fn note_stray_lines(graph: &Builder) {
    let spans = || graph.vertices.iter().map(|vertex| &vertex.lines);
    let first = spans().map(|lines| *lines.start()).min().unwrap_or(0);
    let last = spans().map(|lines| *lines.end()).max().unwrap_or(0);
    let is_apart =
        |line: usize| spans().all(|lines| !lines.contains(&line) || *lines == (line..=line));
    if first == last {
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

/// One that holds another name, or is of a shape that only one side of the edges has.
fn note_odd_name(graph: &Builder) {
    let sides = sides(graph);
    let shapes = sides
        .each_ref()
        .map(|names| HashSet::<String>::from_iter(names.iter().map(|name| shape(name))));
    let is_odd = |name: &str| {
        holds_a_name(graph, name, |symbol| symbol == ' ' || is_mark(symbol))
            || !graph.edges.is_empty() && !shapes.iter().all(|side| side.contains(&shape(name)))
    };
    let advice = "if it is more, or a weight, write each line as \"a: b, c\" or \"a, b, 3\"";
    note_name(graph, &sides, is_odd, advice);
}

/// Where quotes say what a name is, one pair of them may still hold several.
pub(super) fn note_packed_name(graph: &Builder) {
    let is_packed = |name: &str| holds_a_name(graph, name, is_mark);
    note_name(graph, &sides(graph), is_packed, "if it is more, give each name its own quotes");
}

fn holds_a_name(graph: &Builder, name: &str, parts: fn(char) -> bool) -> bool {
    name.contains(parts) && name.split(parts).any(|part| graph.knows(part.trim()))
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
    let oddest = in_doubt.max_by_key(|vertex| shape(&vertex.name).len());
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

/// Its marks, its runs of digits, and the runs between them: `a: 0a` for `Oslo: 594 km`.
fn shape(name: &str) -> String {
    let class = |symbol: char| match symbol {
        _ if is_mark(symbol) => symbol,
        _ if symbol.is_numeric() => '0',
        _ => 'a',
    };
    let mut classes = Vec::from_iter(name.chars().filter(|&symbol| symbol != ' ').map(class));
    classes.dedup();
    String::from_iter(classes)
}
