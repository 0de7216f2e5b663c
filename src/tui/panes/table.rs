//! The values that each variable has left, with a row for each choice.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::{cell, legend};
use crate::player::Player;
use crate::scene::{Cell, Mark, PencilMark, Piece, Size};
use crate::theme::Accent;
use crate::tui::canvas::{Canvas, centred, row};

const LONGEST_HEAD: usize = 6;
/// Where the whole table has room, a value takes up to so many columns and rows.
const LARGEST_VALUE: u16 = 3;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, player: &dyn Player, remark: &str) {
    let inner = canvas.pane(area, "Values left", remark).inner(Margin::new(1, 0));
    let skin = canvas.skin;
    // The start has every variable open, so it gives the widths for every step.
    let Some(start) = player.table_at_the_start(Size::new(1, inner.width.into())) else {
        let why = "This table needs a constraint problem, and --strategy forward or arc.";
        for (down, line) in canvas.wrap(why, inner.width.into(), 0).iter().enumerate() {
            canvas.text(row(inner, down), line, skin.muted());
        }
        return;
    };
    let head =
        start.heads.iter().map(|head| canvas.width(head)).max().unwrap_or(0).min(LONGEST_HEAD);
    let cells = start.rows.iter().flat_map(|(_, cells)| cells);
    let (values, variables) =
        (cells.map(width).max().unwrap_or(1) as u16, start.heads.len() as u16);
    let gutter = (head as u16 + 3).max(6);
    let across = (inner.width + 1).saturating_sub(gutter);
    let pitch = ((across / variables.max(1)).saturating_sub(1) / values).clamp(1, LARGEST_VALUE);
    let width = (pitch * values).max(head as u16);
    // An empty row keeps the cells of one column apart.
    let height = (inner.height / (variables + 1)).saturating_sub(1).clamp(1, pitch);
    let [rows, columns] = [inner.height / (height + 1), across / (width + 1)];
    let room = Size::new(rows.max(1).into(), columns.max(1).into());
    let Some(table) = player.table(room) else { return };

    let place = |down: usize, across: usize| {
        let x = inner.x + gutter + across as u16 * (width + 1);
        Rect { x, width, ..row(inner, down) }.intersection(inner)
    };
    for (across, head) in table.heads.iter().enumerate() {
        canvas.text_centred(place(0, across), head, skin.strong());
    }
    for (number, (name, cells)) in table.rows.iter().enumerate() {
        let style = if number + 1 == table.rows.len() { skin.strong() } else { skin.muted() };
        let down = 1 + usize::from(height + 1) * number;
        canvas.text(
            Rect { width: gutter - 1, ..row(inner, down + usize::from(height - 1) / 2) }
                .intersection(inner),
            name,
            style,
        );
        for (across, cell) in cells.iter().enumerate() {
            draw_cell(
                canvas,
                Rect { height, ..place(down, across) }.intersection(inner),
                cell,
                pitch,
            );
        }
    }
    let mut entries = vec![
        (Span::styled("✗", skin.accent(Accent::Narrow)), "removed"),
        (Span::styled("!", skin.accent(Accent::Prune)), "none left"),
    ];
    entries.extend(table.is_cut.then(|| (Span::styled("…", skin.strong()), "more")));
    legend::draw_on_border(canvas, area, &entries);
}

fn width(cell: &Cell) -> usize {
    match &cell.piece {
        Piece::Pencil(values) => values.len().max(3),
        Piece::Text(text) => text.len().max(3),
        _ => 0,
    }
}

/// Each value that is left takes `pitch` columns.
fn draw_cell(canvas: &mut Canvas, area: Rect, cell: &Cell, pitch: u16) {
    let skin = canvas.skin;
    let painted = |ground| cell::style(skin, &Cell { ground, ..Cell::default() }, false);
    let mut block = |area: Rect, text: &str, style| {
        canvas.fill(area, style);
        canvas.text_centred(centred(area, area.width.into(), 1), text, style);
    };
    match &cell.piece {
        _ if cell.mark == Mark::Failed => block(area, "!", skin.badge(Accent::Prune)),
        Piece::Pencil(values) => {
            let all = centred(area, values.len() * usize::from(pitch), area.height.into());
            for (value, x) in values.iter().zip((all.x..all.right()).step_by(pitch.into())) {
                let one = Rect { x, width: pitch, ..all }.intersection(area);
                match value.mark {
                    PencilMark::Left => {
                        block(one, &value.symbol.to_string(), painted(value.ground))
                    }
                    PencilMark::JustRemoved => block(one, "✗", skin.accent(Accent::Narrow)),
                    PencilMark::Gone => block(one, "·", skin.muted()),
                }
            }
        }
        Piece::Text(count) if cell.mark == Mark::None => block(area, count, skin.plain()),
        Piece::Text(value) => block(area, &format!("[{value}]"), painted(cell.ground).bold()),
        _ => {}
    }
}
