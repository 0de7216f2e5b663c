//! What stands above the rows of a list: titles, and a header that labels the columns.
//!
//! Each of the first lines is tried as the heading of a sheet of the lines below it.

use std::collections::HashSet;

use super::cell::{Kind, is_figure, is_number};
use super::cut::{Cut, LONG_DASHES};
use super::labels::Label;
use super::links::has_link;
use super::sheet::Sheet;
use super::table::MOST_TITLES;
use super::{EdgeTable, arrows, header, table};
use crate::input::Source;
use crate::input::grid::spells;
use crate::input::source::NumberedLine;

#[derive(Default)]
pub(super) struct Top<'a> {
    pub header: Option<NumberedLine<'a>>,
    /// The words of the header say that the columns start right below it, so no counts can.
    pub starts_columns: bool,
}

/// Takes the titles and the header out of the table. Counts stay.
pub(super) fn take<'a>(source: &'a Source, table: &mut EdgeTable<'a>) -> Top<'a> {
    let lines = candidates(source, table);
    let sheets = Vec::from_iter(lines.iter().map(|&line| Sheet::new(table, Some(line))));
    let ends_the_top = |&at: &usize| {
        let sheet = &sheets[at];
        // Unless they are numbers, the rows cannot show that more lines than they have are no rows.
        (at < sheet.sample.len() || sheet.has_figures(0))
            && is_no_row(source, lines[at], sheet)
            && !sheets[..at].iter().any(|above| could_be_a_row(above, sheet))
    };
    // A title may have the words of a header too, but it stands above it.
    let sure = sheets.iter().rposition(header::is_sure);
    let Some(last) = sure.or_else(|| (0..lines.len()).rfind(ends_the_top)) else {
        let is_in_doubt = |sheet| {
            has_words_of_a_top(sheet)
                || header::is_u_and_v(sheet)
                || is_underlined(source, lines[0])
        };
        if sheets.first().is_some_and(is_in_doubt) {
            let decision =
                "took this line for an edge; if it is a title or a header, put # before it";
            source.note_at(lines[0].number, decision);
        }
        return Top::default();
    };
    // A title may start with "Exam conflicts".
    let is_labelled = sure.is_some()
        || header::has_usual_words(&sheets[last]) && !sheets[last].is_of_neighbours(0);
    let header = Some(lines[last]).filter(|_| sure.is_some() || header::fits(&sheets[last]));
    let is_count = |line: &NumberedLine| table::numbers(line.text).is_some_and(|all| all.len() < 3);
    let has_counts_above = lines[..last].iter().any(is_count);
    for (at, line) in
        lines[..=last].iter().enumerate().filter(|(at, line)| *at == last || !is_count(line))
    {
        let part = if at == last && is_labelled { "header" } else { "title or a header" };
        source.note_at(
            line.number,
            format!("took this line for a {part}; if it holds vertices, move it to the end"),
        );
        // They are repeated where files were joined.
        table.lines.retain(|other| other.text != line.text);
    }
    Top { header, starts_columns: is_labelled && !has_counts_above && table.delimiter.is_some() }
}

