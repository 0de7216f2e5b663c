//! What a graph that was misread tends to look like, whatever its format.
//!
//! Any of it may be meant, so it is only noted.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::builder::Vertex;
use super::sheet::NOTHING;
use super::table::is_number;
use crate::input::Source;
use crate::text::{listed, quoted};

const LIST_MARKS: [char; 10] = [',', ';', '|', '\t', '/', '<', '>', '←', '→', '↔'];

pub(super) fn note_odd_names(source: &Source, vertices: &[Vertex]) {
    let names = || vertices.iter().map(|vertex| vertex.name.as_str());
    let known = HashSet::<&str>::from_iter(names());
    // A list or an edge that was not seen as one is made of other vertices' names.
    let is_packed = |name: &&str| {
        let is_known = |part: &str| known.contains(part.trim_matches([' ', '-', '=']));
        name.contains(LIST_MARKS)
            && name.split(LIST_MARKS).any(|part| part.is_empty() || is_known(part))
            || name.contains('\t')
            || name.contains(' ') && name.split_whitespace().all(is_known)
    };
    if let Some(name) = names().find(is_packed) {
        source.note(format!(
            "took {} for one vertex; if it is several, write all lines as \"a: b, c\"",
            quoted(name)
        ));
    }
    let is_blank =
        |name: &&str| ["NA", "?"].contains(name) || NOTHING.contains(&name.to_lowercase().as_str());
    if let Some(name) = names().find(is_blank) {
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

/// A first or last line that shares no name with the others may be a title, a header or a total.
/// Lists of neighbours often end with a vertex that has none.
pub(super) fn note_stray_lines(source: &Source, vertices: &[Vertex], has_lists: bool) {
    let spans = || vertices.iter().map(|vertex| &vertex.lines);
    let has_joined_lines = spans().any(|lines| lines.start() < lines.end());
    let first = spans().map(|lines| *lines.start()).min().zip(Some("a header or a title"));
    let last = spans().map(|lines| *lines.end()).max().zip(Some("a total or a caption"));
    for (line, what) in first.into_iter().chain(last) {
        let named = Vec::from_iter(vertices.iter().filter(|vertex| vertex.lines.contains(&line)));
        if (if named.len() > 1 {
            has_joined_lines
        } else {
            !has_lists || first.is_some_and(|(top, _)| top == line)
        }) && named.iter().all(|vertex| vertex.lines == (line..=line))
            && !named.iter().all(|vertex| is_number(&vertex.name))
        {
            let names = listed(named.iter().take(2).map(|vertex| quoted(&vertex.name)));
            let part = if named.len() > 1 { "an edge" } else { "a vertex" };
            source.note_at(line, format!(
                "took this line for {part}, though no other line has {names}; if it is {what}, put # before it"
            ));
        }
    }
}
