//! Rows of cells that must make a rectangle.

use anyhow::Result;

use super::line::count_columns;
use crate::input::{Source, limits};
use crate::scene::{Grid, Size};
use crate::text::counted;

/// The cells of a row, after the number of its line.
pub(in crate::input) type SymbolRow<T = char> = (usize, Vec<T>);

pub(in crate::input) fn rectangle<T: Copy>(
    source: &Source,
    rows: &[SymbolRow<T>],
) -> Result<Grid<T>> {
    let size = Size::new(rows.len(), rows.first().map_or(0, |(_, row)| row.len()));
    limits::check_grid(source, size)?;
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != size.cols) {
        // The line that numbers the columns has no number of its own, and reaches at least 2.
        let top = source.text.lines().nth(rows[0].0 - 1).unwrap_or("");
        let may_be_numbered = count_columns(top).is_some()
            || source.text.contains('2')
                && rows[1..].iter().all(|(_, row)| row.len() == size.cols + 1);
        let advice = if may_be_numbered {
            "; if the rows and columns are numbered, delete the numbers"
        } else {
            ""
        };
        let cause = format!(
            "found a row of {}, expected {} as in the first row{advice}",
            counted(row.len() as u64, "cell"),
            size.cols
        );
        return Err(source.error_at(*line, cause));
    }
    Ok(Grid::from_fn(size, |square| rows[square.row].1[square.col]))
}
