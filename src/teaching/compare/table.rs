//! Rows and columns of figures, for the screen and for standard output alike.

use std::ops::RangeInclusive;

/// The first row is the header.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table(pub(crate) Vec<Vec<Entry>>);

/// All of it is ASCII, but for the blocks of a bar.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    /// Set to the left.
    Label(String),
    /// Set to the right.
    Figure(String),
    /// A bar of this length, from 0 to 1.
    Bar(f64),
}

const GAP: &str = "  ";
const BAR_WIDTHS: RangeInclusive<usize> = 8..=60;

impl Table {
    /// Lines up the columns. The bars share whatever is left of `width`.
    pub(crate) fn lines(&self, width: usize, ascii: bool) -> Vec<String> {
        let (widths, full_bar) = self.widths(width);
        let line = |row: &Vec<Entry>| {
            let entries = row.iter().zip(&widths).map(|(entry, &width)| match entry {
                Entry::Label(text) => format!("{text:<width$}"),
                Entry::Figure(text) => format!("{text:>width$}"),
                Entry::Bar(length) => format!("{:<width$}", bar(*length, full_bar, ascii)),
            });
            entries.collect::<Vec<_>>().join(GAP).trim_end().to_owned()
        };
        self.0.iter().map(line).collect()
    }

    /// The width of each column, and of a full bar. Bars are compared, so they have one scale.
    fn widths(&self, room: usize) -> (Vec<usize>, usize) {
        let columns = self.0.first().map_or(0, Vec::len);
        let widths = |full_bar: usize| {
            let mut widths = vec![0; columns];
            for (column, entry) in self.0.iter().flat_map(|row| row.iter().enumerate()) {
                widths[column] = widths[column].max(match entry {
                    Entry::Label(text) | Entry::Figure(text) => text.len(),
                    Entry::Bar(_) => full_bar,
                });
            }
            widths
        };
        let gaps = GAP.len() * columns.saturating_sub(1);
        let fits = |&full_bar: &usize| widths(full_bar).iter().sum::<usize>() + gaps <= room;
        let full_bar = BAR_WIDTHS.rev().find(fits).unwrap_or(*BAR_WIDTHS.start());
        (widths(full_bar), full_bar)
    }
}

/// A bar of this length, from 0 to 1, out of `width` cells. At half height, neighbours stay apart.
pub(crate) fn bar(length: f64, width: usize, ascii: bool) -> String {
    let halves = (length.clamp(0.0, 1.0) * (2 * width) as f64).ceil() as usize;
    if ascii {
        "#".repeat(halves.div_ceil(2))
    } else {
        "▄".repeat(halves / 2) + &"▖".repeat(halves % 2)
    }
}
