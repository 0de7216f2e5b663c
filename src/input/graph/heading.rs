//! The lines above a list of edges or of neighbours: titles, and the names of its columns.

use std::collections::HashSet;

use super::EdgeTable;
use super::table::{cells, is_number, split_at_arrow};
use crate::input::source::NumberedLine;
use crate::input::{Source, fields};

pub(super) const MOST_TITLES: usize = 3;
/// So many lines are enough to tell a header from an edge.
pub(super) const SAMPLE: usize = 10_000;

const AS_HEADER: &str = "took this line for a header; if it is an edge, move it to the end";

const STARTS: [&str; 4] = ["source", "src", "from", "origin"];
const FINISHES: [&str; 5] = ["target", "dst", "dest", "destination", "to"];
/// These name columns too, but may be the names of vertices.
const COLUMNS: [&str; 16] = [
    "start", "end", "head", "tail", "parent", "child", "first", "second", "node", "vertex", "id",
    "name", "region", "country", "state", "city",
];
/// One of these heads a column of lists.
pub(super) const LISTS: [&str; 6] =
    ["neighbours", "neighbors", "adjacent", "borders", "conflicts", "connections"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Header {
    /// Any third column is no vertex.
    OfEdges,
    OfNeighbours,
}

/// Drops the names of the columns, wherever they are repeated, and any titles above them.
pub(super) fn drop_header(source: &Source, table: &mut EdgeTable) -> Option<Header> {
    let (position, header) =
        (0..table.lines.len().min(MOST_TITLES)).find_map(|at| Some((at, header_at(table, at)?)))?;
    let line = table.lines[position];
    source.note_at(line.number, AS_HEADER);
    table.lines.retain(|other| other.number > line.number && other.text != line.text);
    Some(header)
}

fn header_at(table: &EdgeTable, position: usize) -> Option<Header> {
    let row = |text| match split_at_arrow(text) {
        Some((name, rest)) => [vec![name], table.fields(rest)].concat(),
        None => table.fields(text),
    };
    let text = table.lines[position].text;
    let names = row(text);
    let [a, b, ..] = names[..] else { return None };
    let [(first, mark), (second, _)] = [a, b].map(stem_and_mark);
    let (first, second) = (first.as_str(), second.as_str());
    let below = table.lines[position..].iter().take(SAMPLE).filter(|line| line.text != text);
    let below = Vec::from_iter(below.map(|line| row(line.text)));

    if are_from_and_to(a, b) {
        return Some(Header::OfEdges);
    }
    let is_weighted = |row: &Vec<&str>| {
        row.len() == names.len() && row.get(2).is_some_and(|field| is_number(field))
    };
    let names_weights =
        names.len() > 2 && !is_number(a) && !is_weighted(&names) && below.iter().all(is_weighted);
    let are_twins = are_twins(a, b);
    let is_column = |stem| [&COLUMNS[..], &STARTS, &FINISHES].concat().contains(&stem);
    // `node3` below `node1,node2` makes vertices of those.
    let is_alike = |name: &&str| {
        let (stem, other_mark) = stem_and_mark(name);
        [a, b].contains(name)
            || are_twins
                && stem == first
                && !names_weights
                && other_mark.len() <= 2
                && is_number(&other_mark) == is_number(&mark)
    };
    let is_neighbour = ["neighbour", "neighbor"].contains(&second);
    if below.is_empty() || below.iter().flatten().any(is_alike) {
        None
    } else if LISTS.contains(&second)
        || is_neighbour && names[1..].iter().all(|name| stem_and_mark(name).0 == second)
    {
        Some(Header::OfNeighbours)
    } else {
        let are_columns = first != second && is_column(first) && is_column(second);
        (is_neighbour || names_weights || are_twins || are_columns).then_some(Header::OfEdges)
    }
}

/// Whether the first two labels name the ends of an edge.
pub(super) fn heads_edges(line: &str) -> bool {
    let labels = fields::delimiter(line).map(|delimiter| cells(line, delimiter));
    matches!(labels.as_deref(), Some([a, b, ..]) if are_from_and_to(a, b) || are_twins(a, b))
}

/// As "source" and "target" are, in either order.
pub(super) fn are_from_and_to(a: &str, b: &str) -> bool {
    let [first, second] = [a, b].map(|name| stem_and_mark(name).0);
    let leads = |from: &str, to: &str| STARTS.contains(&from) && FINISHES.contains(&to);
    leads(&first, &second) || leads(&second, &first)
}

/// As "node1" and "node2" are, or "Team A" and "Team B".
pub(super) fn are_twins(a: &str, b: &str) -> bool {
    let [(first, mark), (second, next_mark)] = [a, b].map(stem_and_mark);
    first == second
        && (first.len() > 2 || first == "id")
        && [("1", "2"), ("a", "b")].contains(&(&mark, &next_mark))
}

/// In small letters: "source" of `Source_ID` and `sourceNode`; "team" and "b" of `Team B`.
pub(super) fn stem_and_mark(name: &str) -> (String, String) {
    let name = name.to_lowercase();
    let (word, mark) =
        name.split_at(name.find(|symbol: char| !symbol.is_alphabetic()).unwrap_or(name.len()));
    let bare = word.trim_end_matches("id").trim_end_matches("node");
    ((if bare.is_empty() { word } else { bare }).into(), mark.trim_start_matches([' ', '_']).into())
}

/// Drops a first line such as "Edges:", and the numbers of a numbered list.
pub(super) fn drop_labels(source: &Source, table: &mut EdgeTable) {
    if let [first, rest @ ..] = &table.lines[..]
        && let Some(label) = first.text.trim().strip_suffix(':')
        && (["edges", "list", "graph", "map"]
            .iter()
            .any(|word| label.to_lowercase().ends_with(word))
            || rest.iter().all(|line| split_at_arrow(line.text).is_none()))
        && !rest.is_empty()
        && !rest.iter().any(|line| line.text.contains(label))
    {
        table.lines.remove(0);
    } else if let [first, second, ..] = &table.lines[..]
        && first.text.ends_with(':')
        && !second.text.contains(':')
    {
        source.note_at(
            first.number,
            "took this line for a vertex; if it is a title, put # before it",
        );
    }
    let unnumbered = |(number, line): (usize, &NumberedLine<'_>)| {
        let rest =
            line.text.trim_start().strip_prefix(&number.to_string())?.strip_prefix(['.', ')'])?;
        (rest.starts_with(' ') && rest.contains(char::is_alphabetic))
            .then_some(line.text.len() - rest.len())
    };
    if let Some(lengths) = (1..).zip(&table.lines).map(unnumbered).collect::<Option<Vec<_>>>() {
        table
            .lines
            .iter_mut()
            .zip(lengths)
            .for_each(|(line, length)| line.text = &line.text[length..]);
    }
}

/// How many lines at the top are titles.
pub(super) fn titles(source: &Source, table: &EdgeTable) -> usize {
    let rows = || table.rows(&table.lines).map(|(_, row)| row);
    let is_numeric = |row: &Vec<&str>| row.iter().take(2).all(|field| is_number(field));
    let words = rows()
        .take(MOST_TITLES + 1)
        .take_while(|row| !row.first().is_some_and(|field| is_number(field)))
        .count();
    if (1..table.lines.len().min(MOST_TITLES + 1)).contains(&words)
        && rows().skip(words).all(|row| is_numeric(&row))
    {
        if let Some((line, _)) = table.rows(&table.lines[..words]).find(|(_, row)| row.len() == 2) {
            source.note_at(line, AS_HEADER);
        }
        return words;
    }
    // A line that is no pair, above pairs that name none of its words.
    let first: HashSet<&str> = rows().next().unwrap_or_default().into_iter().collect();
    let is_prose =
        first.len() != 2 && table.lines.len() > 1 && table.lines[0].text.trim().contains(' ');
    usize::from(
        is_prose
            && rows()
                .skip(1)
                .all(|row| row.len() <= 2 && !row.iter().any(|name| first.contains(name))),
    )
}

/// A first edge that touches no other may be a header in words that are not known here.
pub(super) fn note_possible_header<'a>(
    source: &Source,
    mut rows: impl Iterator<Item = (usize, Vec<&'a str>)> + Clone,
) {
    let Some((line, first)) = rows.next() else { return };
    let [a, b, ..] = first[..] else { return };
    let mut others = rows.flat_map(|(_, row)| row.into_iter().take(2));
    let mut seen = HashSet::new();
    if !is_number(a)
        && others.clone().all(|name| name != a && name != b)
        && others.any(|name| !seen.insert(name))
    {
        source.note_at(line, "took this line for an edge, though no other line has its names; if it is a header, put # before it");
    }
}
