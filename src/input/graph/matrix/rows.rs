//! The lines of a file as rows of cells, each in its column.

use crate::input::graph::labels::Label;
use crate::input::graph::table::{self, EdgeTable};
use crate::input::{Source, fields};

pub(in crate::input::graph) struct Row<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    /// Empty beyond the end of the row.
    pub(super) fn cell(&self, column: usize) -> &'a str {
        self.cells.get(column).unwrap_or(&"")
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    /// Whether it could be a header such as `from,to`.
    pub(super) fn labels_ends(&self) -> bool {
        let labels = Vec::from_iter(self.filled().map(Label::new));
        labels.windows(2).any(|pair| pair[0].is_opposite_of(&pair[1]))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    /// The number of cells up to the last that is filled.
    pub(super) fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

/// The table has dropped the rows of nothing but marks, and the empty cells that end a row. These keep them.
pub(super) fn rows<'a>(
    source: &'a Source,
    table: &EdgeTable,
) -> impl Iterator<Item = Row<'a>> + Clone {
    let pads =
        |mark: &char| source.lines().take(3).all(|line| line.text.matches(*mark).count() > 1);
    let delimiter = table.delimiter.or_else(|| [',', ';', '\t'].into_iter().find(pads));
    let is_bits = |text: &str| text.trim().bytes().all(|byte| b"01".contains(&byte));
    let mut last = table.lines.iter().rev().take(2);
    let is_packed = last.all(|line| line.text.trim().len() > 1 && is_bits(line.text));
    let lines = table::data_lines(source, move |_| delimiter == Some(';'));
    lines.filter(|line| !line.text.trim_matches(' ').is_empty()).map(move |line| {
        let text = line.text;
        let text = match fields::unpunctuated(text) {
            bare if bare.ends_with(')') => bare,
            _ => text.trim_end_matches(|mark| ",; ".contains(mark) && Some(mark) != delimiter),
        };
        let cells = match table::cells(text, delimiter) {
            cells if is_packed && cells.len() == 1 && is_bits(cells[0]) => {
                cells[0].split_inclusive(|_| true).collect()
            }
            // One bar may part the names from the entries.
            cells if delimiter == Some('|') && cells.len() == 2 => {
                cells[..1].iter().copied().chain(cells[1].split_whitespace()).collect()
            }
            cells => cells,
        };
        Row { line: line.number, cells }
    })
}

/// A row of empty cells or dashes is a vertex only where the diagonal has them, and then the other rows do too.
pub(super) fn drop_spacers(rows: &mut Vec<Row>) {
    let is_blank = |cell: &&str| matches!(*cell, "" | "-");
    let is_spacer = |row: &Row| row.cells.iter().all(is_blank);
    if rows.iter().rfind(|row| !is_spacer(row)).is_some_and(|row| !row.cells.iter().any(is_blank)) {
        rows.retain(|row| !is_spacer(row));
    }
}

/// Empty if the rows have no empty cells, since they would be the same.
pub(super) fn without_gaps<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    if !rows.iter().any(|row| row.cells.contains(&"")) {
        return Vec::new();
    }
    let filled = rows.iter().filter(|row| !row.is_empty());
    filled.map(|row| Row { line: row.line, cells: row.filled().collect() }).collect()
}
