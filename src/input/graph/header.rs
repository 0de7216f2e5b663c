//! Whether the line above a sheet labels its columns.

use std::collections::HashSet;

use super::cell::{Kind, is_figure};
use super::columns;
use super::labels::Label;
use super::sheet::Sheet;

/// Whether the line could be nothing but a header.
pub(super) fn is_sure(sheet: &Sheet) -> bool {
    let [a, b] = [&sheet.labels[0], &sheet.labels[1]];
    let has_columns = sheet.table.delimiter.is_some() || is_as_wide_as_its_rows(sheet);
    // Nothing but a header leaves the corner empty above the numbers of the rows.
    let has_corner = matches!(sheet.headings[..], ["", _, _, ..])
        && !sheet.headings[1..].contains(&"")
        && sheet.has_figures(0);
    a.is_opposite_of(b)
        || are_twins(sheet) && a.may_be_of_vertices() && !sheet.sample.is_empty()
        || has_columns
            && (has_corner || columns::has_later_ends(sheet))
            && !sheet.has_a_name_of(sheet)
}

/// Its words are often labels, but vertices may have them too.
pub(super) fn has_usual_words(sheet: &Sheet) -> bool {
    let [a, b] = [&sheet.labels[0], &sheet.labels[1]];
    a.first_word() != b.first_word() && a.may_be_of_vertices() && b.may_be_of_vertices()
        || are_twins(sheet)
        || heads_neighbours(sheet)
}

/// One sign of labels is enough above rows that share their names, as an edge apart from all those is rare.
pub(super) fn has_a_sign_of_labels(sheet: &Sheet) -> bool {
    let [a, b] = [&sheet.labels[0], &sheet.labels[1]];
    let names = HashSet::<&str>::from_iter(sheet.column(0).chain(sheet.column(1)));
    let case =
        |name: &str| (name.starts_with(char::is_uppercase), name.contains(char::is_lowercase));
    let is_in_other_case = |heading: &&str| {
        // `UK` is rather a name.
        (Kind::of(heading) == Kind::Word || heading.starts_with(char::is_lowercase))
            && names.iter().all(|name| case(name) != case(heading) && Kind::of(name) == Kind::Word)
    };
    fits(sheet)
        && sheet.sample.len() > 1
        && names.len() <= sheet.sample.len() + 1
        && (a.is_a_usual_noun()
            || b.is_a_usual_noun()
            || sheet.headings.iter().all(is_in_other_case))
}

/// Whether a line that is no row could be a header rather than a title.
pub(super) fn fits(sheet: &Sheet) -> bool {
    sheet.headings.len() > 1
        && (is_as_wide_as_its_rows(sheet) || heads_neighbours(sheet))
        && !sheet.headings.iter().any(|heading| is_figure(heading))
}

/// As `km` does in `a,b,km`.
pub(super) fn labels_figures(sheet: &Sheet) -> bool {
    sheet.headings.len() > 2
        && sheet.headings.iter().all(|heading| Kind::of(heading) > Kind::Figure)
        && (0..sheet.headings.len()).any(|at| sheet.has_figures(at))
}

pub(super) fn is_u_and_v(sheet: &Sheet) -> bool {
    matches!(sheet.headings[..], ["u", "v", ..] | ["U", "V", ..])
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
