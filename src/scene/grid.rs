//! One value for each square of a board.

use std::ops::{Index, IndexMut};

use super::{Size, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn from_fn(size: Size, cell: impl FnMut(Square) -> T) -> Self {
        let cells = size.squares().map(cell).collect();
        Self { size, cells }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Every value, in reading order.
    pub(crate) fn cells(&self) -> &[T] {
        &self.cells
    }

    pub(super) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.cells[self.size.index(square)]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.cells[self.size.index(square)]
    }
}
