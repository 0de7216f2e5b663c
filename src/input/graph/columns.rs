//! A spreadsheet with one row for each vertex, whose header says which column holds the neighbours.

use std::collections::HashSet;

use anyhow::Result;

use super::heading::{LISTS, MOST_TITLES, are_from_and_to, are_twins, heads_edges};
use super::table::{cells, is_number};
use super::{Builder, EdgeTable};
use crate::input::fields;
use crate::input::source::NumberedLine;
use crate::text::{quoted, unquoted};

/// What people write in the cell of a vertex without neighbours.
const NOTHING: [&str; 8] = ["", "-", "–", "—", "none", "n/a", "null", "nan"];

/// Reads such a table, and says whether it was one.
pub(super) fn read(table: &EdgeTable, graph: &mut Builder) -> Result<bool> {
    // Under a header of edges, a column such as "conflicts" holds weights.
    let tops = table.lines.iter().take(MOST_TITLES).take_while(|line| !heads_edges(line.text));
    let sheets = (0..tops.count()).filter_map(|at| Sheet::new(&table.lines[at..]));
    // A title or a row may have such a word too. The header finds rows for the most neighbours,
    // and of equals it is the last, since titles stand above it.
    let best = sheets.filter(Sheet::is_likely).max_by_key(|sheet| sheet.mentions(sheet.names));
    let Some(sheet) = best else { return Ok(false) };
    let Sheet { header_line, ref labels, ref rows, names, lists } = sheet;

    if sheet.mentions(names) == 0 {
        let is_a_table = sheet.has_a_row_each(0) && lists > 1 && rows.len() > 1 && sheet.is_even();
        let cause = format!(
            "no name under {} is in a column before it; spell each vertex one way, and part neighbours with semicolons",
            quoted(labels[lists])
        );
        return if is_a_table { Err(graph.source.error_at(header_line, cause)) } else { Ok(false) };
    }
    graph.source.note_at(
        header_line,
        format!(
            "took this line for a header, with the vertices under {} and their neighbours under {}; if it is an edge, move it to the end",
            quoted(labels[names]),
            quoted(labels[lists])
        ),
    );

    for (line, row) in rows {
        graph.vertex(*line, row.get(names).unwrap_or(&""))?;
    }
    let heads = HashSet::from_iter(sheet.column(names));
    // There may be several such columns, and the last may run on over the cells to its right.
    let holds_neighbours =
        |at: usize| at >= lists && labels_lists(labels[at.min(labels.len() - 1)]);
    for (line, row) in rows {
        let cells = (0..row.len()).filter(|&at| holds_neighbours(at));
        let neighbours = cells.flat_map(|at| listed_in(row[at], &heads));
        graph.join(*line, row[names], &Vec::from_iter(neighbours))?;
    }
    Ok(true)
}

/// The table as it reads if a given line is its header.
struct Sheet<'a> {
    header_line: usize,
    labels: Vec<&'a str>,
    /// The cells of each row, with the number of its line.
    rows: Vec<(usize, Vec<&'a str>)>,
    /// The column of the vertices.
    names: usize,
    /// The first column of their neighbours.
    lists: usize,
}

impl<'a> Sheet<'a> {
    /// `None` unless the first line labels a column of neighbours.
    fn new(lines: &[NumberedLine<'a>]) -> Option<Self> {
        let header = lines.first()?;
        let delimiter = fields::delimiter(header.text)?;
        let labels = cells(header.text, delimiter);
        let lists = labels
            .iter()
            .position(|label| labels_lists(label))
            .filter(|&at| at > 0 || labels.len() > 2)?;
        let below = lines.iter().filter(|line| line.text != header.text);
        let rows = Vec::from_iter(below.map(|line| (line.number, cells(line.text, delimiter))));
        // Beside the neighbours there may be a number, a code and a name. The lists use one of them.
        let beside = if lists == 0 { 1..labels.len() } else { 0..lists };
        let mut sheet = Self { header_line: header.number, labels, rows, names: 0, lists };
        sheet.names = beside.rev().max_by_key(|&at| sheet.mentions(at))?;
        Some(sheet)
    }

    /// False if the line is more like a title, an edge like the others, or the header of edges.
    fn is_likely(&self) -> bool {
        let are_numbers = |at: usize| self.column(at).all(is_number);
        let is_label = |cell: &&str| !cell.is_empty() && self.labels.contains(cell);
        let begins_with = |labels: fn(&str, &str) -> bool| {
            self.rows.first().is_some_and(|(_, row)| row.len() > 1 && labels(row[0], row[1]))
        };
        if begins_with(are_from_and_to) || self.rows.iter().any(|(_, row)| row.iter().any(is_label))
        {
            return false;
        }
        if self.lists == 0 {
            let heads = HashSet::from_iter(self.column(self.names));
            let lists_several = self.column(0).any(|cell| listed_in(cell, &heads).len() > 1);
            // The first row may be the header of the edges.
            let has_weights = self.column(2).skip(1).all(is_number);
            let could_be_edges =
                has_weights || begins_with(are_twins) || !self.has_a_row_each(self.names);
            return self.is_even() && (lists_several || !could_be_edges);
        }
        let are_numbered =
            self.has_a_row_each(0) && are_numbers(0) && !self.column(1).any(is_number);
        let are_weights = self.lists > 1 && are_numbers(self.lists) && !are_numbered;
        !are_weights
    }

    fn column(&self, at: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().filter_map(move |(_, row)| row.get(at).copied())
    }

    /// How many of the neighbours are found in this column.
    fn mentions(&self, at: usize) -> usize {
        let heads = HashSet::from_iter(self.column(at));
        let neighbours = self.column(self.lists).flat_map(|cell| listed_in(cell, &heads));
        neighbours.filter(|name| heads.contains(name)).count()
    }

    /// In a list of edges, some vertex stands in several rows of a column.
    fn has_a_row_each(&self, at: usize) -> bool {
        HashSet::<&str>::from_iter(self.column(at)).len() == self.rows.len()
    }

    fn is_even(&self) -> bool {
        self.rows.iter().all(|(_, row)| row.len() == self.labels.len())
    }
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
