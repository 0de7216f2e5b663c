//! Where this step lies in the whole search, with a tick where solutions are.

use ratatui::layout::Rect;

use crate::text::separated;
use crate::theme::Accent;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::session::Session;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, session: &Session) {
    let total = session.survey.total().map(|total| total.steps);
    let label = match total {
        Some(total) => format!("  of {}", separated(total)),
        None if session.survey.is_busy() => "  of …".into(),
        None => "  of ?".into(),
    };
    let line = canvas.text_right(area, &label, canvas.skin.muted());
    let step = session.step();
    let length = total.unwrap_or_else(|| open_ended(step));
    draw_line(canvas, line, step, length, session.survey.ticks());
}

/// With no end in sight, a scale runs to the next power of ten.
pub(crate) fn open_ended(value: u64) -> u64 {
    10u64.saturating_pow(value.max(100).ilog10() + 1)
}

/// A line that can be clicked and dragged, with a knob at `step`.
pub(crate) fn draw_line(
    canvas: &mut Canvas,
    area: Rect,
    step: u64,
    length: u64,
    ticks: impl Iterator<Item = u64>,
) {
    let Some(last) = area.width.checked_sub(1).filter(|&last| last > 0 && area.height > 0) else {
        return;
    };
    let skin = canvas.skin;
    let scaled = |value: u64, from: u64, to: u64| {
        (u128::from(value) * u128::from(to) + u128::from(from / 2)) / u128::from(from.max(1))
    };
    let column = |step: u64| area.x + scaled(step.min(length), length, last.into()) as u16;
    let knob = column(step);
    for x in area.x..area.right() {
        let (glyph, style) =
            if x < knob { ('━', skin.accent(Accent::Place)) } else { ('─', skin.rule()) };
        canvas.glyph(x, area.y, glyph, style);
        let step = scaled((x - area.x).into(), last.into(), length) as u64;
        canvas.on_click(Rect { x, width: 1, ..area }, Action::Scrub(step));
    }
    for tick in ticks {
        canvas.glyph(column(tick), area.y, '•', skin.accent(Accent::Solution));
    }
    canvas.glyph(knob, area.y, '●', skin.strong());
}
