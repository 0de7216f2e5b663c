//! The lines above a list of edges or of neighbours: titles, and the names of its columns.

use std::collections::HashSet;

use super::EdgeTable;
use super::table::{is_number, split_at_arrow};
use crate::input::Source;

pub(super) const MOST_TITLES: usize = 3;
/// So many lines are enough to tell a header from an edge.
const SAMPLE: usize = 10_000;

const AS_HEADER: &str = "took this line for a header; if it is an edge, move it to the end";

const ENDS: &str = "source src from origin start head parent first target dst dest destination to end \
    tail child second node vertex id name region country state city";
const NEIGHBOURS: &str = "neighbour neighbours neighbor neighbors adjacent borders";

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

/// A line is a header if it reads like one, and no other line has a name like its own.
fn header_at(table: &EdgeTable, position: usize) -> Option<Header> {
    let row = |text| match split_at_arrow(text) {
        Some((name, rest)) => [vec![name], table.fields(rest)].concat(),
        None => table.fields(text),
    };
    let text = table.lines[position].text;
    let names = row(text);
    let [first, second] = [names.first()?, names.get(1)?].map(|name| stem(name));
    let others = table.lines.iter().take(SAMPLE).filter(|line| line.text != text);
    let others = others.map(|line| row(line.text));
    let is_among = |words: &str, stem: &str| words.split(' ').any(|word| word == stem);
    let names_weights = || {
        let is_weight = |row: &[&str]| row.get(2).is_some_and(|field| is_number(field));
        let mut below = others.clone().skip(position).peekable();
        names.len() > 2
            && !is_weight(&names)
            && below.peek().is_some()
            && below.all(|row| is_weight(&row) && row.len() == names.len())
    };
    let header = if is_among(NEIGHBOURS, &second) {
        Header::OfNeighbours
    } else if is_among(ENDS, &first) && is_among(ENDS, &second)
        || first == second && first.len() > 2 && names[0] != names[1]
        || !is_number(names[0]) && names_weights()
    {
        Header::OfEdges
    } else {
        return None;
    };
    let mut other_stems = others.skip(position).flatten().map(stem).peekable();
    let is_alone =
        other_stems.peek().is_some() && other_stems.all(|other| other != first && other != second);
    is_alone.then_some(header)
}

/// "source" of `Source_ID` and `sourceNode`, and "team" of `team1` and `Team B`.
fn stem(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|symbol: char| !symbol.is_alphabetic());
    let Some(word) = words.into_iter().find(|word| !word.is_empty()) else { return name };
    let bare = word.trim_end_matches("id").trim_end_matches("node");
    (if bare.is_empty() { word } else { bare }).into()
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
