//! A sudoku answer is its cells in reading order, with digits from 1 and 0 for a blank.

use super::shape::Shape;
use crate::problems::Format;

/// `1` to `9`, then `A` for 10 and so on. A blank is a dot.
pub(crate) fn symbol(digit: usize) -> char {
    let symbol = char::from_digit(digit as u32, 36).filter(|_| digit > 0);
    symbol.map_or('.', |symbol| symbol.to_ascii_uppercase())
}

pub(super) fn format_answer(cells: &[usize], shape: Shape, format: Format) -> String {
    let rows = cells.chunks(shape.side());
    match format {
        Format::Line => cells.iter().map(|&digit| symbol(digit)).collect(),
        Format::Json => serde_json::Value::from_iter(rows).to_string(),
        Format::Board | Format::Grid => {
            let spaced = |digits: &[usize]| {
                Vec::from_iter(digits.iter().map(|&digit| symbol(digit).to_string())).join(" ")
            };
            let lines =
                Vec::from_iter(rows.map(|row| {
                    Vec::from_iter(row.chunks(shape.boxes.cols).map(spaced)).join(" | ")
                }));
            let rule = vec!["-".repeat(2 * shape.boxes.cols - 1); shape.boxes.rows].join("-+-");
            Vec::from_iter(lines.chunks(shape.boxes.rows).map(|band| band.join("\n")))
                .join(&format!("\n{rule}\n"))
        }
    }
}
