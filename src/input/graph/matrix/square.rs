//! The places where a matrix could stand among the rows, and what speaks for each.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Row;
use super::entries::{Diagonal, Entries, are_distinct};
use super::names::{Names, Naming, is_letter};
use crate::input::fields::counts_up;
use crate::input::graph::cell::{is_entry, means_none};
use crate::input::graph::table::MOST_TITLES;

/// The titles and the names, and an empty row after each.
pub(super) const LOWEST_TOP: usize = 2 * (MOST_TITLES + 1);
/// In a spreadsheet, the names or the entries may begin in column B or C.
const WIDEST_MARGIN: usize = 3;

pub(super) struct Square<'r> {
    pub entries: Entries<'r>,
    /// The nearest filled row above, whether it names the vertices or not.
    pub heading: Option<&'r Row<'r>>,
    pub names: Names<'r>,
    pub diagonal: Diagonal,
    pub is_symmetric: bool,
    /// The first cell that is no entry, with its line.
    pub slip: Option<(usize, &'r str)>,
}

/// Those that hold all that is filled below the titles, from the least likely to the most.
pub(super) fn squares<'r>(rows: &'r [Row<'r>]) -> Vec<Square<'r>> {
    let mut squares = Vec::new();
    let bottom = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
    for top in 0..bottom.min(LOWEST_TOP + 1) {
        let above = Vec::from_iter(rows[..top].iter().filter(|row| !row.is_empty()));
        let right = rows[top..].iter().map(Row::width).max().unwrap_or(0);
        for left in 0..=right.min(WIDEST_MARGIN) {
            // The empty rows at the end may be vertices, as many as the line above names or counts.
            let least = (bottom - top).max(right - left);
            let words = Vec::from_iter(above.last().into_iter().flat_map(|row| row.filled()));
            let count = words.first().and_then(|word| word.parse().ok()).unwrap_or(0);
            let sides = least..=rows.len() - top;
            for side in sides.filter(|side| [least, least + 1, words.len(), count].contains(side)) {
                let square = Square::new(Entries { rows: &rows[top..top + side], left }, &above);
                squares.extend(
                    square.filter(|square| !above.iter().any(|row| square.is_list_under(row))),
                );
            }
        }
    }
    squares.sort_by_key(|square| {
        let Square { names: Names { naming, .. }, diagonal, .. } = *square;
        let shape = (diagonal >= Diagonal::Empty, square.is_symmetric, diagonal);
        let side = square.entries.side();
        (naming == Naming::Sure, square.slip.is_none(), shape, naming, Reverse(side))
    });
    squares
}

impl<'r> Square<'r> {
    /// There is none unless it looks like a matrix in some way, and only names and titles stand round it.
    pub(super) fn new(entries: Entries<'r>, above: &[&'r Row<'r>]) -> Option<Self> {
        let heading = above.last().copied();
        let names = Names::find(entries, heading)?;
        let titles = &above[..above.len() - usize::from(names.above.is_some())];
        let fits = titles.len() <= MOST_TITLES
            && titles.iter().all(|row| is_title(row, entries, &names))
            && has_whole_rows(entries, &names);
        if !fits {
            return None;
        }
        let (diagonal, is_symmetric) = (entries.diagonal(), entries.is_symmetric());
        let has_shape = names.are_on_both_sides
            || diagonal > Diagonal::Mixed
            || is_symmetric
            || entries.is_binary();
        let is_bare_diagonal = diagonal != Diagonal::NoEdge
            && entries.side() > 1
            && entries.all().all(|(a, b, cell)| a == b || cell.is_empty());
        let mut slips = entries.all().filter(|(.., cell)| !is_entry(cell));
        let slip = slips.next().map(|(a, _, cell)| (entries.rows[a].line, cell));
        let is_beyond_doubt = names.corner == Some("") && names.naming == Naming::Sure;
        (is_beyond_doubt || has_shape && !is_bare_diagonal && slips.next().is_none())
            .then_some(Self { entries, heading, names, diagonal, is_symmetric, slip })
    }

    /// Whether that row is a header such as `from,to`. Vertices may have such names too, but then the matrix is plain to see.
    fn is_list_under(&self, row: &Row) -> bool {
        let width = self.entries.left + self.entries.side();
        let has_shape = || self.diagonal >= Diagonal::Empty || self.entries.is_binary();
        let is_too_regular = self.is_symmetric && self.entries.side() > 3;
        let has_other_heading = self.names.naming >= Naming::Given
            && self.heading.is_some_and(|heading| heading.line > row.line);
        // Between spaces, a header may have no word for the numbers of the rows.
        (width - 1..=width).contains(&row.width())
            && row.labels_ends()
            && !(has_other_heading || self.names.are_words_on_both_sides())
            && !(has_shape() && (is_too_regular || !self.could_be_list()))
    }

    /// Rather than a list.
    pub(super) fn is_matrix(&self) -> bool {
        let Self { entries, names, diagonal, is_symmetric, slip, .. } = self;
        let (side, naming) = (entries.side(), names.naming);
        let has_labels = names.are_on_both_sides && naming != Naming::Unlikely;
        if !self.could_be_list()
            && (side > 2 || has_labels && (slip.is_none() || names.corner == Some("")))
        {
            return true;
        }
        if slip.is_some() || names.beside.is_some() && naming == Naming::Unlikely {
            return false;
        }
        // Numbers above it would be a row of the list.
        let has_row_above = names.above.is_some() && naming < Naming::Given;
        let is_plain = entries.is_plain() && (!has_row_above || *is_symmetric);
        let is_regular = side > 2 && *is_symmetric && *diagonal > Diagonal::Mixed;
        let is_one_way =
            side > 3 && *diagonal == Diagonal::NoEdge || has_labels && *diagonal >= Diagonal::Empty;
        let is_full_between_words =
            side > 2 && names.are_words_on_both_sides() && entries.is_full();
        is_plain || entries.has_edges() && (is_regular || is_one_way || is_full_between_words)
    }

    /// Whether its rows, with their labels, could as well be edges, or vertices with their neighbours.
    pub(super) fn could_be_list(&self) -> bool {
        // Each row as a list has it, without the empty columns before the entries.
        let rows = self.entries.rows.iter().filter(|row| !row.is_empty()).map(|row| {
            let (margin, rest) = row.cells.split_at(self.entries.left.min(row.cells.len()));
            Vec::from_iter(margin.iter().filter(|cell| !cell.is_empty()).chain(rest).copied())
        });
        let is_numbered = counts_up(&Vec::from_iter(rows.clone().map(|cells| cells[0])));
        let heading = HashSet::<&str>::from_iter(
            self.heading.iter().flat_map(|row| row.filled()).map(|word| word.trim_end_matches(':')),
        );
        let is_name = |cell: &&&str| {
            cell.trim_start_matches('-').starts_with(char::is_numeric)
                || !is_entry(cell)
                || is_letter(cell) && (self.slip.is_some() || heading.contains(**cell))
        };
        let could_be_in_list = |cells: Vec<&str>| {
            let (names, rest) = cells.split_at(cells.iter().take_while(is_name).count());
            let has_no_loop = match names {
                // A weight, or the number of the row, may be the same as an end.
                [a, b, c] => a != b || is_numbered && b != c,
                _ => !names.is_empty() && are_distinct(names),
            };
            has_no_loop && rest.iter().all(|cell| means_none(cell))
        };
        // Nobody starts a list with a number that stands alone.
        let is_alone = |cells: Vec<&str>| cells[1..].iter().all(|cell| cell.is_empty());
        let starts_well = self.names.beside.is_some() || !rows.clone().next().is_none_or(is_alone);
        starts_well && self.names.corner != Some("") && rows.clone().all(could_be_in_list)
    }
}

/// Between its names, a spreadsheet may leave out the empty cells that end a row, and a triangle ends at the diagonal.
fn has_whole_rows(entries: Entries, names: &Names) -> bool {
    let (Entries { rows, left }, side) = (entries, entries.side());
    let has_columns = names.corner == Some("") || rows.iter().any(|row| row.cells.contains(&""));
    let is_triangle = entries.diagonal() == Diagonal::NoEdge
        && (left + 1..).zip(rows).all(|(width, row)| row.cells.len() == width);
    rows.iter().all(|row| row.cells.len() >= left + side)
        || names.are_on_both_sides && (has_columns || is_triangle)
}

/// Words, or a count or two. Above two rows, several words with no colon after them are rather an edge.
fn is_title(row: &Row, entries: Entries, names: &Names) -> bool {
    let (words, side) = (Vec::from_iter(row.filled()), entries.side());
    let is_count = row.cells.len() < side
        || side > 2 && entries.is_full()
        || words[0].parse() == Ok(side) && row.width() <= entries.left + words.len();
    (is_count && words.len() < 3 || words.iter().any(|word| !is_entry(word)))
        && (side > 2
            || names.are_on_both_sides
            || words.len() == 1
            || words[words.len() - 1].ends_with(':'))
}
