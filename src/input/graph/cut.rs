//! Where the rows of a sheet are cut into cells.

use std::collections::HashSet;

use super::EdgeTable;
use super::cell::is_number;
use super::table::MOST_TITLES;
use crate::input::source::NumberedLine;

pub(super) const LONG_DASHES: [char; 2] = ['–', '—'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    /// `a,,7`: an empty cell keeps the next in its column.
    Cells,
    /// Empty cells only indent a row or line it up.
    Fields,
    /// `a-b`
    AtDash,
    /// `a-b 7`
    AtDashBeforeWeight,
    /// `a – b`, as a word processor writes `a - b`.
    AtLongDash,
}

impl Cut {
    pub(super) fn of(
        table: &EdgeTable,
        header: Option<NumberedLine>,
        sample: &[NumberedLine],
    ) -> Self {
        let mut rows = header.iter().chain(sample).map(|line| table.cells(line.text));
        let top = rows.next().unwrap_or_default();
        let is_even = !top.iter().skip(usize::from(header.is_some())).any(|cell| cell.is_empty())
            && rows.all(|row| row.len() <= top.len() || !row.contains(&""));
        let fields = || table.rows(sample).map(|(_, row)| row);
        let dashed = fields().filter(|row| matches!(row[..], [pair] if pair.contains('-'))).count();
        // In `CS-101 CS-102`, the dashes are part of the names.
        let mut all = header.iter().chain(sample).map(|line| table.fields(line.text));
        let are_pairs = dashed > fields().filter(|row| row.len() > 1).count()
            && !all.any(|row| row.len() > 1 && row.iter().all(|name| name.contains('-')));
        match table.delimiter {
            Some('\t') if header.is_some() && is_even => Self::Cells,
            Some(',' | ';' | '|') if header.is_some() || is_even => Self::Cells,
            None if has_long_dashes(table, sample) => Self::AtLongDash,
            None if are_pairs => Self::AtDash,
            None if has_weighted_dashes(table, sample) => Self::AtDashBeforeWeight,
            _ => Self::Fields,
        }
    }

    pub(super) fn apply<'a>(self, table: &EdgeTable, text: &'a str) -> Vec<&'a str> {
        match self {
            Self::Cells => table.cells(text),
            Self::Fields => table.fields(text),
            Self::AtLongDash => {
                let row = table.fields(text);
                round_long_dash(&row).map_or(row, Vec::from)
            }
            Self::AtDash | Self::AtDashBeforeWeight => {
                let row = table.fields(text);
                round_dash(&row)
                    .filter(|_| row.len() == 1 || self == Self::AtDashBeforeWeight)
                    .map_or(row, Vec::from)
            }
        }
    }
}

/// Before a number, `a-b` may be one name. It is two if some half stands on both sides.
fn has_weighted_dashes(table: &EdgeTable, sample: &[NumberedLine]) -> bool {
    let edges: Option<Vec<_>> = table.rows(sample).map(|(_, row)| round_dash(&row)).collect();
    let edges = edges.unwrap_or_default();
    let starts = HashSet::<&str>::from_iter(edges.iter().map(|[a, _]| *a));
    edges.iter().any(|[a, b]| a != b && starts.contains(b))
}

fn round_dash<'a>(row: &[&'a str]) -> Option<[&'a str; 2]> {
    let (pair, weights) = row.split_first()?;
    let (a, b) = pair.split_once('-')?;
    (!a.is_empty() && !b.contains('-') && weights.iter().all(|weight| is_number(weight)))
        .then_some([a, b])
}

/// Each row has one between two words. So has any line above with such a dash, lest it be taken for a title.
fn has_long_dashes(table: &EdgeTable, sample: &[NumberedLine]) -> bool {
    let above = table.lines.iter().take(MOST_TITLES).filter(|line| line.text.contains(LONG_DASHES));
    sample.iter().chain(above).all(|line| round_long_dash(&table.fields(line.text)).is_some())
}

fn round_long_dash<'a>(row: &[&'a str]) -> Option<[&'a str; 2]> {
    let &[a, dash, b] = row else { return None };
    (dash.strip_prefix(LONG_DASHES) == Some("")).then_some([a, b])
}
