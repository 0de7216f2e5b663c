//! Rows of cells that must make a rectangle.

use anyhow::Result;

use crate::input::{Source, fields, limits};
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
        let advice = if are_numbered(source, &rows[1..]) {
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

/// Whether the lines of these rows start with numbers that count up.
fn are_numbered<T>(source: &Source, rows: &[SymbolRow<T>]) -> bool {
    let texts =
        source.text.lines().skip(rows[0].0 - 1).filter(|text| text.contains(char::is_numeric));
    let number =
        |text| str::split(text, |symbol: char| !symbol.is_numeric()).find(|run| !run.is_empty());
    let numbers = Vec::from_iter(texts.take(rows.len().min(3)).filter_map(number));
    numbers.len() > 1 && fields::counts_up(&numbers)
}
