//! The part of a board that is in view.

use std::ops::Range;

use super::{Cell, Grid, Mark, Size, Spot, Square};

/// How much a scene has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The most squares that can be shown.
    pub(crate) size: Size,
    /// What to keep in view in place of the action.
    pub(crate) cursor: Option<Spot>,
}

impl Window {
    /// Room for so many rows and columns of squares.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { size: Size::new(rows, cols), cursor: None }
    }
}

/// A picture made of squares. It holds only those in view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Of the whole board.
    pub(crate) size: Size,
    pub(crate) pattern: Pattern,
    /// Where the action is.
    pub(crate) focus: Option<Square>,
    pub(crate) lines: Vec<Line>,
    /// Small print beside a row, such as its number of values.
    pub(crate) row_notes: Vec<(usize, String)>,
    pub(crate) col_notes: Vec<(usize, String)>,
    /// The most characters that a square may ever have to show.
    pub(crate) text_width: usize,
    /// The top left square in view.
    origin: Square,
    cells: Grid<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Chequered,
    /// Ruled into boxes of this size.
    Boxes(Size),
    Plain,
    /// Plain, with thin walls between some squares.
    Fenced,
}

/// An attack (marked as the culprit), or one move of a path (with any other mark).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) mark: Mark,
}

impl Board {
    /// A chequered board that keeps `focus` in view, and asks `cell` for each square it shows.
    pub fn new(
        size: Size,
        window: Window,
        focus: Option<Square>,
        mut cell: impl FnMut(Square) -> Cell,
    ) -> Self {
        let centre = window.cursor.and_then(Spot::square).or(focus).unwrap_or_default();
        let rows = scroll(size.rows, window.size.rows, centre.row);
        let cols = scroll(size.cols, window.size.cols, centre.col);
        let origin = Square::new(rows.start, cols.start);
        let cells = Grid::from_fn(Size::new(rows.len(), cols.len()), |square| {
            cell(Square::new(origin.row + square.row, origin.col + square.col))
        });
        Self {
            size,
            pattern: Pattern::Chequered,
            focus,
            lines: Vec::new(),
            row_notes: Vec::new(),
            col_notes: Vec::new(),
            text_width: 1,
            origin,
            cells,
        }
    }

    /// The cell on this square, if it is in view.
    pub fn cell_mut(&mut self, square: Square) -> Option<&mut Cell> {
        self.in_view(square).map(|square| &mut self.cells[square])
    }

    pub(crate) fn cell(&self, square: Square) -> Option<&Cell> {
        self.in_view(square).map(|square| &self.cells[square])
    }

    pub(super) fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.cells.cells_mut().iter_mut()
    }

    /// Marks a square, if it is in view.
    pub(crate) fn mark(&mut self, square: Square, mark: Mark) {
        if let Some(cell) = self.cell_mut(square) {
            cell.mark = mark;
        }
    }

    pub(crate) fn is_ruled(&self) -> bool {
        matches!(self.pattern, Pattern::Boxes(_))
    }

    /// The rows in view.
    pub(crate) fn rows(&self) -> Range<usize> {
        self.origin.row..self.origin.row + self.cells.size().rows
    }

    /// The columns in view.
    pub(crate) fn cols(&self) -> Range<usize> {
        self.origin.col..self.origin.col + self.cells.size().cols
    }

    /// A test of whether a square is in view, quick enough to put to millions of them.
    pub(crate) fn view(&self) -> impl Fn(Square) -> bool + use<> {
        let (rows, cols) = (self.rows(), self.cols());
        move |square| rows.contains(&square.row) && cols.contains(&square.col)
    }

    /// The squares in view, in reading order.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let cols = self.cols();
        self.rows().flat_map(move |row| cols.clone().map(move |col| Square::new(row, col)))
    }

    fn in_view(&self, square: Square) -> Option<Square> {
        let offset = (-(self.origin.row as isize), -(self.origin.col as isize));
        square.moved(offset, self.cells.size())
    }
}

impl Line {
    /// The squares strictly between the ends, if those share a row, a column or a diagonal.
    pub(crate) fn between(self) -> impl Iterator<Item = Square> {
        let down = self.to.row as isize - self.from.row as isize;
        let right = self.to.col as isize - self.from.col as isize;
        let straight = down == 0 || right == 0 || down.abs() == right.abs();
        let length = if straight { down.abs().max(right.abs()) } else { 0 };
        (1..length).map(move |distance| {
            let row = self.from.row.wrapping_add_signed(distance * down.signum());
            Square::new(row, self.from.col.wrapping_add_signed(distance * right.signum()))
        })
    }
}

/// The `room` places out of `length` to show around `focus`. It turns by a third of a page, so
/// the picture holds still for a while, and depends on nothing but the focus.
pub(crate) fn scroll(length: usize, room: usize, focus: usize) -> Range<usize> {
    let room = room.min(length);
    let stride = (room / 3).max(1);
    let start = (focus / stride * stride).saturating_sub((room.saturating_sub(stride)) / 2);
    let start = start.min(length - room);
    start..start + room
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scrolling_keeps_the_focus_in_view() {
        for (length, room) in (1..30).flat_map(|length| (1..35).map(move |room| (length, room))) {
            for focus in 0..length {
                let view = scroll(length, room, focus);
                assert!(view.contains(&focus) && view.end <= length);
                assert_eq!(view.len(), room.min(length));
            }
        }
    }
}
