//! Squares, as the reader writes them. Here a square is its row and its column, from 0.

use std::fmt;
use std::str::FromStr;

use super::{Notation, capitalised, lettered};

/// A notation, on one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Coordinates {
    pub(crate) notation: Notation,
    /// The rows of a chessboard. Other boards have no square called a1.
    pub(crate) ranks: Option<usize>,
}

/// A square in an argument. Which it is depends on the notation and the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TypedSquare {
    /// `2,3`
    Numbers([usize; 2]),
    /// `d6`. The file counts from 0.
    Chess { file: usize, rank: usize },
}

impl Coordinates {
    pub(crate) fn on_grid(notation: Notation) -> Self {
        Self { notation, ranks: None }
    }

    pub(crate) fn on_chessboard(notation: Notation, ranks: usize) -> Self {
        Self { notation, ranks: Some(ranks) }
    }

    fn chess_ranks(self) -> Option<usize> {
        self.ranks.filter(|_| self.notation == Notation::Chess)
    }

    /// What a row is called, then a column.
    pub(crate) fn nouns(self) -> [&'static str; 2] {
        if self.chess_ranks().is_some() { ["rank", "file"] } else { ["row", "column"] }
    }

    pub(crate) fn row_number(self, row: usize) -> usize {
        self.chess_ranks().map_or(self.notation.number(row), |ranks| ranks.saturating_sub(row))
    }

    pub(crate) fn row(self, row: usize) -> String {
        self.row_number(row).to_string()
    }

    pub(crate) fn col(self, col: usize) -> String {
        self.chess_ranks().map_or_else(|| self.notation.number(col).to_string(), |_| file(col))
    }

    /// Within a sentence: `row 2, column 3`, or `d6`.
    pub(crate) fn name(self, square: [usize; 2]) -> String {
        match self.typed(square) {
            TypedSquare::Numbers([row, col]) => format!("row {row}, column {col}"),
            chess => chess.to_string(),
        }
    }

    /// At the start of a sentence, where a file must not become a capital.
    pub(crate) fn opening(self, square: [usize; 2]) -> String {
        let name = self.name(square);
        if self.chess_ranks().is_some() { format!("The square {name}") } else { capitalised(&name) }
    }

    /// As code writes it: `(2,3)`, or `(d6)`.
    pub(crate) fn bracketed(self, square: [usize; 2]) -> String {
        format!("({})", self.typed(square))
    }

    pub(crate) fn typed(self, square @ [row, col]: [usize; 2]) -> TypedSquare {
        match self.chess_ranks() {
            Some(_) => TypedSquare::Chess { file: col, rank: self.row_number(row) },
            None => TypedSquare::Numbers(square.map(|index| self.notation.number(index))),
        }
    }

    /// The square that is meant. It may still lie past the right edge or the bottom.
    pub(crate) fn read(self, typed: TypedSquare) -> Result<[usize; 2], String> {
        match (typed, self.ranks) {
            (TypedSquare::Chess { file, rank }, Some(ranks)) if (1..=ranks).contains(&rank) => {
                Ok([ranks - rank, file])
            }
            (TypedSquare::Chess { .. }, Some(ranks)) => {
                Err(format!("{typed} is off the board: ranks run from 1 to {ranks}"))
            }
            (TypedSquare::Chess { .. }, None) => {
                Err(format!("{typed} is a square of a chessboard; here, write ROW,COLUMN"))
            }
            _ if self.chess_ranks().is_some() => Err(format!(
                "{typed} could count from 0 or from 1; with --notation chess, write a square as a1"
            )),
            (TypedSquare::Numbers(numbers), _) => {
                match numbers.map(|number| number.checked_sub(self.notation.first())) {
                    [Some(row), Some(col)] => Ok([row, col]),
                    _ => Err(format!(
                        "{typed} is off the board: with --notation one, rows and columns count from 1"
                    )),
                }
            }
        }
    }

    /// The same, on a board of so many rows and columns.
    pub(crate) fn read_within(
        self,
        typed: TypedSquare,
        [rows, cols]: [usize; 2],
    ) -> Result<[usize; 2], String> {
        let [row, col] = self.read(typed)?;
        let extent = match typed {
            _ if row < rows && col < cols => return Ok([row, col]),
            TypedSquare::Chess { .. } => format!("files run from a to {}", file(cols - 1)),
            TypedSquare::Numbers(_) => format!(
                "rows run from {} to {}, and columns to {}",
                self.row(0),
                self.row(rows - 1),
                self.col(cols - 1)
            ),
        };
        Err(format!("{typed} is off the {rows}×{cols} board: {extent}"))
    }
}

fn file(col: usize) -> String {
    lettered(col).to_lowercase()
}

impl fmt::Display for TypedSquare {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Numbers([row, col]) => write!(f, "{row},{col}"),
            Self::Chess { file: col, rank } => write!(f, "{}{rank}", file(col)),
        }
    }
}

impl FromStr for TypedSquare {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |digits: &str| digits.trim().parse().ok();
        let numbers = text
            .split_once(',')
            .and_then(|(row, col)| Some(Self::Numbers([number(row)?, number(col)?])));
        let chess = || {
            let (letters, rank) =
                text.trim().split_at(text.trim().find(|symbol: char| symbol.is_ascii_digit())?);
            let file = (0..26 * 27).find(|&col| file(col).eq_ignore_ascii_case(letters))?;
            Some(Self::Chess { file, rank: number(rank)? })
        };
        numbers
            .or_else(chess)
            .ok_or("expected ROW,COLUMN such as 2,3, or on a chessboard a square such as d6")
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    #[test]
    fn a1_is_at_the_bottom_left_in_every_notation() {
        for &notation in Notation::value_variants() {
            let read =
                |text: &str| Coordinates::on_chessboard(notation, 8).read(text.parse().unwrap());
            assert_eq!(["a1", "H8", "d6"].map(read), [Ok([7, 0]), Ok([0, 7]), Ok([2, 3])]);
            assert!(read("a0").is_err() && read("a9").is_err());
        }
    }

    #[test]
    fn what_is_written_reads_back() {
        for &notation in Notation::value_variants() {
            let coordinates = Coordinates::on_chessboard(notation, 64);
            for square in (0..64).map(|row| [row, row * 27 % 64]) {
                let typed = coordinates.typed(square).to_string().parse().unwrap();
                assert_eq!(coordinates.read_within(typed, [64, 64]), Ok(square));
            }
        }
    }
}
