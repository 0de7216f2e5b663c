//! A queens answer is the column in each row.

use crate::player::Answer;
use crate::problems::Format;
use crate::scene::Square;

/// The column of a row without a queen, which only a faulty solver records.
const EMPTY: usize = usize::MAX;

pub(crate) fn of(n: usize, queens: &[Square]) -> Answer {
    let mut cols = vec![EMPTY; n];
    for queen in queens {
        cols[queen.row] = queen.col;
    }
    cols
}

pub(crate) fn format_answer(cols: &[usize], format: Format) -> String {
    let rows = |queen, empty, between| rows(cols, queen, empty, between);
    match format {
        Format::Board => rows("Q", ".", "\n"),
        Format::Json => format!(r#"["{}"]"#, rows("Q", ".", r#"",""#)),
        Format::Line => {
            let column = |&col: &usize| {
                if col == EMPTY { "-1".into() } else { col.to_string() }
            };
            cols.iter().map(column).collect::<Vec<_>>().join(" ")
        }
        Format::Grid => {
            format!("{}\n|{}", vec!["_"; cols.len()].join(" "), rows("X|", "0|", "\n|"))
        }
    }
}

/// Every square of the board, with `between` from one row to the next.
fn rows(cols: &[usize], queen: &str, empty: &str, between: &str) -> String {
    let blank = empty.repeat(cols.len());
    let mut text = String::with_capacity(cols.len() * (blank.len() + between.len()));
    for (row, &col) in cols.iter().enumerate() {
        if row > 0 {
            text += between;
        }
        if col == EMPTY {
            text += &blank;
        } else {
            let (left, rest) = blank.split_at(col * empty.len());
            text.extend([left, queen, &rest[empty.len()..]]);
        }
    }
    text
}

/// The least of a board's eight rotations and reflections.
pub(crate) fn representative(cols: &[usize]) -> Answer {
    let last = cols.len().saturating_sub(1);
    let image = |symmetry: u8| {
        let queens =
            cols.iter().enumerate().filter(|&(_, &col)| col != EMPTY).map(|(row, &col)| {
                let (row, col) = if symmetry & 1 == 0 { (row, col) } else { (col, row) };
                let flip = |line, bit: u8| {
                    if symmetry & bit == 0 { line } else { last - line }
                };
                Square::new(flip(row, 2), flip(col, 4))
            });
        of(cols.len(), &queens.collect::<Vec<_>>())
    };
    (0..8).map(image).min().unwrap_or_default()
}
