//! The counters, in the rows that the layout has given them.

use ratatui::layout::Rect;

use crate::search::Totals;
use crate::tui::canvas::{Canvas, row};
use crate::tui::counters::{Reading, counter_rows};

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, totals: Totals) {
    let skin = canvas.skin;
    for (position, readings) in counter_rows(totals, area.width).into_iter().enumerate() {
        let mut rest = row(area, position);
        for Reading { name, number, accent } in readings {
            rest = canvas.text(rest, &name, skin.muted());
            rest = canvas.text(
                rest,
                &number,
                accent.map_or(skin.strong(), |accent| skin.accent(accent)),
            );
        }
    }
}
