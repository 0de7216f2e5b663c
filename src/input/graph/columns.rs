//! Which two columns of a sheet hold the graph.
//!
//! The labels are asked first, and then the cells: two columns of vertices have names in common.

use std::cmp::Reverse;

use anyhow::Result;

use super::cell::is_number;
use super::sheet::Sheet;
use crate::input::{Source, fields};
use crate::text::quoted;

/// The column of a vertex, and that of the other end of its edge or of its neighbours.
pub(super) type Columns = [usize; 2];

pub(super) const FRONT: Columns = [0, 1];

pub(super) fn choose(sheet: &Sheet) -> Columns {
    let front = front(sheet);
    Some(front)
        .filter(|&front| are_labelled_ends(sheet, front))
        .or_else(|| with_lists(sheet))
        .or_else(|| labelled_ends(sheet))
        .or_else(|| with_common_words(sheet))
        .unwrap_or(front)
}

/// The first two, after any that numbers or dates the rows.
pub(super) fn front(sheet: &Sheet) -> Columns {
    // Under "id" there may be vertices too, but then so are there beside them.
    let is_vertex = || {
        sheet.labels[0].first_word() == "id"
            && (sheet.has_figures(1) || sheet.has_figures(2))
            && !are_labelled_ends(sheet, [1, 2])
    };
    let is_numbered = sheet.headings.len() > 2
        && sheet.labels[0].is_of_row_numbers()
        && (sheet.has_a_row_each(0) || sheet.headings[0].is_empty())
        && !is_vertex();
    let is_dated =
        sheet.headings.len() > 2 && sheet.labels[0].is_of_times() && sheet.has_figures(0);
    if is_numbered || is_dated { [1, 2] } else { FRONT }
}

fn pairs(sheet: &Sheet) -> impl Iterator<Item = Columns> {
    let width = sheet.labels.len();
    (0..width).flat_map(move |a| (a + 1..width).map(move |b| [a, b]))
}

/// As "source" and "target" are, or "Team A" and "Team B".
pub(super) fn are_labelled_ends(sheet: &Sheet, ends: Columns) -> bool {
    let [a, b] = ends.map(|at| &sheet.labels[at]);
    let are_opposite = a.is_opposite_of(b) && !a.is_of_times();
    are_opposite || a.is_bordered_by(b) || a.twin_stem(b).is_some() && !a.is_of_neighbours()
}

/// Such labels further on, but not a title's "from Leeds" and "to York", nor "score1" and "score2".
fn labelled_ends(sheet: &Sheet) -> Option<Columns> {
    let front = front(sheet);
    let are_vertices = |&ends: &Columns| {
        let [a, b] = ends.map(|at| &sheet.labels[at]);
        // In `person,friend,from,to`, the last two may say when the edge at the front holds.
        let are_times = || {
            ends[0] > front[1]
                && a.subject().is_empty()
                && sheet.has_figures(ends[0])
                && (sheet.column(ends[0]).all(is_time) || have_common_words(sheet, front))
        };
        match a.twin_stem(b) {
            Some(stem) => {
                let is_numbered = ends == front
                    || stem.len() > 2 && sheet.has_figures(0) && !sheet.has_figures(1);
                ends == [1, 2] && is_numbered || stem == "node" || stem == "vertex"
            }
            None => a.is_bordered_by(b) || a.subject() == b.subject() && !are_times(),
        }
    };
    let labelled = pairs(sheet).filter(|&ends| are_labelled_ends(sheet, ends));
    // "source" wins over "source_type".
    labelled.filter(are_vertices).min_by_key(|&[a, _]| !sheet.labels[a].subject().is_empty())
}

/// Whether the labels put the ends elsewhere than at the very front.
pub(super) fn has_later_ends(sheet: &Sheet) -> bool {
    labelled_ends(sheet).is_some_and(|ends| ends != FRONT)
}

fn is_time(cell: &str) -> bool {
    cell.parse().is_ok_and(|year: u16| (1900..2100).contains(&year))
        || cell.contains(':')
        || fields::is_date(cell)
}

