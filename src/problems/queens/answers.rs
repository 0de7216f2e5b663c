//! A queens answer is the column in each row.

use crate::player::Answer;
use crate::problems::Format;
use crate::scene::Square;

/// The column of a row without a queen, which only a faulty solver records.
const EMPTY: usize = usize::MAX;

pub(super) fn of(n: usize, queens: &[Square]) -> Answer {
    let mut cols = vec![EMPTY; n];
    for queen in queens {
        cols[queen.row] = queen.col;
    }
    cols
}

pub(super) fn spell(cols: &[usize], format: Format) -> String {
    let rows = |queen: &'static str, empty: &'static str| {
        let row = move |&at: &usize| {
            (0..cols.len())
                .map(|col| if col == at { queen } else { empty })
                .collect()
        };
        cols.iter().map(row).collect::<Vec<String>>()
    };
    match format {
        Format::Board => rows("Q", ".").join("\n"),
        Format::Json => serde_json::Value::from(rows("Q", ".")).to_string(),
        Format::Line => {
            let column = |&col: &usize| {
                if col == EMPTY {
                    "-1".into()
                } else {
                    col.to_string()
                }
            };
            cols.iter().map(column).collect::<Vec<_>>().join(" ")
        }
        Format::Grid => format!(
            "{}\n|{}",
            vec!["_"; cols.len()].join(" "),
            rows("X|", "0|").join("\n|")
        ),
    }
}

/// The least of a board's eight rotations and reflections.
pub(super) fn representative(cols: &[usize]) -> Answer {
    let last = cols.len().saturating_sub(1);
    let image = |symmetry: u8| {
        let queens = cols
            .iter()
            .enumerate()
            .filter(|&(_, &col)| col != EMPTY)
            .map(|(row, &col)| {
                let (row, col) = if symmetry & 1 == 0 {
                    (row, col)
                } else {
                    (col, row)
                };
                let flip = |line, bit: u8| {
                    if symmetry & bit == 0 {
                        line
                    } else {
                        last - line
                    }
                };
                Square::new(flip(row, 2), flip(col, 4))
            });
        of(cols.len(), &queens.collect::<Vec<_>>())
    };
    (0..8).map(image).min().unwrap_or_default()
}
