//! The rows of a plain graph file, cut into columns under their header, if they have one.

use std::collections::HashSet;
use std::ops::Range;

use super::EdgeTable;
use super::labels::Label;
use super::table::{has_arrow, is_number};
use crate::input::source::NumberedLine;
use crate::text::unquoted;

/// So many rows are enough to tell what the columns hold.
const SAMPLE: usize = 2_000;
/// Wide rows are sampled only up to so many cells.
const SAMPLE_CELLS: usize = 200_000;
/// Every pair of columns is tried, and a longer row is a list of neighbours.
const MOST_COLUMNS: usize = 32;

/// What people write in the cell of a vertex without neighbours.
pub(super) const NOTHING: [&str; 8] = ["", "-", "–", "—", "none", "n/a", "null", "nan"];

pub(super) struct Sheet<'t, 'a> {
    pub table: &'t EdgeTable<'a>,
    lines: &'t [NumberedLine<'a>],
    pub header: Option<NumberedLine<'a>>,
    /// The cells of the header, as they are written.
    pub headings: Vec<&'a str>,
    /// One for each column that may hold vertices. Without a header, all are empty.
    pub labels: Vec<Label>,
    pub sample: Vec<Vec<&'a str>>,
    /// For each label, whether its column holds only figures.
    figures: Vec<bool>,
    cut: fn(&EdgeTable<'a>, &'a str) -> Vec<&'a str>,
    /// Edges are written `a-b`.
    has_dashes: bool,
}

impl<'t, 'a> Sheet<'t, 'a> {
    /// The lines of the table below `header`, or all of them.
    pub(super) fn new(table: &'t EdgeTable<'a>, header: Option<NumberedLine<'a>>) -> Self {
        let lines = header.map_or(&table.lines[..], |header| table.lines_below(header));
        let mut all = header.iter().chain(lines).take(SAMPLE).map(|line| table.cells(line.text));
        let top = all.next().unwrap_or_default();
        let is_even = !top.iter().skip(usize::from(header.is_some())).any(|cell| cell.is_empty())
            && all.all(|row| row.len() <= top.len() || !row.contains(&""));
        // An empty cell may keep the next in its column, or only indent a row or line it up.
        let keeps_gaps = match table.delimiter {
            Some('\t') => header.is_some() && is_even,
            Some(_) => header.is_some() || is_even,
            None => false,
        };
        let mut sheet = Self {
            table,
            lines,
            header,
            headings: Vec::new(),
            labels: Vec::new(),
            sample: Vec::new(),
            figures: Vec::new(),
            cut: match keeps_gaps {
                _ if header.is_some_and(|line| has_arrow(line.text)) => {
                    EdgeTable::fields_round_arrow
                }
                true => EdgeTable::cells,
                false => EdgeTable::fields,
            },
            has_dashes: table.delimiter.is_none()
                && lines.iter().take(3).all(
                    |line| matches!(table.fields(line.text)[..], [pair] if pair.contains('-')),
                ),
        };
        let mut cells = 0;
        let has_room = |row: &Vec<&str>| {
            cells += row.len();
            cells - row.len() < SAMPLE_CELLS
        };
        sheet.sample = sheet.rows().take(SAMPLE).map(|(_, row)| row).take_while(has_room).collect();
        sheet.headings = header.map_or(Vec::new(), |line| sheet.cut(line.text));
        let widest = sheet.sample.iter().chain([&sheet.headings]).map(Vec::len).max().unwrap_or(0);
        let columns = 0..widest.clamp(2, MOST_COLUMNS);
        let has_figures =
            |at: usize| sheet.column(at).next().is_some() && sheet.column(at).all(is_figure);
        sheet.figures = columns.clone().map(has_figures).collect();
        let width = sheet.headings.len();
        // R and pandas print no label above the numbers of the rows.
        if width > 1
            && sheet.sample.iter().all(|row| row.len() == width + 1)
            && (sheet.figures.starts_with(&[true, false, false]) || sheet.is_a_printed_frame())
        {
            sheet.headings.insert(0, "");
        }
        let label = |at: usize| Label::new(sheet.headings.get(at).unwrap_or(&""));
        sheet.labels = columns.map(label).collect();
        sheet
    }

    /// Each with the number of its line. A header may be repeated, where files were joined.
    pub(super) fn rows(&self) -> impl Iterator<Item = (usize, Vec<&'a str>)> + Clone {
        let is_row = |line: &&NumberedLine| self.header.is_none_or(|top| top.text != line.text);
        let rows = self.lines.iter().filter(is_row).map(|line| (line.number, self.cut(line.text)));
        rows.filter(|(_, row)| row.iter().any(|cell| !cell.is_empty()))
    }

