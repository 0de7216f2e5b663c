//! The thin walls between the squares of a board.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::scene::{Board, Cell, Square};
use crate::tui::canvas::Canvas;
use crate::tui::panes::cell;
use crate::tui::skin::colour;

/// Draws the gaps below a square and to its right, and on the edge of the board the other two.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, board: &Board, square: Square) {
    let Some(cell) = board.cell(square).filter(|_| !area.is_empty()) else {
        return;
    };
    let (skin, Square { row, col }) = (canvas.skin, square);
    let wall = skin.palette.map_or(Style::new(), |palette| Style::new().fg(colour(palette.wall)));
    // A gap takes the look of the squares on its two sides, if they agree.
    let floor = |other: Square| {
        let [own, other, plain] = [Some(cell), board.cell(other), None]
            .map(|cell| cell::style(skin, cell.unwrap_or(&Cell::default()), false));
        if own == other { own } else { plain }
    };
    let (x, y) = (area.x.saturating_sub(1), area.y.saturating_sub(1));
    let (right, bottom) = (area.right(), area.bottom());
    let level = |y| Rect { y, height: 1, ..area };
    let upright = |x| Rect { x, width: 1, ..area };
    let walled_below = cell.fences.below || row + 1 == board.size.rows;
    let walled_right = cell.fences.right || col + 1 == board.size.cols;
    let plain = cell::style(skin, &Cell::default(), false);
    let posts = [
        (x, y, row == 0 && col == 0),
        (right, y, row == 0),
        (x, bottom, col == 0),
        (right, bottom, true),
    ];
    let posts = posts.map(|(x, y, shows)| (Rect::new(x, y, 1, 1), shows, '+'));
    let gaps = [
        (level(bottom), walled_below, floor(Square::new(row + 1, col)), '-'),
        (upright(right), walled_right, floor(Square::new(row, col + 1)), '|'),
    ];
    let rim = [(level(y), row == 0, '-'), (upright(x), col == 0, '|')];
    let solid = (rim.into_iter().chain(posts))
        .filter(|&(_, shows, _)| shows)
        .map(|(gap, _, letter)| (gap, true, plain, letter));
    for (gap, is_walled, floor, letter) in gaps.into_iter().chain(solid) {
        let (glyph, style) = match (is_walled, skin.ascii) {
            (false, _) => (' ', floor),
            (true, false) => ('█', plain.patch(wall)),
            (true, true) => (letter, plain.patch(wall)),
        };
        for at in gap.positions() {
            canvas.glyph(at.x, at.y, glyph, style);
        }
    }
}
