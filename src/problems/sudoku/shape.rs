//! The geometry of a sudoku: its rows, columns and boxes.

use crate::scene::{Size, Square};

/// A sudoku's shape follows from that of one box: boxes of 2×3 make a grid of 6×6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) boxes: Size,
}

impl Shape {
    /// With the boxes that a grid has unless it is told.
    pub(crate) fn of_side(side: usize) -> Self {
        Self { boxes: Size::squarest(side) }
    }

    /// The number of digits, and of cells in each row, column and box.
    pub(crate) fn side(self) -> usize {
        self.boxes.area()
    }

    pub(crate) fn grid(self) -> Size {
        Size::new(self.side(), self.side())
    }

    /// The number of a square's box, and its place in that box, both in reading order.
    pub(crate) fn box_and_place(self, Square { row, col }: Square) -> (usize, usize) {
        let Size { rows, cols } = self.boxes;
        (row / rows * rows + col / cols, row % rows * cols + col % cols)
    }

    /// The numbers of a square's row, column and box.
    pub(crate) fn units(self, square: Square) -> [usize; 3] {
        [square.row, square.col, self.box_and_place(square).0]
    }

    /// The first of "row", "column" and "box" that two squares share.
    pub(crate) fn shared_unit(self, one: Square, other: Square) -> Option<&'static str> {
        let (one, other) = (self.units(one), self.units(other));
        (0..3).find(|&kind| one[kind] == other[kind]).map(|kind| ["row", "column", "box"][kind])
    }
}