/// The first few lines, in order, and each only once.
fn candidates<'a>(source: &'a Source, table: &EdgeTable<'a>) -> Vec<NumberedLine<'a>> {
    let first = table.lines.iter().take(MOST_TITLES);
    let counts = first.filter(|line| line.text.trim().parse::<usize>().is_ok()).count();
    let mut lines = Vec::from_iter(table.lines.iter().copied().take(MOST_TITLES + counts));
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

/// The line names no vertex of the rows below it, and something sets it apart from them.
fn is_no_row(source: &Source, line: NumberedLine, sheet: &Sheet) -> bool {
    let is_set_apart = is_underlined(source, line)
        || has_other_form(line, sheet)
        || has_other_kind(line, sheet)
        || has_words_of_a_top(sheet)
        || header::has_a_sign_of_labels(sheet);
    // Such a first line cannot be read as the others are, though it may list the vertices.
    let is_sure = lacks_link(line, sheet) && sheet.table.lines[0].number == line.number;
    let has_edges = sheet.sample.iter().any(|row| row.len() > 1 || has_link(row[0]));
    has_edges
        && table::numbers(line.text).is_none()
        && (is_sure || is_set_apart && !sheet.has_a_name_of(sheet))
}

fn is_underlined(source: &Source, line: NumberedLine) -> bool {
    source.text.lines().nth(line.number).is_some_and(table::is_rule)
}

/// Whether the line above one sheet could be a row of another, further down.
fn could_be_a_row(above: &Sheet, below: &Sheet) -> bool {
    let is_as_wide = above.headings.len() > 1
        && below.sample.first().is_some_and(|row| row.len() == above.headings.len());
    let is_alike = highest_kind(&above.headings) == highest_kind(below.sample.iter().flatten());
    // Then whatever stands above it is a title or a count.
    let labels_numbers =
        below.has_figures(0) && !below.headings.iter().any(|heading| is_figure(heading));
    let is_a_header = labels_numbers || header::has_usual_words(below);
    below.has_a_name_of(above) || is_as_wide && (is_alike && !is_a_header || joins_a_number(above))
}

/// A sentence above pairs, or a link where the rows have none, or none where they have.
fn has_other_form(line: NumberedLine, sheet: &Sheet) -> bool {
    let has_space = line.text.trim().contains(' ');
    let is_an_edge = |row: &Vec<&str>| row.len() <= 2 || row.len() == 3 && sheet.has_figures(2);
    match sheet.table.fields(line.text).len() {
        _ if sheet.cut == Cut::AtLongDash && line.text.contains(LONG_DASHES) => false,
        _ if lacks_link(line, sheet) => true,
        _ if has_link(line.text) => !sheet.sampled_lines().iter().any(|line| has_link(line.text)),
        1 => has_space && sheet.sample.iter().all(is_an_edge),
        2 => false,
        _ => has_space && sheet.sample.iter().all(|row| row.len() <= 2),
    }
}

/// One word alone may be a vertex without edges.
fn lacks_link(line: NumberedLine, sheet: &Sheet) -> bool {
    let lacks_dash = sheet.cut == Cut::AtDash && !line.text.contains('-');
    line.text.trim().contains(' ')
        && !has_link(line.text)
        && (lacks_dash || arrows::are_usual(sheet.sampled_lines()))
}

/// Words above codes such as `B` or `NSW`, or anything else above numbers.
fn has_other_kind(line: NumberedLine, sheet: &Sheet) -> bool {
    let kind = highest_kind(&sheet.headings);
    // `s -> t` is an edge, even above numbers, and `Tasmania:` is a vertex above `WA: NT`.
    let is_a_row = |rest: &str| {
        let first = sheet.sampled_lines()[0];
        let is_bare = !rest.contains(char::is_alphanumeric) && first.number == line.number + 1;
        kind < Kind::Word || is_bare && spells(first.text, 2)
    };
    if sheet.after_usual_link(line.text).is_some_and(is_a_row) || joins_a_number(sheet) {
        return false;
    }
    let has_numbers =
        sheet.has_figures(0) && sheet.has_figures(1) && sheet.column(0).all(is_number);
    kind > highest_kind(sheet.sample.iter().flatten())
        || has_numbers && sheet.headings.first().is_some_and(|first| !first.is_empty())
        || header::labels_figures(sheet)
}

/// As `2 t` and `s 1` do. `n 5` is rather a count, and `Week 1` a title.
fn joins_a_number(sheet: &Sheet) -> bool {
    matches!(sheet.headings[..], [name, "0" | "1", ..] if name.len() == 1)
        || sheet.headings.first().is_some_and(|first| is_number(first))
            && sheet.column(0).any(is_number)
}

fn highest_kind<'c>(cells: impl IntoIterator<Item = &'c &'c str>) -> Kind {
    cells.into_iter().map(|cell| Kind::of(cell)).max().unwrap_or(Kind::Figure)
}

fn has_words_of_a_top(sheet: &Sheet) -> bool {
    // `Graph Theory,Logic` is an edge.
    let is_one_phrase = sheet.table.delimiter.is_none() || sheet.headings.len() == 1;
    let names_lists = sheet.headings.len() == 1 && sheet.labels[0].is_of_neighbours();
    is_one_phrase && sheet.labels.iter().any(Label::is_a_title)
        || names_lists
        || header::has_usual_words(sheet)
}
