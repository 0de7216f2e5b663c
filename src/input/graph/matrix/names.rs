//! The names round a square of entries, and how sure it is that they are names.

use super::Row;
use super::entries::{Diagonal, Entries, are_distinct};
use crate::input::fields::counts_up;
use crate::input::graph::cell::{is_bit, is_entry, is_number};

/// Numbers round a square may be entries of a larger one: in a symmetric matrix, the first row and column are alike too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Naming {
    Unlikely,
    Absent,
    Likely,
    /// Words on one side, or a count.
    Given,
    /// The same names above and beside.
    Sure,
}

pub(super) struct Names<'r> {
    pub above: Option<Vec<&'r str>>,
    pub beside: Option<Vec<&'r str>>,
    pub are_on_both_sides: bool,
    /// Where the names on both sides meet.
    pub corner: Option<&'r str>,
    pub naming: Naming,
}

impl<'r> Names<'r> {
    /// There is no such square if what stands beside it can be no names.
    pub(super) fn find(entries: Entries<'r>, heading: Option<&Row<'r>>) -> Option<Self> {
        let beside = match margin(entries)? {
            column if column.is_empty() => None,
            column => Some(column),
        };
        let side = entries.side();
        let words = Vec::from_iter(heading.iter().flat_map(|row| row.filled()));
        let (before, last) = words.split_at(words.len().saturating_sub(side));
        // A corner may hold several words, as in "From / To", but not several numbers.
        let is_corner = before.len() < 2 || !before.iter().any(|word| is_entry(word));
        let lower = |name: &&str| name.to_lowercase();
        let is_aligned = heading.is_some_and(|row| row.width() == entries.left + side);
        // With a number before the names, a line that does not line up is a row of a list.
        let is_row =
            !is_aligned && before.last().is_some_and(|word| is_number(word.trim_end_matches(':')));
        let are_on_both_sides = is_corner
            && !is_row
            && beside
                .as_ref()
                .is_some_and(|names| names.iter().map(lower).eq(last.iter().map(lower)));
        let is_in_place = |row: &Row| {
            let width = row.width();
            [side, entries.left + side].contains(&width) && row.cells[width - side..width] == *last
        };
        // Beside it, the rows may only be numbered.
        let has_one_each = beside.as_deref().map_or(words.len() == side, counts_up);
        let are_above =
            are_on_both_sides || side > 2 && has_one_each && heading.is_some_and(is_in_place);
        let above = Some(last).filter(|names| are_above && could_be_names(names));
        if are_on_both_sides && above.is_none() {
            return None;
        }
        let corner =
            before.last().copied().or(is_aligned.then_some("")).filter(|_| are_on_both_sides);
        let naming = match (above, &beside) {
            (Some(names), _) if are_on_both_sides => {
                // After a word, names that do not line up may be neighbours.
                let most =
                    if is_aligned || before.is_empty() { Naming::Sure } else { Naming::Likely };
                of_labels(names, corner, entries)?.min(most)
            }
            (Some(names), None) if are_words(names) || counts_up(names) && side > 3 => {
                Naming::Given
            }
            (Some(names), _) if are_words(names) || counts_up(names) => Naming::Likely,
            (Some(_), _) => Naming::Unlikely,
            (None, Some(names)) if side < 3 || !are_distinct(names) => return None,
            // A word above numbers may be the corner of their labels.
            (None, Some(names)) if are_words(names) && names.iter().any(|name| is_number(name)) => {
                Naming::Likely
            }
            (None, Some(names)) if are_words(names) => Naming::Given,
            (None, Some(names)) => (counts_up(names) || entries.diagonal() == Diagonal::NoEdge)
                .then_some(Naming::Unlikely)?,
            (None, None) if words == [side.to_string()] => Naming::Given,
            (None, None) => Naming::Absent,
        };
        Some(Self { above: above.map(Vec::from), beside, are_on_both_sides, corner, naming })
    }

    pub(super) fn are_words_on_both_sides(&self) -> bool {
        self.are_on_both_sides && self.list().is_some_and(are_words)
    }

    pub(super) fn list(&self) -> Option<&[&'r str]> {
        self.above.as_deref().or(self.beside.as_deref())
    }
}

/// The cells to the left, if they are one whole column or none at all.
fn margin(entries: Entries<'_>) -> Option<Vec<&str>> {
    let column = |at| entries.rows.iter().map(move |row| row.cell(at).trim_end_matches(':'));
    let mut filled = (0..entries.left).filter(|&at| column(at).any(|cell| !cell.is_empty()));
    let Some(at) = filled.next() else { return Some(Vec::new()) };
    // Empty columns after it could be entries, if any entries are empty.
    let is_next_to_it = at + 1 == entries.left || entries.is_full();
    let is_whole = entries.side() > 1 && !column(at).any(str::is_empty);
    (filled.next().is_none() && is_whole && is_next_to_it).then(|| column(at).collect())
}

/// Labels that are no words must stand out from the entries.
fn of_labels(names: &[&str], corner: Option<&str>, entries: Entries) -> Option<Naming> {
    // Among vertices called x and y, these are rather neighbours than marks.
    let is_used_letter = |name: &&str| {
        is_letter(name) && is_entry(name) && entries.all().any(|(.., cell)| cell == *name)
    };
    if corner != Some("") && names.len() > 2 && names.iter().any(is_used_letter) {
        return Some(Naming::Unlikely);
    }
    let corner = corner.map(|corner| corner.trim_end_matches(':'));
    let Some(corner) = corner.filter(|corner| is_entry(corner) && !are_words(names)) else {
        return Some(Naming::Sure);
    };
    if names.iter().all(|name| is_letter(name))
        || corner.is_empty() && entries.diagonal() == Diagonal::NoEdge
    {
        return Some(Naming::Sure);
    }
    let weight = |cell: &str| cell.parse::<f64>().ok().filter(|weight| weight.is_finite());
    let heaviest = entries.all().filter_map(|(.., cell)| weight(cell)).fold(0.0, f64::max);
    let has_no_weights = heaviest <= 1.0 && entries.has_edges();
    let is_off_diagonal = corner != entries.at(0, 0);
    // Two names show such signs by chance.
    let has_many = names.len() > 2;
    let signs = [counts_up(names), has_no_weights, is_off_diagonal];
    let signs = if has_many { signs.into_iter().filter(|&sign| sign).count() } else { 0 };
    if weight(corner).is_some() {
        // A program may leave 0 in the corner, but far more often it starts a table of distances.
        let are_heavier = has_many && names.iter().all(|name| weight(name) > Some(heaviest));
        return (signs > 0 || are_heavier).then_some(Naming::Unlikely);
    }
    Some(match signs {
        0 if !corner.is_empty() || names.iter().any(|name| is_bit(name)) => Naming::Unlikely,
        0 | 1 => Naming::Likely,
        _ => Naming::Sure,
    })
}

/// Words may repeat by a slip, which is then named. A row of entries repeats as a rule, or has marks.
fn could_be_names(names: &[&str]) -> bool {
    let is_name = |name: &&str| name.starts_with(char::is_numeric) || is_letter(name);
    are_words(names) || are_distinct(names) && names.iter().all(is_name)
}

fn are_words(names: &[&str]) -> bool {
    names.iter().any(|name| !is_entry(name))
}

/// `x`, `y` and `n` are entries too.
pub(super) fn is_letter(name: &str) -> bool {
    name.len() == 1 && name.starts_with(char::is_alphabetic)
}
