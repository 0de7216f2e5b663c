//! A board as large as it fits, and scrolling where it does not.

use std::cmp::Reverse;

use ratatui::layout::Rect;

use super::ruling::{self, Ruling};
use super::squares::{BoardLayout, NOTE_WIDTH};
use crate::scene::{Board, Pattern, Size, Spot, Square, Window};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred};
use crate::tui::panes::cell;

/// The tallest square, in rows. Larger ones add nothing.
const TALLEST: usize = 9;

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
        // Rows may count from 1.
        let margin = board.rows.to_string().len() as u16 + 1;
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

pub(crate) fn window(board: &Board, area: Rect) -> Window {
    let view = Geometry::new(board, area).view;
    Window::new(view.rows, view.cols)
}

pub(crate) fn width_used(board: &Board, room: Rect) -> u16 {
    (Geometry::new(board, room).width() + NOTE_WIDTH + 1).min(room.width.into()) as u16
}

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, board: &Board, cursor: Option<Square>) {
    let geometry = Geometry::new(board, area);
    let frame = centred(area, geometry.width() + NOTE_WIDTH - 1, geometry.height());
    let (width, height) = geometry.square;
    let squares = BoardLayout {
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
