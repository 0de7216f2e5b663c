//! A board: as large as it fits, and scrolling where it does not.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::ruling::{self, Ruling};
use super::{cell, fences, route};
use crate::scene::{Board, Cell, Mark, Pattern, Piece, Size, Spot, Square, Window};
use crate::theme::Accent;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred};
use crate::tui::skin::colour;

/// The tallest square, in rows. Larger ones add nothing.
const TALLEST: usize = 9;
/// Room on the right for a row's note.
const NOTE_WIDTH: usize = 3;

/// How the squares lie on the screen.
struct Geometry {
    /// The columns and rows of the screen that one square takes.
    square: (u16, u16),
    ruling: Ruling,
    /// How many squares fit.
    view: Size,
    /// The columns taken by the row numbers.
    margin: u16,
}

impl Geometry {
    fn new(board: &Board, area: Rect) -> Self {
        let (pattern, text_width, board) = (board.pattern, board.text_width, board.size);
        let margin = board.rows.saturating_sub(1).to_string().len() as u16 + 1;
        let (width, height) = (
            usize::from(area.width.saturating_sub(margin)),
            usize::from(area.height.saturating_sub(1)),
        );
        // A cell is about twice as tall as it is wide, and an odd width has a middle.
        let sizes = (1..=TALLEST).rev().flat_map(|rows| [(2 * rows + 1, rows), (2 * rows, rows)]);
        let layouts: Vec<_> = match pattern {
            Pattern::Boxes(boxes) => ruling::layouts(boxes).collect(),
            Pattern::Fenced => {
                (sizes.chain([(1, 1)])).map(|size| (size, Ruling::EVERYWHERE)).collect()
            }
            _ => sizes
                .map(|(cols, rows)| ((cols.max(text_width), rows), Ruling::default()))
                .collect(),
        };
        let view = |((cols, rows), ruling): ((usize, usize), Ruling)| {
            Size::new(
                ruling.down.fitting(board.rows, rows, height),
                ruling.across.fitting(board.cols, cols, width),
            )
        };
        // The roomiest of those that show the most.
        let layout = layouts
            .into_iter()
            .min_by_key(|&layout| Reverse(view(layout).area()))
            .unwrap_or_default();
        let (((cols, rows), ruling), view) = (layout, view(layout));
        Self { square: (cols as u16, rows as u16), ruling, view, margin }
    }

    fn width(&self) -> usize {
        usize::from(self.margin) + self.ruling.across.span(self.view.cols, self.square.0.into())
    }

    fn height(&self) -> usize {
        1 + self.ruling.down.span(self.view.rows, self.square.1.into())
    }
}

pub(super) fn window(board: &Board, area: Rect) -> Window {
    let view = Geometry::new(board, area).view;
    Window::new(view.rows, view.cols)
}

pub(super) fn width_used(board: &Board, room: Rect) -> u16 {
    (Geometry::new(board, room).width() + NOTE_WIDTH + 1).min(room.width.into()) as u16
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, board: &Board, cursor: Option<Square>) {
    let geometry = Geometry::new(board, area);
    let frame = centred(area, geometry.width() + NOTE_WIDTH - 1, geometry.height());
    let (width, height) = geometry.square;
    let squares = Squares {
        board,
        x: frame.x + geometry.margin,
        y: frame.y + 1,
        ruling: geometry.ruling,
        width,
        height,
        clip: area,
    };
    squares.draw(canvas);
    for square in board.squares() {
        canvas.on_click(squares.area(square), Action::Point(Spot::Square(square)));
    }
    if let Some(cursor) = cursor.filter(|&cursor| board.cell(cursor).is_some()) {
        cell::draw_cursor(canvas, squares.area(cursor));
    }
    squares.draw_numbers(canvas, geometry.margin, cursor.or(board.focus));
    squares.draw_notes(canvas);
}

