//! A spreadsheet with one row for each vertex, whose header says which column holds the neighbours.

use std::collections::HashSet;

use anyhow::Result;

use super::heading::{LISTS, MOST_TITLES, are_from_and_to, are_twins};
use super::table::is_number;
use super::{Builder, EdgeTable};
use crate::input::fields;
use crate::text::{quoted, unquoted};

/// What people write in the cell of a vertex without neighbours.
const NOTHING: [&str; 8] = ["", "-", "–", "—", "none", "n/a", "null", "nan"];

/// Reads such a table, and says whether it was one.
pub(super) fn read(table: &EdgeTable, graph: &mut Builder) -> Result<bool> {
    let headers = table.lines.iter().take(MOST_TITLES).enumerate().filter_map(|(at, line)| {
        let delimiter = fields::delimiter(line.text)?;
        let labels = cells(line.text, delimiter);
        let lists = labels
            .iter()
            .position(|label| labels_lists(label))
            .filter(|&at| at > 0 || labels.len() > 2)?;
        // In a list of edges, such a column is a weight.
        let is_of_edges = are_from_and_to(labels[0], labels[1]) || are_twins(labels[0], labels[1]);
        (!is_of_edges).then_some((at, delimiter, labels, lists))
    });
    // A title may begin with such a word too.
    let header = headers.min_by_key(|&(.., lists)| lists == 0);
    let Some((at, delimiter, labels, lists)) = header else { return Ok(false) };
    let below = table.lines[at..].iter().filter(|line| line.text != table.lines[at].text);
    let rows = Vec::from_iter(below.map(|line| (line.number, cells(line.text, delimiter))));

    let column = |at: usize| rows.iter().filter_map(move |(_, row)| row.get(at).copied());
    // Beside the neighbours there may be a number, a code and a name. The lists use one of them.
    let mentions = |at: usize| {
        let heads = HashSet::from_iter(column(at));
        column(lists)
            .flat_map(|cell| listed_in(cell, &heads))
            .filter(|name| heads.contains(name))
            .count()
    };
    let beside = if lists == 0 { 1..labels.len() } else { 0..lists };
    let names = beside.rev().max_by_key(|&at| mentions(at)).unwrap_or(0);
    let is_even = rows.iter().all(|(_, row)| row.len() == labels.len());
    let heads = HashSet::from_iter(column(names));
    let is_title =
        lists == 0 && !(is_even && column(0).any(|cell| listed_in(cell, &heads).len() > 1));
    let is_label = |cell: &&str| !cell.is_empty() && labels.contains(cell);
    // In a list of edges, some vertex comes first in several rows.
    let has_a_row_each = HashSet::<&str>::from_iter(column(0)).len() == rows.len();
    let are_numbered = has_a_row_each && column(0).all(is_number) && !column(1).any(is_number);
    let are_weights = lists > 1 && column(lists).all(is_number) && !are_numbered;
    if are_weights || is_title || rows.iter().any(|(_, row)| row.iter().any(is_label)) {
        // The line is a title, an edge like the others, or the header of edges.
        return Ok(false);
    }
    if mentions(names) == 0 {
        let is_a_table = has_a_row_each && lists > 1 && rows.len() > 1 && is_even;
        let cause = format!(
            "no name under {} is in a column before it; spell each vertex one way, and part neighbours with semicolons",
            quoted(labels[lists])
        );
        return if is_a_table {
            Err(graph.source.error_at(table.lines[at].number, cause))
        } else {
            Ok(false)
        };
    }
    graph.source.note_at(
        table.lines[at].number,
        format!(
            "took this line for a header, with the vertices under {} and their neighbours under {}; if it is an edge, move it to the end",
            quoted(labels[names]),
            quoted(labels[lists])
        ),
    );

    for (line, row) in &rows {
        graph.vertex(*line, row.get(names).unwrap_or(&""))?;
    }
    // There may be several such columns, and the last may run on over the cells to its right.
    let holds_neighbours =
        |at: usize| at >= lists && labels_lists(labels[at.min(labels.len() - 1)]);
    for (line, row) in &rows {
        let cells = (0..row.len()).filter(|&at| holds_neighbours(at));
        let neighbours = cells.flat_map(|at| listed_in(row[at], &heads));
        graph.join(*line, row[names], &Vec::from_iter(neighbours))?;
    }
    Ok(true)
}

fn cells(line: &str, delimiter: char) -> Vec<&str> {
    fields::split(line, |symbol| symbol == delimiter).collect()
}

/// "Borders" and "adjacent_to", but not "number of borders".
fn labels_lists(label: &str) -> bool {
    let label = label.to_lowercase();
    let has = |wanted: &[&str]| {
        label.split(|symbol: char| !symbol.is_alphabetic()).any(|word| wanted.contains(&word))
    };
    has(&LISTS) && !has(&["number", "num", "n", "no", "count", "total"]) && !label.contains('#')
}

/// Under such a header, slashes may part the names too. Elsewhere they belong to names and fractions.
fn listed_in<'a>(cell: &'a str, heads: &HashSet<&str>) -> Vec<&'a str> {
    let parts = Vec::from_iter(cell.split('/').map(str::trim));
    let is_list = !heads.contains(cell) && parts.iter().all(|part| heads.contains(part));
    if is_list { parts } else { unpacked(cell, heads) }
}

/// The names in a cell such as `NT, SA` or `['NT', 'SA']`. The `heads` of the rows are known to be whole names.
pub(super) fn unpacked<'a>(cell: &'a str, heads: &HashSet<&str>) -> Vec<&'a str> {
    if heads.contains(cell) {
        return vec![cell];
    }
    let cell = cell.trim_matches(['[', ']', '{', '}']);
    // A name may hold a comma where another mark parts the names.
    let mark = [';', '|'].into_iter().find(|&mark| cell.contains(mark)).unwrap_or(',');
    let words = |name: &'a str| {
        let is_list =
            !heads.contains(name) && name.split_whitespace().all(|word| heads.contains(word));
        if is_list { name.split_whitespace().collect() } else { vec![name] }
    };
    let is_name =
        |name: &&str| heads.contains(name) || !NOTHING.contains(&name.to_lowercase().as_str());
    cell.split(mark).map(|name| unquoted(name.trim())).filter(is_name).flat_map(words).collect()
}
