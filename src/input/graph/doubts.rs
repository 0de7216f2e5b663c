//! What a graph that was misread tends to look like, whatever its format.
//!
//! Any of it may be meant, so it is only noted.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::builder::Vertex;
use super::sheet::may_mean_none;
use super::table::is_number;
use crate::input::Source;
use crate::text::{listed, quoted};

const LIST_MARKS: [char; 10] = [',', ';', '|', '\t', '/', '<', '>', '←', '→', '↔'];

pub(super) fn note_odd_names(source: &Source, vertices: &[Vertex]) {
    let names = || vertices.iter().map(|vertex| vertex.name.as_str());
    let known = HashSet::<&str>::from_iter(names());
    // As in `A-B 3` and `B-C 4`, where each such name is on one line, beside a number.
    let may_be_edge =
        |Vertex { name, lines }: &Vertex| name.contains('-') && lines.start() == lines.end();
    let may_be_edges = vertices.iter().all(|vertex| may_be_edge(vertex) || is_number(&vertex.name));
    let dashed = names().filter(|_| may_be_edges).filter_map(|name| name.split_once('-'));
    let dashed_ends = HashSet::<&str>::from_iter(dashed.map(|(_, end)| end));
    // A list or an edge that was not seen as one is made of other vertices' names.
    let is_packed = |name: &&str| {
        let is_known = |part: &str| known.contains(part.trim_matches([' ', '-', '=']));
        name.contains(LIST_MARKS)
            && name.split(LIST_MARKS).any(|part| part.is_empty() || is_known(part))
            || name.contains('\t')
            || name.split_whitespace().filter(|word| is_known(word)).count() > 1
            || name.rsplit_once(' ').is_some_and(|(start, rest)| is_known(start) && is_number(rest))
            || name.split_once('-').is_some_and(|(start, _)| dashed_ends.contains(start))
    };
    if let Some(name) = names().find(is_packed) {
        source.note(format!(
            "took {} for one vertex; if it is several, write all lines as \"a: b, c\"",
            quoted(name)
        ));
    }
    if let Some(name) = names().find(|name| may_mean_none(name)) {
        source
            .note(format!("took {} for a vertex; if it stands for none, delete it", quoted(name)));
    }
    // `Cork`, `CORK` and `Cork.` may be slips, but `a` and `A` may be meant, so none are merged.
    let mut seen = HashMap::new();
    let plain = |name: &str| String::from_iter(name.trim_end_matches('.').nfkc()).to_lowercase();
    if let Some((first, second)) =
        names().find_map(|name| Some((seen.insert(plain(name), name)?, name)))
    {
        source.note(format!(
            "took {} and {} for two vertices; if they are one, spell each name the same way throughout",
            quoted(first),
            quoted(second)
        ));
    }
}

/// A first or last line that has little in common with the others may be a title, a header or a total.
pub(super) fn note_stray_lines(source: &Source, vertices: &[Vertex], has_lists: bool) {
    let spans = || vertices.iter().map(|vertex| &vertex.lines);
    let has_joined_lines = spans().any(|lines| lines.start() < lines.end());
    let first = spans().map(|lines| *lines.start()).min().zip(Some("a header or a title"));
    let last = spans().map(|lines| *lines.end()).max().zip(Some("a total or a caption"));
    for (line, what) in first.into_iter().chain(last) {
        let (own, others): (Vec<_>, Vec<_>) =
            vertices.iter().partition(|vertex| vertex.lines == (line..=line));
        let Some(name) = own.first().map(|vertex| &vertex.name) else { continue };
        let is_apart = !others.iter().any(|vertex| vertex.lines.contains(&line));
        let is_stray = match own.len() {
            _ if others.is_empty() => false,
            // A word among numbers, or a number among words.
            _ if others.iter().all(|other| is_number(&other.name) != is_number(name)) => true,
            _ if !is_apart || is_number(name) => false,
            // Lists of neighbours often end with a vertex that has none.
            1 => !has_lists || Some((line, what)) == first,
            _ => has_joined_lines,
        };
        if is_stray {
            let names = listed(own.iter().take(2).map(|vertex| quoted(&vertex.name)));
            let part = if is_apart && own.len() == 1 { "a vertex" } else { "an edge" };
            source.note_at(line, format!(
                "took this line for {part}, though no other line has {names}; if it is {what}, put # before it"
            ));
        }
    }
}
