//! What stands above the rows of a list: titles, and a header that labels the columns.
//!
//! Such a line names no vertex of the rows, and either has the words of a label or is not written as they are.
//! Each of the first lines is tried as the header of a sheet.

use std::collections::HashSet;

use super::cell::{Kind, is_figure};
use super::labels::Label;
use super::links::{between_links, has_link};
use super::sheet::Sheet;
use super::{EdgeTable, arrows, columns, table};
use crate::input::Source;
use crate::input::source::NumberedLine;

pub(super) const MOST_TITLES: usize = 3;

/// Takes the titles and the header out of the table, and returns the header. Counts stay.
pub(super) fn take<'a>(source: &'a Source, table: &mut EdgeTable<'a>) -> Option<NumberedLine<'a>> {
    let lines = candidates(source, table);
    let sheets = Vec::from_iter(lines.iter().map(|&line| Sheet::new(table, Some(line))));
    let ends_the_top = |&at: &usize| {
        let sheet = &sheets[at];
        // A row or two cannot show that as many above them are written otherwise.
        (at < sheet.sample.len() || sheet.has_figures(0))
            && is_apart(lines[at], sheet)
            && !sheets[..at].iter().any(|above| names_any(above, sheet))
    };
    // A title may have the words of a header too, but it stands above it.
    let sure = sheets.iter().rposition(is_surely_a_header);
    let Some(last) = sure.or_else(|| (0..lines.len()).rfind(ends_the_top)) else {
        if sheets.first().is_some_and(|sheet| has_words_of_a_header(sheet) || is_u_and_v(sheet)) {
            source.note_at(
                lines[0].number,
                "took this line for an edge; if it is a header, put # before it",
            );
        }
        return None;
    };
    let header = Some(lines[last]).filter(|_| sure.is_some() || could_label_columns(&sheets[last]));
    let is_count = |line: &NumberedLine| table::numbers(line.text).is_some_and(|all| all.len() < 3);
    for (at, line) in lines[..=last].iter().enumerate() {
        if at == last || !is_count(line) {
            let part = if at == last && header.is_some() { "header" } else { "title" };
            source.note_at(
                line.number,
                format!("took this line for a {part}; if it holds vertices, move it to the end"),
            );
            // A header is repeated where files were joined.
            table.lines.retain(|other| other.text != line.text);
        }
    }
    header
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

fn is_surely_a_header(sheet: &Sheet) -> bool {
    let [a, b] = [&sheet.labels[0], &sheet.labels[1]];
    let has_columns = sheet.table.delimiter.is_some() || is_as_wide_as_its_rows(sheet);
    // Nothing but a header leaves the corner empty above the numbers of the rows.
    let has_corner = matches!(sheet.headings[..], ["", _, _, ..])
        && !sheet.headings[1..].contains(&"")
        && sheet.has_figures(0);
    a.is_opposite_of(b)
        || are_twins(sheet) && a.may_be_of_vertices() && !sheet.sample.is_empty()
        || has_columns && (has_corner || columns::has_later_ends(sheet)) && !names_any(sheet, sheet)
}

fn is_apart(line: NumberedLine, sheet: &Sheet) -> bool {
    let (below, has_space) = (sheet.sampled_lines(), line.text.trim().contains(' '));
    let lacks_arrow = has_space && !has_link(line.text) && arrows::are_usual(below);
    let is_an_edge = |row: &Vec<&str>| row.len() <= 2 || row.len() == 3 && sheet.has_figures(2);
    let has_other_form = match sheet.table.fields(line.text).len() {
        _ if has_link(line.text) => !below.iter().any(|line| has_link(line.text)),
        1 => has_space && sheet.sample.iter().all(is_an_edge),
        2 => false,
        _ => has_space && sheet.sample.iter().all(|row| row.len() <= 2),
    };
    let has_title_words = sheet.labels.iter().any(Label::is_of_a_graph);
    // Above arrows, the first line may list the vertices.
    let is_first = sheet.table.lines[0].number == line.number;
    table::numbers(line.text).is_none()
        && sheet.sample.iter().any(|row| row.len() > 1 || has_link(row[0]))
        && (lacks_arrow
            || has_other_form
            || has_other_kind(sheet)
            || has_title_words
            || has_words_of_a_header(sheet))
        && (lacks_arrow && is_first || !names_any(sheet, sheet))
}

/// Words above codes such as `B` or `NSW`, or either above figures.
fn has_other_kind(sheet: &Sheet) -> bool {
    let kinds = || sheet.headings.iter().map(|heading| Kind::of(heading));
    kinds().max() > sheet.sample.iter().flatten().map(|cell| Kind::of(cell)).max()
        || kinds().next() > Some(Kind::Figure) && sheet.has_figures(0) && sheet.has_figures(1)
        || labels_figures(sheet)
}

fn labels_figures(sheet: &Sheet) -> bool {
    sheet.headings.len() > 2
        && sheet.headings.iter().all(|heading| Kind::of(heading) > Kind::Figure)
        && (0..sheet.headings.len()).any(|at| sheet.has_figures(at))
}

fn has_words_of_a_header(sheet: &Sheet) -> bool {
    let [a, b] = [&sheet.labels[0], &sheet.labels[1]];
    a.first_word() != b.first_word() && a.may_be_of_vertices() && b.may_be_of_vertices()
        || are_twins(sheet)
        || heads_neighbours(sheet)
}

/// `node1,node2` is an edge if `node3` follows, and so is `u,v` above `w`.
fn are_twins(sheet: &Sheet) -> bool {
    let [a, b] = [&sheet.labels[0], &sheet.labels[1]];
    let is_in_series = |name: &&str| match name.as_bytes() {
        [letter] if is_u_and_v(sheet) => letter.abs_diff(sheet.headings[0].as_bytes()[0]) <= 5,
        _ => !is_u_and_v(sheet) && Label::new(name).is_in_series_with(a),
    };
    (a.twin_stem(b).is_some_and(|stem| stem.len() > 2 || stem == "id") || is_u_and_v(sheet))
        && (labels_figures(sheet) || !sheet.sample.iter().flatten().any(is_in_series))
}

fn is_u_and_v(sheet: &Sheet) -> bool {
    matches!(sheet.headings[..], ["u", "v", ..] | ["U", "V", ..])
}

/// Rather than being a title.
fn could_label_columns(sheet: &Sheet) -> bool {
    sheet.headings.len() > 1
        && (is_as_wide_as_its_rows(sheet) || heads_neighbours(sheet))
        && !sheet.headings.iter().any(|heading| is_figure(heading))
}

/// They may run on under the last label.
fn heads_neighbours(sheet: &Sheet) -> bool {
    let width = sheet.headings.len();
    let is_in_place = |at: usize| at + 1 == width || at == 1 && sheet.table.delimiter.is_some();
    let mut labelled = (0..width).filter(|&at| sheet.is_of_neighbours(at));
    width > 1 && labelled.any(|at| is_in_place(at) || is_as_wide_as_its_rows(sheet))
}

fn is_as_wide_as_its_rows(sheet: &Sheet) -> bool {
    let (width, mut widths) = (sheet.headings.len(), sheet.sample.iter().map(Vec::len));
    match sheet.table.delimiter {
        // A spreadsheet may leave out the empty cells that end a row.
        Some(_) => widths.max().is_some_and(|widest| (width.min(3)..=width).contains(&widest)),
        None => widths.all(|other| other == width),
    }
}

/// Whether the line above one sheet has a name that is in the rows of another. Figures are alike by chance.
fn names_any(above: &Sheet, below: &Sheet) -> bool {
    let own = above.headings.iter().flat_map(|cell| names_in(cell));
    let own = HashSet::<&str>::from_iter(own.filter(|name| Kind::of(name) > Kind::Figure));
    below.sample.iter().flatten().flat_map(|cell| names_in(cell)).any(|name| own.contains(name))
}

fn names_in(cell: &str) -> impl Iterator<Item = &str> {
    let parts = between_links(cell).flat_map(|part| part.split([',', ';', '|', '(']));
    parts.map(|name| name.trim_matches([' ', '[', ']', '"', '\'']))
}
