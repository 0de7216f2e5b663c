//! One vertex: its name, and its colour's letter or the colours that it has left.

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::scene::{Cell, Mark, Pencil, PencilMark, Piece, Vertex};
use crate::theme::{Accent, sign};
use crate::tui::canvas::{Canvas, centred, row};
use crate::tui::panes::cell;

/// The height of a vertex, by how many cells of the screen there are for each.
const HEIGHTS: [(u32, u16); 2] = [(500, 4), (80, 2)];

/// With fewer cells than this for each, vertices go without names and frames.
const ROOM_FOR_A_NAME: u32 = 32;

/// The size that all vertices of a picture share.
pub(super) struct Badges {
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) miniature: bool,
    /// The columns for the colour. In one row it stands after the name, and else under it.
    body: u16,
}

impl Badges {
    pub(super) fn new(canvas: &Canvas, area: Rect, nodes: &[Vertex]) -> Self {
        let each = area.area() / nodes.len().max(1) as u32;
        if each < ROOM_FOR_A_NAME {
            return Self { width: 3, height: 1, miniature: true, body: 1 };
        }
        let height =
            HEIGHTS.into_iter().find(|&(least, _)| each >= least).map_or(1, |(_, height)| height);
        let widest = |width: &dyn Fn(&Vertex) -> usize| nodes.iter().map(width).max().unwrap_or(0);
        let name = widest(&|node| canvas.width(&node.name))
            .min(usize::from(area.width) / (nodes.len().isqrt() + 3)) as u16;
        let body = widest(&|node| body_width(&node.cell)).max(1) as u16;
        let width =
            if height == 1 { name + body + 3 } else { (name.max(body) + 2).max(2 * height + 1) };
        Self { width, height, miniature: false, body }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, node: &Vertex) {
        if self.miniature {
            return draw_miniature(canvas, area, node);
        }
        let (name, body) = match self.height {
            1 => {
                let name = area.width.saturating_sub(self.body + 2);
                (
                    Rect { width: name, ..area },
                    Rect { x: area.x + name, width: area.width - name, ..area },
                )
            }
            _ => (row(area, 0), Rect { y: area.y + 1, height: area.height - 1, ..area }),
        };
        let skin = canvas.skin;
        let ground = |ground| cell::style(skin, &Cell { ground, ..Cell::default() }, false);
        let mut style = ground(node.fill().ground).bold();
        if skin.palette.is_none() {
            style = style.reversed();
        }
        area.positions().for_each(|at| canvas.glyph(at.x, at.y, ' ', style));
        let indent = u16::from(self.height == 1).min(name.width);
        canvas.text_centred(
            Rect { x: name.x + indent, width: name.width - indent, ..name },
            &node.name,
            style,
        );

        // Each colour left is a chip, three columns wide if there is room.
        let narrow = body_width(&node.cell);
        let chip = if 3 * narrow <= usize::from(body.width) { 3 } else { 1 };
        let mut rest = centred(body, chip * narrow, 1);
        match &node.cell.piece {
            Piece::Text(letter) if matches!(node.cell.mark, Mark::Refused | Mark::Lifted) => {
                let sign = sign(node.cell.mark).unwrap_or(' ');
                return canvas.text_centred(body, &format!("{sign}{letter}"), style);
            }
            Piece::Text(_) => {
                return cell::draw(
                    canvas,
                    body,
                    &Cell { mark: Mark::None, ..node.cell.clone() },
                    false,
                    true,
                );
            }
            Piece::Pencil(colours) => {
                for Pencil { symbol, mark, ground: colour } in colours {
                    let (symbol, style) = match mark {
                        PencilMark::Left => (*symbol, ground(*colour)),
                        PencilMark::JustRemoved => ('✗', skin.badge(Accent::Narrow)),
                        PencilMark::Gone => ('·', style),
                    };
                    rest = canvas.text(rest, &format!("{symbol:^chip$}"), style);
                }
            }
            _ if node.cell.mark == Mark::DeadEnd => canvas.text_centred(body, "▲", style),
            _ => {}
        }
        if let Some(note) = &node.cell.note {
            canvas.text_right(rest, note, style);
        }
    }
}

fn draw_miniature(canvas: &mut Canvas, area: Rect, node: &Vertex) {
    let letter = if let Piece::Text(letter) = &node.cell.piece { letter } else { "" };
    let style = cell::style(canvas.skin, &node.fill(), true).bold();
    let style = if canvas.skin.palette.is_none() { style.reversed() } else { style };
    area.positions().for_each(|at| canvas.glyph(at.x, at.y, ' ', style));
    canvas.text(area, &format!("{}{letter}", sign(node.cell.mark).unwrap_or(' ')), style);
}

fn body_width(cell: &Cell) -> usize {
    let piece = match &cell.piece {
        Piece::Text(text) => text.len(),
        Piece::Pencil(colours) => colours.len(),
        _ => 0,
    };
    piece + cell.note.as_ref().map_or(0, |note| note.len() + 1)
}

/// A vertex is filled with its own colour, so its part in the step shows round it.
pub(super) fn draw_frame(canvas: &mut Canvas, vertex: Rect, mark: Mark, has_cursor: bool) {
    let style = match mark {
        Mark::Culprit => canvas.skin.accent(Accent::Prune),
        Mark::Refused | Mark::Failed | Mark::Lifted => {
            canvas.skin.accent(Accent::filling(mark).unwrap_or(Accent::Prune))
        }
        _ if has_cursor || mark == Mark::Latest => canvas.skin.strong(),
        _ => return,
    };
    let frame = vertex.outer(Margin::new(1, 1)).intersection(canvas.buffer.area);
    let border = if has_cursor { BorderType::Double } else { BorderType::Thick };
    Block::bordered().border_type(border).border_style(style).render(frame, canvas.buffer);
    if let Some(sign) = sign(mark) {
        canvas.text_centred(row(frame, 0), &format!(" {sign} "), style);
    }
}