/// The squares alone, as large as fits, for a small picture.
pub(crate) fn draw_bare(canvas: &mut Canvas, area: Rect, board: &Board) {
    let (rows, cols) = (board.rows().len().max(1) as u16, board.cols().len().max(1) as u16);
    let height = (area.height / rows).min(area.width / cols / 2).max(1);
    let width = (area.width / cols).clamp(1, 2 * height + 1);
    let frame = centred(area, (width * cols).into(), (height * rows).into());
    Squares { board, x: frame.x, y: frame.y, ruling: Ruling::default(), width, height, clip: area }
        .draw(canvas);
}

/// The smallest picture there is: half a cell for each square, dark where a piece stands.
pub(crate) fn draw_tiny(canvas: &mut Canvas, area: Rect, board: &Board) {
    for at in area.positions() {
        let halves = [0, 1].map(|half| {
            Square::new(usize::from(2 * (at.y - area.y)) + half, (at.x - area.x).into())
        });
        let holds_piece = |square| board.cell(square).map(|cell| cell.piece != Piece::None);
        let Some(palette) = canvas.skin.palette.filter(|_| !canvas.skin.ascii) else {
            let glyphs =
                if canvas.skin.ascii { ['.', '"', 'o', '8'] } else { ['·', '▀', '▄', '█'] };
            let [top, bottom] = halves.map(|square| usize::from(holds_piece(square) == Some(true)));
            canvas.glyph(at.x, at.y, glyphs[top + 2 * bottom], canvas.skin.plain());
            continue;
        };
        let [top, bottom] = halves.map(|square| {
            let ground = palette.squares[(square.row + square.col) % 2];
            holds_piece(square).map(|piece| colour(if piece { palette.piece } else { ground }))
        });
        if let Some(top) = top {
            canvas.glyph(at.x, at.y, '▀', Style { fg: Some(top), bg: bottom, ..Style::new() });
        }
    }
}

/// A board, with the place of its first square and the size of each.
struct Squares<'a> {
    board: &'a Board,
    x: u16,
    y: u16,
    width: u16,
    height: u16,
    ruling: Ruling,
    clip: Rect,
}

impl Squares<'_> {
    /// `square` must be in view.
    fn area(&self, square: Square) -> Rect {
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

    fn draw(&self, canvas: &mut Canvas) {
        let from_corner = Rect::new(self.x, self.y, u16::MAX, u16::MAX).intersection(self.clip);
        let is_fenced = self.board.pattern == Pattern::Fenced && self.ruling != Ruling::default();
        if !is_fenced {
            self.ruling.draw(canvas, from_corner, self.board, (self.width, self.height));
        }
        for square in self.board.squares() {
            if let Some(cell) = self.board.cell(square) {
                cell::draw(canvas, self.area(square), cell, self.is_dark(square));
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

    fn draw_numbers(&self, canvas: &mut Canvas, margin: u16, focus: Option<Square>) {
        let skin = canvas.skin;
        let style = |in_focus| {
            if in_focus { skin.accent(Accent::Place) } else { skin.muted() }
        };
        let (rows, cols) = (self.board.rows(), self.board.cols());
        for row in rows.clone() {
            let y = self.area(Square::new(row, cols.start)).y + (self.height - 1) / 2;
            let area = Rect::new(self.x - margin, y, margin - 1, 1).intersection(self.clip);
            canvas.text_right(
                area,
                &row.to_string(),
                style(focus.is_some_and(|focus| focus.row == row)),
            );
        }
        // Where numbers are wider than squares, only some columns get one.
        let digits = self.board.size.cols.saturating_sub(1).to_string().len() as u16;
        let every = if digits < self.width { 1 } else { 5 };
        for col in cols.clone().filter(|col| col % every == 0) {
            let (number, square) = (col.to_string(), self.area(Square::new(rows.start, col)));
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

    fn draw_notes(&self, canvas: &mut Canvas) {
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