/// A column that is labelled as neighbours, or lists several in one cell, and the column that
/// names the most of them: there may be a number, a code and a name.
fn with_lists(sheet: &Sheet) -> Option<Columns> {
    let holds_lists = |&[names, lists]: &Columns| {
        // Two full columns at the front are edges, whichever is called the neighbours.
        let are_edges = [names, lists] == [1, 0] && sheet.column(0).count() == sheet.sample.len();
        // In `u,v,conflicts` they are counted, and in `id,name,neighbours` numbered.
        let are_weights = lists > 1
            && sheet.column(lists).all(is_number)
            && (sheet.has_figures(1) || !sheet.has_a_row_each(names));
        sheet.is_of_neighbours(lists) && !are_weights && !are_edges
            || are_packed(sheet, [names, lists])
    };
    let backwards = (1..sheet.labels.len()).map(|names| [names, 0]);
    let all = pairs(sheet).chain(backwards).filter(holds_lists);
    let counted = all.map(|columns| (sheet.mentions(columns).sum::<usize>(), Reverse(columns)));
    counted.max().filter(|&(count, _)| count > 0).map(|(_, Reverse(columns))| columns)
}

/// Whether the neighbours of the column `lists` go on in the column `at`. Several may be labelled
/// alike, and the last label may stand for all the cells to its right.
pub(super) fn goes_on(sheet: &Sheet, lists: usize, at: usize) -> bool {
    let labelled = at.min(sheet.headings.len().clamp(1, sheet.labels.len()) - 1);
    let [label, first] = [labelled, lists].map(|at| &sheet.labels[at]);
    let are_weights = sheet.has_figures(at) && !sheet.has_figures(lists);
    at == lists
        || label.is_of_neighbours() && label.first_word() == first.first_word() && !are_weights
}

/// Whether a cell of the second column lists several vertices of the first.
pub(super) fn are_packed(sheet: &Sheet, columns: Columns) -> bool {
    let marks = match (columns == FRONT, sheet.has_a_row_each(columns[0])) {
        // Among edges, a name may hold other names, and so may a remark further on.
        (true, false) => ";|,",
        (false, false) => "",
        // `1,5` may be a fraction, and `1/2/2024` a date.
        (false, true) if sheet.has_figures(columns[1]) => ";| ",
        (_, true) => ";|,/ ",
    };
    sheet.column(columns[1]).any(|cell| cell.contains(|symbol| marks.contains(symbol)))
        && sheet.mentions(columns).any(|count| count > 1)
}

/// Where a date, a length or the edge's own name is at the front, the ends are the first columns
/// that share a name.
fn with_common_words(sheet: &Sheet) -> Option<Columns> {
    let front = front(sheet);
    let are_numbered_ends =
        sheet.header.is_none() && front.iter().all(|&at| sheet.column(at).all(is_number));
    let has_figures = !are_numbered_ends && front.iter().any(|&at| sheet.has_figures(at));
    let may_be_ends =
        |&[a, b]: &Columns| has_figures || sheet.header.is_some() && b == a + 1 && a <= front[1];
    pairs(sheet).filter(may_be_ends).find(|&ends| have_common_words(sheet, ends))
}

/// Numbers are common to any two columns by chance.
fn have_common_words(sheet: &Sheet, columns: Columns) -> bool {
    !sheet.has_figures(columns[0]) && sheet.mentions(columns).any(|count| count > 0)
}

/// A column of neighbours is not to be passed over only because it spells the vertices otherwise.
pub(super) fn refuse_unknown_neighbours(
    source: &Source,
    sheet: &Sheet,
    chosen: Columns,
) -> Result<()> {
    let has_names = |at: usize| !sheet.has_figures(at) && sheet.column(at).next().is_some();
    let mut later = chosen[1] + 1..sheet.labels.len();
    if let Some(header) = sheet.header
        && !are_labelled_ends(sheet, chosen)
        && let Some(lists) = later.find(|&at| sheet.is_of_neighbours(at) && has_names(at))
        && sheet.sample.len() > 1
        && sheet.sample.len() == sheet.rows().count()
        && sheet.has_a_row_each(chosen[0])
        && sheet.mentions(chosen).all(|count| count == 0)
    {
        let cause = format!(
            "no name under {} is in a column before it; spell each vertex one way, and part neighbours with semicolons",
            quoted(sheet.headings[lists])
        );
        return Err(source.error_at(header.number, cause));
    }
    Ok(())
}
