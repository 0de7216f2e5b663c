//! A board: its squares, the lines across them, its pieces, and the numbers round it.

use std::ops::Range;

use zeno::Point;

use super::Inks;
use super::cell::{self, CellArea};
use super::drawing::Drawing;
use super::outline::{Outline, Pen};
use super::text::{Align, Text};
use crate::scene::{Board, Cell, Mark, Pattern, Piece, Square};
use crate::text::{Coordinates, Notation};
use crate::theme::{Accent, Paint, sign};

const SQUARE: Range<f32> = 14.0..96.0;
/// Room for the numbers of rows and columns.
const GUTTER: Point = Point::new(36.0, 24.0);

struct BoardArtist<'a> {
    board: &'a Board,
    inks: &'a Inks,
    /// The side of one square.
    side: f32,
    drawing: Drawing,
}

/// It is about `size` across, within the limits for one square.
pub(super) fn draw(board: &Board, size: f32, notation: Notation, inks: &Inks) -> Drawing {
    let mut artist = BoardArtist::with_squares(board, size, inks);
    artist.numbers(Coordinates::on_chessboard(notation, board.size.rows));
    artist.drawing
}

/// With nothing round it.
pub(super) fn bare(board: &Board, inks: &Inks) -> Drawing {
    let artist = BoardArtist::with_squares(board, SQUARE.end * 2.0, inks);
    let Point { x: width, y: height } = artist.far_corner() - GUTTER;
    let mut drawing = Drawing::new(width, height);
    drawing.insert(Point::ZERO - GUTTER, artist.drawing);
    drawing
}

impl<'a> BoardArtist<'a> {
    fn with_squares(board: &'a Board, size: f32, inks: &'a Inks) -> Self {
        let (rows, cols) = (board.rows().len() as f32, board.cols().len() as f32);
        // Boxes hold pencil marks, which need room of their own.
        let least = match board.pattern {
            Pattern::Boxes(_) => 44.0,
            _ => SQUARE.start,
        };
        let side = (size / rows.max(cols)).clamp(least, SQUARE.end).floor();
        let notes = if board.col_notes.is_empty() { 0.0 } else { GUTTER.y };
        let drawing = Drawing::new(cols * side + 2.0 * GUTTER.x, rows * side + GUTTER.y + notes);
        let mut artist = Self { board, inks, side, drawing };
        artist.grounds();
        artist.rules();
        artist.fences();
        artist.lines();
        artist.pieces();
        artist
    }

    /// The middle of a square, which may be out of view.
    fn middle(&self, square: Square) -> Point {
        let x = square.col as f32 - self.board.cols().start as f32 + 0.5;
        let y = square.row as f32 - self.board.rows().start as f32 + 0.5;
        GUTTER + Point::new(x, y) * self.side
    }

    fn far_corner(&self) -> Point {
        let (rows, cols) = (self.board.rows().len(), self.board.cols().len());
        GUTTER + Point::new(cols as f32, rows as f32) * self.side
    }

    fn cells(&self) -> impl Iterator<Item = (Point, &'a Cell, Paint)> {
        let board = self.board;
        board.squares().filter_map(move |square| {
            let cell = board.cell(square)?;
            let dark = board.pattern == Pattern::Chequered && (square.row + square.col) % 2 == 1;
            Some((self.middle(square), cell, self.inks.palette.paint(cell, dark)))
        })
    }

    fn grounds(&mut self) {
        let square = Outline::rectangle(self.side, self.side);
        for (middle, _, paint) in self.cells().collect::<Vec<_>>() {
            self.drawing.path(middle, &square, Pen::Fill, paint.ground);
        }
    }

    fn rules(&mut self) {
        let (board, palette, far) = (self.board, &self.inks.palette, self.far_corner());
        let pen = |line: usize, box_side: Option<usize>| match box_side {
            Some(side) if line.is_multiple_of(side) => (Pen::Solid(2.0), palette.piece),
            _ => (Pen::Solid(0.6), palette.rule),
        };
        let boxes = match board.pattern {
            Pattern::Boxes(size) => Some(size),
            _ => None,
        };
        if board.pattern != Pattern::Chequered {
            for row in board.rows().skip(1) {
                let y = self.middle(Square::new(row, 0)).y - self.side / 2.0;
                let (pen, colour) = pen(row, boxes.map(|size| size.rows));
                (self.drawing).line(Point::new(GUTTER.x, y), Point::new(far.x, y), pen, colour);
            }
            for col in board.cols().skip(1) {
                let x = self.middle(Square::new(0, col)).x - self.side / 2.0;
                let (pen, colour) = pen(col, boxes.map(|size| size.cols));
                (self.drawing).line(Point::new(x, GUTTER.y), Point::new(x, far.y), pen, colour);
            }
        }
        let frame = Outline::rectangle(far.x - GUTTER.x, far.y - GUTTER.y);
        (self.drawing).path((GUTTER + far) * 0.5, &frame, Pen::Solid(2.0), palette.wall);
    }

