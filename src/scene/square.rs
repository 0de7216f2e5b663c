//! Places on a board, and the size of one.

use std::fmt;
use std::str::FromStr;

/// A place on a board. Both numbers count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Square {
    /// The square in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Its row, then its column.
    pub(crate) fn pair(self) -> [usize; 2] {
        [self.row, self.col]
    }

    /// 0 for the colour of the top left corner of a chessboard, and 1 for the other.
    pub(crate) fn colour(self) -> usize {
        (self.row + self.col) % 2
    }

    /// The square so many rows down and columns to the right, if it is on the board.
    pub(crate) fn moved(self, (down, right): (isize, isize), board: Size) -> Option<Self> {
        let row = self.row.checked_add_signed(down)?;
        let col = self.col.checked_add_signed(right)?;
        Some(Self { row, col }).filter(|&square| board.contains(square))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}

impl FromStr for Square {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        two_numbers(text, &[','])
            .map(|(row, col)| Self { row, col })
            .ok_or_else(|| "expected ROW,COLUMN counted from 0, such as 2,3".into())
    }
}

/// How many rows and columns a board has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// A board of this height and width.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The size with this area that is as square as can be, and no higher than wide.
    pub(crate) fn squarest(area: usize) -> Self {
        let rows = (2..=area.isqrt()).rfind(|&rows| area.is_multiple_of(rows)).unwrap_or(1);
        Self::new(rows, area / rows)
    }

    pub(crate) fn area(self) -> usize {
        self.rows * self.cols
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// The number of a square, in reading order.
    pub(crate) fn index(self, square: Square) -> usize {
        square.row * self.cols + square.col
    }

    /// The square with this number: the inverse of [`Size::index`].
    pub(crate) fn square(self, index: usize) -> Square {
        Square::new(index / self.cols, index % self.cols)
    }

    /// Every square, in reading order.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.area()).map(move |index| self.square(index))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let square_board = text.trim().parse().ok().map(|side| (side, side));
        square_board
            .or_else(|| two_numbers(text, &['x', 'X', '×']))
            .map(|(rows, cols)| Self { rows, cols })
            .ok_or_else(|| "expected N or ROWSxCOLUMNS, such as 5 or 3x4".into())
    }
}

fn two_numbers(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}
