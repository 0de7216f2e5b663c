//! The counters.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::scene::{abbreviated, separated};
use crate::search::Totals;
use crate::theme::Accent;
use crate::tui::canvas::Canvas;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, totals: Totals) {
    let skin = canvas.skin;
    let counters = [
        ("step ", totals.steps, skin.strong()),
        ("  placed ", totals.placed, skin.accent(Accent::Place)),
        ("  pruned ", totals.pruned, skin.accent(Accent::Prune)),
        ("  backtracks ", totals.backtracks, skin.accent(Accent::Backtrack)),
        ("  solutions ", totals.solutions, skin.accent(Accent::Solution)),
    ];
    // Separators go first. After them the middle three are rounded, one at a time.
    let spelled = |squeeze: usize| -> Vec<Span> {
        let spans = counters.iter().enumerate().flat_map(|(position, &(name, count, style))| {
            let number = match squeeze {
                0 => separated(count),
                _ if (1..4).contains(&position) && position + squeeze > 4 => abbreviated(count),
                _ => count.to_string(),
            };
            [Span::styled(name, skin.muted()), Span::styled(number, style)]
        });
        spans.collect()
    };
    let fits =
        |spans: &Vec<Span>| spans.iter().map(Span::width).sum::<usize>() <= area.width.into();
    canvas.spans(area, &(0..4).map(spelled).find(fits).unwrap_or_else(|| spelled(4)));
}
