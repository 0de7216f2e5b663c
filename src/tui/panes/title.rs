//! The top row: what is being searched, how much of it is settled, and whether it is moving.

use ratatui::layout::Rect;

use crate::problems::word;
use crate::search::{Counter, Goal, Totals};
use crate::settings::{Grain, ViewOptions};
use crate::text::separated;
use crate::theme::Accent;
use crate::tui::canvas::Canvas;
use crate::tui::jump::Direction;
use crate::tui::session::Session;
use crate::tui::transport::Transport;

const GAUGE_WIDTH: usize = 20;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, session: &Session) {
    let how = session.settings.how();
    let rest = draw_motion(
        canvas,
        area,
        &session.transport,
        &session.view,
        session.player.position().totals,
    );
    let rest = draw_name(canvas, rest, &session.settings.title(), &how);
    if let Some(size) = session.player.space().power() {
        draw_gauge(canvas, rest, &size, session.player.unsearched());
    }
}

/// Returns the part of the row that is left.
pub(crate) fn draw_name(canvas: &mut Canvas, area: Rect, title: &str, how: &str) -> Rect {
    let skin = canvas.skin;
    let rest = if area.width > 70 {
        canvas.text(area, " unchoose ", skin.badge(Accent::Place))
    } else {
        area
    };
    let rest = canvas.text(rest, &format!(" {title}"), skin.strong());
    canvas.text(rest, &format!(" · {how}"), skin.muted())
}

/// Draws on the right, and returns the part of the row that is left.
pub(crate) fn draw_motion(
    canvas: &mut Canvas,
    area: Rect,
    transport: &Transport,
    view: &ViewOptions,
    totals: Totals,
) -> Rect {
    if let Some(goal) = transport.long_move() {
        let done = match goal {
            Goal::Reach(Counter::Steps, step) if goal != Goal::END => {
                format!(" {:.0}%", 100.0 * totals.steps as f64 / step.max(1) as f64)
            }
            _ => String::new(),
        };
        return canvas.text_right(
            area,
            &format!(" seeking{done} · Esc stops "),
            canvas.skin.badge(Accent::Backtrack),
        );
    }
    let unit = if view.grain() == Grain::Event { "step".into() } else { word(view.grain()) };
    let speed = match view.speed().0 {
        speed if speed.is_infinite() => format!("{unit}s at top speed"),
        1.0 => format!("1 {unit}/s"),
        speed if speed.fract() == 0.0 && speed < 1e15 => format!("{} {unit}s/s", separated(speed)),
        speed => format!("{speed:.1} {unit}s/s"),
    };
    let rest = canvas.text_right(area, &format!(" · {speed} "), canvas.skin.muted());
    match transport.playing() {
        None => canvas.text_right(rest, "   paused", canvas.skin.muted()),
        Some(Direction::Forward) => {
            canvas.text_right(rest, "  playing", canvas.skin.accent(Accent::Place))
        }
        Some(Direction::Back) => {
            canvas.text_right(rest, "rewinding", canvas.skin.accent(Accent::Backtrack))
        }
    }
}

/// How much of the whole space is ruled out or visited.
fn draw_gauge(canvas: &mut Canvas, area: Rect, size: &str, unsearched: f64) {
    let settled = 1.0 - unsearched;
    // Rounding down, so that 100% means all.
    let percent = match (settled * 1_000.0 + 1e-9).floor().min(999.0) / 10.0 {
        _ if unsearched == 0.0 => "100%".into(),
        percent => format!("{percent:.1}%"),
    };
    let short = format!(" {percent:>5} of {size}");
    let labels = [
        format!("{short} ruled out or visited "),
        format!("{short} settled "),
        format!("{short} "),
    ];
    let room_for =
        |bar: usize| labels.iter().find(|label| canvas.width(label) + bar + 2 <= area.width.into());
    let Some(label) = room_for(8).or(room_for(0)) else {
        return;
    };
    let rest = canvas.text_right(area, label, canvas.skin.muted());
    let width = usize::from(rest.width.saturating_sub(3)).min(GAUGE_WIDTH);
    if width < 4 {
        return;
    }
    let rest = canvas.text_right(rest, "]", canvas.skin.muted());
    let full = if unsearched == 0.0 {
        width
    } else {
        ((settled * width as f64) as usize).min(width.saturating_sub(1))
    };
    let rest = canvas.text_right(rest, &"·".repeat(width - full), canvas.skin.rule());
    let rest = canvas.text_right(rest, &"■".repeat(full), canvas.skin.accent(Accent::Place));
    canvas.text_right(rest, "[", canvas.skin.muted());
}
