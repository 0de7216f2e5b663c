//! A path's answer is the number of each of its squares, from the start.

use std::iter;

use unicode_width::UnicodeWidthStr;

use crate::problems::Format;
use crate::scene::{Grid, Size, Square};

/// An answer in any format, given how to `draw` it for people.
pub(crate) fn format_answer(
    size: Size,
    answer: &[usize],
    format: Format,
    draw: impl FnOnce(&[Square]) -> String,
) -> String {
    let squares: Vec<Square> = answer.iter().map(|&number| size.square(number)).collect();
    match format {
        Format::Json => format!("[[{}]]", listed_squares(&squares, "],[")),
        Format::Line => listed_squares(&squares, " "),
        Format::Board | Format::Grid => draw(&squares),
    }
}

/// Each square as `row,col`, from 0 in any notation.
fn listed_squares(squares: &[Square], separator: &str) -> String {
    squares
        .iter()
        .map(|square| format!("{},{}", square.row, square.col))
        .collect::<Vec<_>>()
        .join(separator)
}

/// The board with `text(moves)` on each square of the path and a dot on the others, in columns.
pub(crate) fn table(size: Size, path: &[Square], text: impl Fn(usize) -> String) -> String {
    let texts: Vec<String> = (0..path.len()).map(text).collect();
    let width = texts.iter().map(|text| text.width()).max().unwrap_or(1);
    let mut cells = Grid::from_fn(size, |_| ".");
    for (&square, text) in path.iter().zip(&texts) {
        cells[square] = text;
    }
    let mut table = String::new();
    for square in size.squares() {
        let padding = width.saturating_sub(cells[square].width()) + usize::from(square.col > 0);
        table.extend((square.col == 0 && square.row > 0).then_some('\n'));
        table.extend(iter::repeat_n(' ', padding));
        table.push_str(cells[square]);
    }
    table
}
