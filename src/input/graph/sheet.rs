//! The rows of a plain graph file, cut into columns under their header, if they have one.

use std::collections::HashSet;

use super::EdgeTable;
use super::cell::{Kind, is_figure, is_number, unpacked};
use super::cut::Cut;
use super::labels::Label;
use super::links::{between_links, has_link, split_at_link};
use crate::input::source::NumberedLine;

/// So many rows are enough to tell what the columns hold.
pub(super) const SAMPLE: usize = 2_000;
/// Wide rows are sampled only up to so many cells.
const SAMPLE_CELLS: usize = 200_000;
/// Every pair of columns is tried, and a longer row is a list of neighbours.
const MOST_COLUMNS: usize = 32;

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
    pub cut: Cut,
}

impl<'t, 'a> Sheet<'t, 'a> {
    /// The lines of the table below `header`, or all of them.
    pub(super) fn new(table: &'t EdgeTable<'a>, header: Option<NumberedLine<'a>>) -> Self {
        let lines = header.map_or(&table.lines[..], |header| table.lines_below(header));
        let mut sheet = Self {
            table,
            lines,
            header,
            headings: Vec::new(),
            labels: Vec::new(),
            sample: Vec::new(),
            figures: Vec::new(),
            cut: Cut::of(table, header, &lines[..lines.len().min(SAMPLE)]),
        };
        let mut cells = 0;
        let has_room = |row: &Vec<&str>| {
            cells += row.len();
            cells - row.len() < SAMPLE_CELLS
        };
        sheet.sample = sheet.rows().take(SAMPLE).map(|(_, row)| row).take_while(has_room).collect();
        sheet.headings = match header {
            Some(line) if has_link(line.text) => {
                between_links(line.text).flat_map(|part| table.fields(part)).collect()
            }
            _ => header.map_or(Vec::new(), |line| sheet.cut.apply(table, line.text)),
        };
        let widest = sheet.sample.iter().chain([&sheet.headings]).map(Vec::len).max().unwrap_or(0);
        let columns = 0..widest.clamp(2, MOST_COLUMNS);
        let has_figures =
            |at: usize| sheet.column(at).next().is_some() && sheet.column(at).all(is_figure);
        sheet.figures = columns.clone().map(has_figures).collect();
        let width = sheet.headings.len();
        // R and pandas print no label above the numbers of the rows.
        if width > 1
            && header.is_some_and(|line| !has_link(line.text))
            && sheet.sample.iter().all(|row| row.len() == width + 1)
            && (sheet.figures.starts_with(&[true, false, false]) && !is_figure(sheet.headings[0])
                || sheet.is_a_printed_frame())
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
        let cut = |line: &NumberedLine<'a>| (line.number, self.cut.apply(self.table, line.text));
        let rows = self.lines.iter().filter(is_row).map(cut);
        rows.filter(|(_, row)| row.iter().any(|cell| !cell.is_empty()))
    }

    /// Whether each row has a number left of the headings, and then cells that end where they do.
    fn is_a_printed_frame(&self) -> bool {
        let lines_up = |header: NumberedLine| {
            let mut lines = self.lines.iter().take(SAMPLE);
            header.text.starts_with(' ')
                && lines.all(|line| word_ends(line.text).skip(1).eq(word_ends(header.text)))
        };
        // Numbers are counts, unless they are pandas' own labels.
        (self.headings[0] == "0" || !is_number(self.headings[0]))
            && self.has_figures(0)
            && self.table.delimiter.is_none()
            && self.header.is_some_and(lines_up)
    }

    /// The filled cells of a column of the sample.
    pub(super) fn column(&self, at: usize) -> impl Iterator<Item = &'a str> + Clone {
        let cells = self.sample.iter().filter_map(move |row| row.get(at).copied());
        cells.filter(|cell| !cell.is_empty())
    }

    pub(super) fn sampled_lines(&self) -> &'t [NumberedLine<'a>] {
        &self.lines[..self.lines.len().min(SAMPLE)]
    }

    /// Whether the heading of a sheet, perhaps this one, has a name that is in these rows.
    pub(super) fn has_a_name_of(&self, above: &Sheet) -> bool {
        // Figures are alike by chance, unless they follow a link as in the rows.
        let linked = above.header.and_then(|line| self.after_usual_link(line.text));
        let own = above.headings.iter().flat_map(|cell| names_in(cell));
        let own = own.filter(|name| Kind::of(name) > Kind::Figure);
        let own = HashSet::<&str>::from_iter(own.chain(linked.unwrap_or("").split([' ', ','])));
        let mut names = self.sample.iter().flatten().flat_map(|cell| names_in(cell));
        names.any(|name| !name.is_empty() && own.contains(name))
    }

    /// What follows the link of a line, or its dash, if the rows have those too.
    pub(super) fn after_usual_link<'l>(&self, text: &'l str) -> Option<&'l str> {
        if self.cut == Cut::AtDash {
            return Some(text.split_once('-')?.1).filter(|_| !text.trim().contains(' '));
        }
        let (_, link, rest) = split_at_link(text)?;
        let mut others = self.sampled_lines().iter().filter_map(|line| split_at_link(line.text));
        others.any(|(_, other, _)| (other == ":") == (link == ":")).then_some(rest)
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

fn names_in(cell: &str) -> impl Iterator<Item = &str> {
    let parts = between_links(cell).flat_map(|part| part.split([',', ';', '|', '(']));
    parts.map(|name| name.trim_matches([' ', '[', ']', '"', '\'']))
}

/// The column of the last letter of each word.
fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    let pairs = text.chars().zip(text.chars().skip(1).chain([' ']));
    pairs.enumerate().filter(|&(_, (last, next))| last != ' ' && next == ' ').map(|(at, _)| at)
}
