//! A board's squares, lines and numbers, once their size is settled.

use ratatui::layout::Rect;

use super::ruling::Ruling;
use super::{fences, route};
use crate::scene::{Board, Cell, Mark, Pattern, Piece, Square};
use crate::text::Coordinates;
use crate::theme::Accent;
use crate::tui::canvas::Canvas;
use crate::tui::panes::cell;

/// Room on the right for a row's note.
pub(super) const NOTE_WIDTH: usize = 3;

/// A board, with the place of its first square and the size of each.
pub(super) struct BoardLayout<'a> {
    pub(super) board: &'a Board,
    pub(super) x: u16,
    pub(super) y: u16,
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) ruling: Ruling,
    pub(super) clip: Rect,
}

impl BoardLayout<'_> {
    /// `square` must be in view.
    pub(super) fn area(&self, square: Square) -> Rect {
        let x = self.x + self.ruling.across.offset(self.board.cols(), square.col, self.width);
        let y = self.y + self.ruling.down.offset(self.board.rows(), square.row, self.height);
        Rect::new(x, y, self.width, self.height).intersection(self.clip)
    }

    fn is_dark(&self, Square { row, col }: Square) -> bool {
        match self.board.pattern {
            Pattern::Chequered => (row + col) % 2 == 1,
            // Where lines show the boxes, the darker tone is free to set the givens apart.
            Pattern::Boxes(_) if self.ruling != Ruling::default() => {
                self.board.cell(Square::new(row, col)).is_some_and(|cell| cell.mark == Mark::Given)
            }
            Pattern::Boxes(boxes) => (row / boxes.rows + col / boxes.cols) % 2 == 1,
            Pattern::Plain | Pattern::Fenced => self
                .board
                .cell(Square::new(row, col))
                .is_some_and(|cell| cell.mark == Mark::DeadEnd),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let from_corner = Rect::new(self.x, self.y, u16::MAX, u16::MAX).intersection(self.clip);
        let is_fenced = self.board.pattern == Pattern::Fenced && self.ruling != Ruling::default();
        if !is_fenced {
            self.ruling.draw(canvas, from_corner, self.board, (self.width, self.height));
        }
        // All numbers are large or none, so the widest decides: four columns a digit, and a gap.
        let large_type = usize::from(self.width) + 2 >= 4 * self.board.text_width - 1;
        // A note that filled its square would run into the next, and some without the rest would mislead.
        let mut notes =
            self.board.squares().filter_map(|square| self.board.cell(square)?.note.as_ref());
        let has_notes = notes.all(|note| canvas.width(note) < self.width.into());
        for square in self.board.squares() {
            if let Some(cell) = self.board.cell(square) {
                let cell = &Cell { note: cell.note.clone().filter(|_| has_notes), ..cell.clone() };
                cell::draw(canvas, self.area(square), cell, self.is_dark(square), large_type);
            }
            if is_fenced {
                fences::draw(canvas, self.area(square), self.board, square);
            }
        }
        for (square, arms) in route::arms(self.board) {
            let area = self.area(square);
            if let Some(cell) = self.board.cell(square).filter(|_| !area.is_empty()) {
                route::draw(canvas, area, is_fenced.into(), cell, arms);
            }
        }
        for line in self.board.lines.iter().filter(|line| line.mark == Mark::Culprit) {
            let slope =
                (line.to.row.cmp(&line.from.row) as i8, line.to.col.cmp(&line.from.col) as i8);
            for square in line.between() {
                let is_bare = |cell: &Cell| cell.piece == Piece::None;
                if self.board.cell(square).is_some_and(is_bare) {
                    cell::draw_attack(canvas, self.area(square), slope);
                }
            }
        }
    }

    pub(super) fn draw_numbers(&self, canvas: &mut Canvas, margin: u16, focus: Option<Square>) {
        let skin = canvas.skin;
        let style = |in_focus| {
            if in_focus { skin.accent(Accent::Place) } else { skin.muted() }
        };
        let (rows, cols) = (self.board.rows(), self.board.cols());
        let coordinates = Coordinates::on_chessboard(canvas.notation, self.board.size.rows);
        for row in rows.clone() {
            let y = self.area(Square::new(row, cols.start)).y + (self.height - 1) / 2;
            let area = Rect::new(self.x - margin, y, margin - 1, 1).intersection(self.clip);
            canvas.text_right(
                area,
                &coordinates.row(row),
                style(focus.is_some_and(|focus| focus.row == row)),
            );
        }
        // Where numbers are wider than squares, only some columns get one.
        let digits = coordinates.col(self.board.size.cols.saturating_sub(1)).len() as u16;
        let every = if digits < self.width { 1 } else { 5 };
        for col in cols.clone().filter(|col| col % every == 0) {
            let (number, square) = (coordinates.col(col), self.area(Square::new(rows.start, col)));
            let x = square.x + self.width.saturating_sub(number.len() as u16) / 2;
            let area = Rect::new(x, self.y - 1, digits, 1).intersection(self.clip);
            canvas.text(area, &number, style(focus.is_some_and(|focus| focus.col == col)));
        }
        // Arrows say that there is more of the board that way.
        let size = self.board.size;
        let (right, bottom) = (
            self.x + self.ruling.across.offset(cols.clone(), cols.end, self.width),
            self.y + self.ruling.down.offset(rows.clone(), rows.end, self.height),
        );
        for (more, x, y, arrow) in [
            (rows.start > 0, self.x - 1, self.y, '↑'),
            (rows.end < size.rows, self.x - 1, bottom - 1, '↓'),
            (cols.start > 0, self.x - 1, self.y - 1, '←'),
            (cols.end < size.cols, right.min(self.clip.right().saturating_sub(1)), self.y - 1, '→'),
        ] {
            if more {
                canvas.glyph(x, y, arrow, skin.accent(Accent::Place));
            }
        }
    }

    pub(super) fn draw_notes(&self, canvas: &mut Canvas) {
        let style = canvas.skin.accent(Accent::Narrow);
        let (rows, cols) = (self.board.rows(), self.board.cols());
        if rows.is_empty() || cols.is_empty() {
            return;
        }
        for (row, note) in self.board.row_notes.iter().filter(|(row, _)| rows.contains(row)) {
            let last = self.area(Square::new(*row, cols.end - 1));
            let area =
                Rect::new(last.right(), last.y + (self.height - 1) / 2, NOTE_WIDTH as u16, 1);
            canvas.text(area.intersection(self.clip), &format!("{note:>2}"), style);
        }
        for (col, note) in self.board.col_notes.iter().filter(|(col, _)| cols.contains(col)) {
            // Under the board if there is a row to spare, else in place of the column's number.
            let last = self.area(Square::new(rows.end - 1, *col));
            let y = if last.bottom() < self.clip.bottom() { last.bottom() } else { self.y - 1 };
            canvas.text_centred(Rect { y, height: 1, ..last }, note, style);
        }
    }
}
