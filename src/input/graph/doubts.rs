//! What a graph that was misread looks like: a line, or a name, that is not like the others.
//!
//! Any of it may be meant, so it is only noted.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::builder::{Builder, Vertex};
use super::sheet::may_mean_none;
use super::table::is_number;
use crate::text::{listed, quoted};

/// In any format, a name may be a slip.
pub(super) fn note_slips(Builder { source, vertices, .. }: &Builder) {
    let names = || vertices.iter().map(|vertex| vertex.name.as_str());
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
pub(super) fn note_stray_lines(Builder { source, vertices, has_lists, .. }: &Builder) {
    let spans = || vertices.iter().map(|vertex| &vertex.lines);
    let has_joined_lines = spans().any(|lines| lines.start() < lines.end());
    let first = spans().map(|lines| *lines.start()).min().zip(Some("a header or a title"));
    let last = spans().map(|lines| *lines.end()).max().zip(Some("a total or a caption"));
    for (line, what) in first.into_iter().chain(last) {
        let (own, others): (Vec<_>, Vec<_>) =
            vertices.iter().partition(|vertex| vertex.lines == (line..=line));
        let Some(name) = own.first().map(|vertex| &vertex.name) else { continue };
        let is_apart = !others.iter().any(|vertex| vertex.lines.contains(&line));
        let is_first = Some((line, what)) == first;
        let is_stray = match own.len() {
            _ if others.is_empty() => false,
            // A word among numbers, or a number among words.
            _ if others.iter().all(|other| is_number(&other.name) != is_number(name)) => true,
            _ if !is_apart || is_number(name) => false,
            // Lists of neighbours often end with a vertex that has none.
            1 => is_first || !has_lists,
            // Where all lines stand apart, the first may still be a header of two like labels.
            _ => has_joined_lines || is_first && shape(name) == shape(&own[1].name),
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

/// Where no grammar says what a name is, a line may have been cut in the wrong places. A name that
/// stands on both sides of edges is beyond doubt, and so is a plain one of a shape that does.
pub(super) fn note_odd_names(Builder { source, vertices, .. }: &Builder) {
    let known = names(vertices);
    // The last word does not count, for the sake of West Virginia.
    let is_several = |Vertex { name, sides, .. }: &&Vertex| {
        sides.contains(&false)
            && (name.contains(is_mark) || name.rsplit(' ').skip(1).any(|word| known.contains(word)))
    };
    let [starts, ends] = [0, 1].map(|side| {
        let there = vertices.iter().filter(|vertex| vertex.sides[side]);
        HashSet::<[bool; 3]>::from_iter(there.map(|vertex| shape(&vertex.name)))
    });
    let are_unlike = |pair: [&Vertex; 2]| {
        let shapes = pair.map(|vertex| shape(&vertex.name));
        shapes[0] != shapes[1]
            && !shapes.iter().all(|shape| starts.contains(shape) && ends.contains(shape))
    };
    if let Some(Vertex { name, lines, .. }) = vertices.iter().find(is_several) {
        source.note_at(*lines.start(), format!(
            "took {} for one vertex; if it is more, write each line as \"a: b, c\" or, with a weight, \"a, b, 3\"",
            quoted(name)
        ));
    } else if let [first, others @ ..] = &vertices[..]
        && let Some(odd) = others.iter().find(|other| are_unlike([first, other]))
        && !source.has_note_at(*odd.lines.start())
    {
        source.note_at(*odd.lines.start(), format!(
            "took {} for a vertex like {}; if the lines hold weights, write each as \"a, b, 3\"",
            quoted(&odd.name),
            quoted(&first.name)
        ));
    }
}

/// Where quotes say what a name is, one pair of them may still hold several.
pub(super) fn note_packed_names(Builder { source, vertices, .. }: &Builder) {
    let known = names(vertices);
    let is_packed = |Vertex { name, sides, .. }: &&Vertex| {
        sides.contains(&false)
            && name.contains(is_mark)
            && name.split(is_mark).any(|part| known.contains(part.trim()))
    };
    if let Some(Vertex { name, lines, .. }) = vertices.iter().find(is_packed) {
        source.note_at(
            *lines.start(),
            format!(
                "took {} for one vertex; if it is more, give each name its own quotes",
                quoted(name)
            ),
        );
    }
}

fn names(vertices: &[Vertex]) -> HashSet<&str> {
    vertices.iter().map(|vertex| vertex.name.as_str()).collect()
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