    /// Whether each row has a number of its own, left of the headings, and then cells that end where they do.
    fn is_a_printed_frame(&self) -> bool {
        let Some(header) = self.header.filter(|_| self.table.delimiter.is_none()) else {
            return false;
        };
        let headings = word_columns(header.text);
        let lines_up = |line: &NumberedLine| {
            let words = word_columns(line.text);
            let mut pairs = words.iter().skip(1).zip(&headings);
            words.first().zip(headings.first()).is_some_and(|(number, top)| number.end < top.start)
                && pairs.all(|(cell, top)| cell.end == top.end)
        };
        // Numbers are counts, unless they are pandas' own labels.
        (self.headings[0] == "0" || !is_number(self.headings[0]))
            && self.has_figures(0)
            && self.has_a_row_each(0)
            && self.lines.iter().take(SAMPLE).all(lines_up)
    }

    fn cut(&self, text: &'a str) -> Vec<&'a str> {
        let row = (self.cut)(self.table, text);
        match row[..] {
            [pair] if self.has_dashes && pair.matches('-').count() == 1 => {
                if pair.starts_with('-') { row } else { pair.split('-').collect() }
            }
            _ => row,
        }
    }

    /// The filled cells of a column of the sample.
    pub(super) fn column(&self, at: usize) -> impl Iterator<Item = &'a str> + Clone {
        let cells = self.sample.iter().filter_map(move |row| row.get(at).copied());
        cells.filter(|cell| !cell.is_empty())
    }

    /// Those of the header and the sample.
    pub(super) fn cells(&self) -> HashSet<&'a str> {
        self.sample.iter().chain([&self.headings]).flatten().copied().collect()
    }

    /// Whether a column holds numbers, dates or the like, and no words.
    pub(super) fn has_figures(&self, at: usize) -> bool {
        self.figures.get(at) == Some(&true)
    }

    /// Whether its label says so. Between spaces, a later word may be part of any title.
    pub(super) fn is_of_neighbours(&self, at: usize) -> bool {
        self.labels.get(at).is_some_and(Label::is_of_neighbours)
            && (self.table.delimiter.is_some() || at == 1)
    }

    /// In a list of edges, some vertex stands in several rows of a column.
    pub(super) fn has_a_row_each(&self, at: usize) -> bool {
        HashSet::<&str>::from_iter(self.column(at)).len() == self.sample.len()
    }

    /// For each row, how many of the names in its cell under `b` are in other rows under `a`.
    pub(super) fn mentions(&self, [a, b]: [usize; 2]) -> impl Iterator<Item = usize> {
        let heads = HashSet::from_iter(self.column(a));
        self.sample.iter().map(move |row| {
            let names = unpacked(row.get(b).unwrap_or(&""), &heads);
            names.iter().filter(|name| heads.contains(*name) && row.get(a) != Some(name)).count()
        })
    }
}

/// The columns that each word of a line takes up.
fn word_columns(text: &str) -> Vec<Range<usize>> {
    let mut next = 0;
    let columns = text.split(' ').map(|word| {
        let start = next;
        next += word.chars().count() + 1;
        start..next - 1
    });
    columns.filter(|columns| !columns.is_empty()).collect()
}

/// Whether a filled cell may stand for nothing. `NA` may be a name too.
pub(super) fn may_mean_none(cell: &str) -> bool {
    ["NA", "?"].contains(&cell)
        || !cell.is_empty() && NOTHING.contains(&cell.to_lowercase().as_str())
}

/// A number, a date, a time, or several of them.
pub(super) fn is_figure(cell: &str) -> bool {
    let has_letters = cell.contains(char::is_alphabetic) && !cell.contains(':');
    is_number(cell) || cell.starts_with(char::is_numeric) && !has_letters
}

/// The names in a cell such as `NT, SA` or `['NT', 'SA']`. The `heads` of the rows are known to be whole names.
pub(super) fn unpacked<'a>(cell: &'a str, heads: &HashSet<&str>) -> Vec<&'a str> {
    if heads.contains(cell) {
        return vec![cell];
    }
    let cell = cell.trim_matches(['[', ']', '{', '}']);
    // A name may hold a comma where another mark parts the names.
    let mark = [';', '|'].into_iter().find(|&mark| cell.contains(mark)).unwrap_or(',');
    // Spaces and slashes are in names too, so they part only those that are known.
    let parts = |name: &'a str| {
        let words = Vec::from_iter(name.split_whitespace());
        let slashed = Vec::from_iter(name.split('/').map(str::trim));
        let known = |parts: &[&str]| parts.iter().filter(|part| heads.contains(*part)).count();
        match heads.contains(name) {
            false if known(&words) == words.len() => words,
            false if known(&slashed) > 1 => slashed,
            _ => vec![name],
        }
    };
    let is_name =
        |name: &&str| heads.contains(name) || !NOTHING.contains(&name.to_lowercase().as_str());
    cell.split(mark).map(|name| unquoted(name.trim())).filter(is_name).flat_map(parts).collect()
}
