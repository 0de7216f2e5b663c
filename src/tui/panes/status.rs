//! The counters. They are always exact, so billions of steps may need a second row.

use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use crate::search::Totals;
use crate::text::separated;
use crate::theme::Accent;
use crate::tui::canvas::Canvas;
use crate::tui::skin::Skin;

type Row = Vec<Span<'static>>;

/// How many rows above `area` the counters take too.
pub(crate) fn overflow(skin: Skin, area: Rect, totals: Totals) -> u16 {
    rows(skin, area, totals).len() as u16 - 1
}

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, totals: Totals) {
    for (above, row) in (0..).zip(rows(canvas.skin, area, totals).iter().rev()) {
        // The screen's right margin is worth a digit.
        let area = Rect { y: area.y.saturating_sub(above), width: area.width + 1, ..area };
        Clear.render(area.intersection(canvas.buffer.area), canvas.buffer);
        canvas.fill(area, canvas.skin.base());
        canvas.spans(area, row);
    }
}

fn rows(skin: Skin, area: Rect, totals: Totals) -> Vec<Row> {
    let counters = [
        ("step", totals.steps, skin.strong()),
        ("placed", totals.placed, skin.accent(Accent::Place)),
        ("pruned", totals.pruned, skin.accent(Accent::Prune)),
        ("backtracks", totals.backtracks, skin.accent(Accent::Backtrack)),
        ("solutions", totals.solutions, skin.accent(Accent::Solution)),
    ];
    let spelled = |on_a_row: usize, gap: &str, number: fn(u64) -> String| -> Vec<Row> {
        let entry = |(position, &(name, count, style))| {
            let name = format!("{}{name} ", if position == 0 { "" } else { gap });
            [Span::styled(name, skin.muted()), Span::styled(number(count), style)]
        };
        counters
            .chunks(on_a_row)
            .map(|row| row.iter().enumerate().flat_map(entry).collect())
            .collect()
    };
    let digits = |count: u64| count.to_string();
    let fits =
        |row: &Row| row.iter().map(Span::width).sum::<usize>() <= usize::from(area.width) + 1;
    [
        spelled(5, "  ", separated),
        spelled(5, "  ", digits),
        spelled(5, " ", digits),
        spelled(3, "  ", separated),
    ]
    .into_iter()
    .find(|rows| rows.iter().all(fits))
    .unwrap_or_else(|| spelled(3, " ", digits))
}
