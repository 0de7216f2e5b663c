//! The line that labels the columns of a list of edges or of neighbours.

use std::collections::HashSet;

use super::cell::{is_figure, may_mean_none};
use super::labels::Label;
use super::sheet::Sheet;
use super::titles::{AS_TITLE, MOST_TITLES};
use super::{EdgeTable, columns};
use crate::input::Source;
use crate::input::source::NumberedLine;

const AS_HEADER: &str = "took this line for a header; if it is an edge, move it to the end";
pub(super) const AS_EDGE: &str =
    "took this line for an edge; if it is a header or a size, put # before it";

/// Takes the header out of the table, with the titles above it.
pub(super) fn take_header<'a>(
    source: &'a Source,
    table: &mut EdgeTable<'a>,
) -> Option<NumberedLine<'a>> {
    let sheets = Vec::from_iter(
        candidates(source, table).into_iter().map(|line| (line, Sheet::new(table, Some(line)))),
    );
    // A title may have such words too, but it stands above the header.
    let sure = sheets.iter().rfind(|(_, sheet)| is_sure(sheet));
    let likely =
        || sheets.iter().rfind(|(line, sheet)| is_likely(sheet) && !has_rows_above(*line, sheet));
    let Some(&(header, ref sheet)) = sure.or_else(likely) else {
        let is_in_doubt = |sheet| is_likely(sheet) || is_u_and_v(sheet);
        if let Some((line, _)) = sheets.iter().find(|(_, sheet)| is_in_doubt(sheet)) {
            source.note_at(line.number, AS_EDGE);
        }
        return None;
    };
    let (width, cells) = (sheet.sample.first().map_or(0, Vec::len), sheet.cells());
    let above = table.rows(&table.lines).take_while(|&(line, _)| line < header.number);
    let could_be_row =
        |row: &[&str]| row.len() == width || row.iter().any(|name| cells.contains(name));
    for (line, _) in above.filter(|(_, row)| could_be_row(row)) {
        source.note_at(line, AS_TITLE);
    }
    source.note_at(header.number, AS_HEADER);
    table.lines.retain(|line| line.number > header.number && line.text != header.text);
    Some(header)
}

/// The first few lines, in order, and each only once.
fn candidates<'a>(source: &'a Source, table: &EdgeTable<'a>) -> Vec<NumberedLine<'a>> {
    let mut lines = Vec::from_iter(table.lines.iter().copied().take(MOST_TITLES));
    // `#,from,to` looks like a comment, so only the source still has it.
    let heads_numbers = |line: &NumberedLine| {
        let [own, next] = [Some(line), table.lines_below(*line).first()]
            .map(|line| line.map_or(Vec::new(), |line| table.cells(line.text)));
        own.first() == Some(&"#") && (3..=own.len()).contains(&next.len()) && is_figure(next[0])
    };
    let last = lines.last().filter(|_| table.delimiter.is_some()).map_or(0, |line| line.number);
    lines.extend(source.lines().take(last).find(heads_numbers));
    lines.sort_by_key(|line| line.number);
    let mut seen = HashSet::new();
    lines.retain(|line| seen.insert(line.text));
    lines
}

/// It could be nothing but a header.
fn is_sure(sheet: &Sheet) -> bool {
    let has_columns = sheet.table.delimiter.is_some() || is_as_wide_as_its_rows(sheet);
    // Nothing but a header leaves the corner empty above the numbers of the rows.
    let has_corner = matches!(sheet.headings[..], ["", _, _, ..])
        && !sheet.headings[1..].contains(&"")
        && sheet.has_figures(0);
    sheet.labels[0].is_opposite_of(&sheet.labels[1])
        || has_columns && (has_corner || columns::has_later_ends(sheet)) && !is_a_row(sheet)
}

/// Its words are often labels, or they stand above figures.
fn is_likely(sheet: &Sheet) -> bool {
    let (width, [a, b]) = (sheet.headings.len(), [&sheet.labels[0], &sheet.labels[1]]);
    let is_as_wide = is_as_wide_as_its_rows(sheet);
    // The neighbours may run on under the last label.
    let heads_lists = |at: usize| {
        sheet.is_of_neighbours(at)
            && (is_as_wide || at + 1 == width || at == 1 && sheet.table.delimiter.is_some())
    };
    let is_in_series = |name: &&str| Label::new(name).is_in_series_with(a);
    let are_known = (are_twins(sheet) || is_u_and_v(sheet))
        && !sheet.sample.iter().flatten().any(is_in_series)
        || a.first_word() != b.first_word() && a.may_be_of_vertices() && b.may_be_of_vertices()
        || (0..width).any(heads_lists);
    let is_above_figures = width > 2 && is_as_wide && (0..width).any(|at| sheet.has_figures(at));
    (are_known || is_above_figures)
        && width > 1
        && !sheet.sample.is_empty()
        && !sheet.headings.iter().any(|heading| is_figure(heading) || may_mean_none(heading))
        && (!is_a_row(sheet) || are_twins(sheet) && is_above_figures)
}

fn is_as_wide_as_its_rows(sheet: &Sheet) -> bool {
    let (width, mut widths) = (sheet.headings.len(), sheet.sample.iter().map(Vec::len));
    match sheet.table.delimiter {
        // A spreadsheet may leave out the empty cells that end a row.
        Some(_) => widths.max().is_some_and(|widest| (width.min(3)..=width).contains(&widest)),
        None => widths.all(|other| other == width),
    }
}

/// Whatever its words, a line is no header if its names are on other rows.
fn is_a_row(sheet: &Sheet) -> bool {
    let below = HashSet::<&str>::from_iter(sheet.sample.iter().flatten().copied());
    let names = sheet.headings.iter().flat_map(|heading| heading.split([',', ';', '|']));
    let mut names = names.map(str::trim).filter(|name| !name.is_empty() && !is_figure(name));
    names.any(|name| below.contains(name))
}

/// A title seldom names a vertex. One that does cannot make an edge of `node1,node2`.
fn has_rows_above(header: NumberedLine, sheet: &Sheet) -> bool {
    let above = sheet.table.rows(&sheet.table.lines).take_while(|&(line, _)| line < header.number);
    let mut names = above.filter(|(_, row)| row.len() > 1).flat_map(|(_, row)| row);
    // Nor is the "borders" of "States and their borders" a vertex.
    let could_be_vertex = |name: &str| !is_figure(name) && !Label::new(name).is_of_neighbours();
    let cells = sheet.cells();
    let are_twin_vertices = are_twins(sheet) && sheet.labels[0].may_be_of_vertices();
    !are_twin_vertices && names.any(|name| could_be_vertex(name) && cells.contains(name))
}

fn is_u_and_v(sheet: &Sheet) -> bool {
    let [a, b] = [&sheet.labels[0], &sheet.labels[1]];
    a.first_word() == "u" && a.twin_stem(b).is_some_and(|stem| stem.is_empty())
}

fn are_twins(sheet: &Sheet) -> bool {
    sheet.labels[0].twin_stem(&sheet.labels[1]).is_some_and(|stem| stem.len() > 2 || stem == "id")
}
