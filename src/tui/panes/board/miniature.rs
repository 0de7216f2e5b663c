//! A board without its numbers, for the gallery and the race.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::ruling::Ruling;
use super::squares::BoardLayout;
use crate::scene::{Board, Piece, Square};
use crate::tui::canvas::{Canvas, centred};
use crate::tui::skin::colour;

/// The squares alone, as large as fits, for a small picture.
pub(crate) fn draw_bare(canvas: &mut Canvas, area: Rect, board: &Board) {
    let (rows, cols) = (board.rows().len().max(1) as u16, board.cols().len().max(1) as u16);
    let height = (area.height / rows).min(area.width / cols / 2).max(1);
    let width = (area.width / cols).clamp(1, 2 * height + 1);
    let frame = centred(area, (width * cols).into(), (height * rows).into());
    BoardLayout {
        board,
        x: frame.x,
        y: frame.y,
        ruling: Ruling::default(),
        width,
        height,
        clip: area,
    }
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
