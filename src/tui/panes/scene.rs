//! The board pane: whichever kind of picture the problem gives.

use ratatui::layout::Rect;

use super::{board, network, strips};
use crate::scene::{Scene, Spot, Window};
use crate::tui::canvas::Canvas;

/// How much of a picture like `shape` fits in `area`.
pub(crate) fn window(shape: &Scene, area: Rect) -> Window {
    match shape {
        Scene::Board(board) => board::window(board, area),
        Scene::Network(_) => network::window(area),
        Scene::Strips(_) => strips::WINDOW,
    }
}

/// How many columns of `room` a picture like `shape` would use.
pub(crate) fn width_used(shape: &Scene, room: Rect) -> u16 {
    match shape {
        Scene::Board(board) => board::width_used(board, room),
        Scene::Network(_) | Scene::Strips(_) => room.width.min(3 * room.height),
    }
}

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene, cursor: Option<Spot>) {
    match scene {
        Scene::Board(board) => board::draw(canvas, area, board, cursor.and_then(Spot::square)),
        Scene::Network(network) => network::draw(canvas, area, network, cursor),
        Scene::Strips(rows) => strips::draw(canvas, area, rows, cursor.and_then(Spot::index)),
    }
}

/// Draws as much of a picture as fits.
pub(crate) fn draw_fitted(
    canvas: &mut Canvas,
    area: Rect,
    cursor: Option<Spot>,
    picture: impl Fn(Window) -> Scene,
) {
    let window = Window { cursor, ..window(&picture(Window::new(1, 1)), area) };
    draw(canvas, area, &picture(window), cursor);
}

#[cfg(test)]
mod tests;