    fn fences(&mut self) {
        let (half, pen) = (self.side / 2.0, Pen::Solid((self.side / 10.0).max(2.0)));
        for (middle, cell, _) in self.cells().collect::<Vec<_>>() {
            let corner = middle + Point::new(half, half);
            let sides = [
                (cell.fences.below, Point::new(self.side, 0.0)),
                (cell.fences.right, Point::new(0.0, self.side)),
            ];
            for (_, length) in sides.into_iter().filter(|side| side.0) {
                (self.drawing).line(corner - length, corner, pen, self.inks.palette.wall);
            }
        }
    }

    fn lines(&mut self) {
        for line in &self.board.lines {
            let squares = [line.from].into_iter().chain(line.between()).chain([line.to]);
            let mut stops =
                Vec::from_iter(squares.filter(|&square| self.board.cell(square).is_some()));
            let ends = [stops.first().copied(), stops.last().copied()];
            // The line breaks at whatever it passes, which it would otherwise seem to strike out.
            stops.retain(|&square| ends.contains(&Some(square)) || !self.is_bare(square));
            let (trail, place) = (self.inks.palette.trail, self.inks.accent(Accent::Place));
            let colour = match line.mark {
                Mark::Culprit => self.inks.accent(Accent::Prune),
                // On the accent that fills its squares, a line of the same would not show.
                Mark::Solved => trail,
                mark => Accent::filling(mark)
                    .map_or(trail.mixed(place, 120), |accent| self.inks.accent(accent)),
            };
            for leg in stops.windows(2) {
                let [from, to] = [leg[0], leg[1]].map(|square| self.middle(square));
                let along = (to - from).normalize() * self.side;
                let [start, end] = [leg[0], leg[1]]
                    .map(|square| along * if self.is_bare(square) { 0.0 } else { 0.36 });
                self.drawing.line(
                    from + start,
                    to - end,
                    Pen::Solid((self.side / 15.0).max(2.0)),
                    colour,
                );
            }
        }
    }

    fn is_bare(&self, square: Square) -> bool {
        self.board
            .cell(square)
            .is_some_and(|cell| cell.piece == Piece::None && sign(cell.mark).is_none())
    }

    fn pieces(&mut self) {
        let (width, height) = (self.side, self.side);
        for (middle, cell, paint) in self.cells().collect::<Vec<_>>() {
            let place = CellArea { middle, width, height };
            cell::draw(&mut self.drawing, place, cell, paint, self.inks);
        }
    }

    fn numbers(&mut self, coordinates: Coordinates) {
        let (board, far) = (self.board, self.far_corner());
        let stride =
            if self.side < 24.0 && board.size.rows.max(board.size.cols) > 10 { 5 } else { 1 };
        let mut print = Vec::new();
        let small = |words: &dyn ToString| Text::new(words.to_string(), 14.0);
        for row in board.rows() {
            let y = self.middle(Square::new(row, 0)).y;
            if row % stride == 0 {
                print.push((GUTTER.x - 8.0, y, small(&coordinates.row(row)).aligned(Align::End)));
            }
            for (_, note) in board.row_notes.iter().filter(|note| note.0 == row) {
                print.push((far.x + 8.0, y, small(note).bold().aligned(Align::Start)));
            }
        }
        for col in board.cols() {
            let x = self.middle(Square::new(0, col)).x;
            if col % stride == 0 {
                print.push((x, GUTTER.y - 14.0, small(&coordinates.col(col))));
            }
            for (_, note) in board.col_notes.iter().filter(|note| note.0 == col) {
                print.push((x, far.y + 14.0, small(note).bold().within(self.side)));
            }
        }
        for (x, y, text) in print {
            (self.drawing).text(Point::new(x, y), text, self.inks.palette.muted);
        }
    }
}
