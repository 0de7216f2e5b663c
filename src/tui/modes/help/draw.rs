//! The keys, from the key table.

use ratatui::layout::{Margin, Rect};

use super::Help;
use crate::scene::scroll;
use crate::theme::Accent;
use crate::tui::canvas::{Canvas, centred, row};
use crate::tui::keys::{Binding, bindings};

const COLUMN_WIDTH: usize = 38;

pub(super) fn draw(canvas: &mut Canvas, stage: Rect, help: &Help) {
    let skin = canvas.skin;
    let rows: Vec<&Binding> = help.contexts.iter().flat_map(|&context| bindings(context)).collect();
    let columns = if usize::from(stage.width) >= 2 * COLUMN_WIDTH + 4 { 2 } else { 1 };
    let (width, length) = (columns * COLUMN_WIDTH, rows.len().div_ceil(columns));
    let others: Vec<String> = rows.iter().flat_map(|binding| binding.other_keys()).collect();
    let also = canvas.wrap(&format!("Also: {}.", others.join(", ")), width, 0);

    // On a small screen, a strip of what lies underneath would only be clutter.
    let height = length + also.len() + 3;
    let area = centred(
        stage,
        width + 4,
        if height + 6 > stage.height.into() { usize::MAX } else { height },
    );
    let inner = canvas.overlay(area, "Keys", "Esc closes").inner(Margin::new(1, 0));
    for (column, rows) in rows.chunks(length.max(1)).enumerate() {
        let keys_width =
            rows.iter().map(|binding| canvas.width(&binding.main_keys())).max().unwrap_or(0);
        let x = inner.x + (column * COLUMN_WIDTH) as u16;
        let area = Rect { x, width: COLUMN_WIDTH as u16, ..inner }.intersection(inner);
        for (position, binding) in rows
            [scroll(rows.len(), area.height.into(), help.row.min(rows.len() - 1))]
        .iter()
        .enumerate()
        {
            let keys = format!("{:keys_width$} ", binding.main_keys());
            let rest = canvas.text(row(area, position), &keys, skin.accent(Accent::Place));
            canvas.text(rest, binding.help, skin.plain());
        }
    }
    for (position, line) in also.iter().enumerate() {
        canvas.text(row(inner, length + 1 + position), line, skin.muted());
    }
}
