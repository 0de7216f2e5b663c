//! A bar, under the words that say what its parts are.

use std::cmp::Ordering;

use ratatui::layout::Rect;

use crate::scene::{Gauge, Reading};
use crate::theme::Accent;
use crate::tui::canvas::{Canvas, row};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, gauge: &Gauge) {
    let skin = canvas.skin;
    let [held, reach] = Accent::of_gauge(gauge).map(|accent| skin.accent(accent));
    let parts = [
        (Some(&gauge.held), "█", held),
        (gauge.reach.as_ref(), "░", reach),
        (gauge.limit.as_ref(), "┃", skin.strong()),
    ];
    let words = parts.iter().filter_map(|(reading, ..)| reading.map(|reading| &reading.words));
    let is_roomy = words.map(|words| words.len() + 4).sum::<usize>() <= usize::from(area.width) + 2;
    let (mut rest, gap) = (row(area, 0), if is_roomy { " " } else { "" });
    for (reading, sign, style) in parts {
        if let Some(reading) = reading {
            rest = canvas.text(rest, sign, style);
            rest = canvas.text(rest, &format!("{gap}{}", reading.words), skin.strong());
            rest.x += (1 + gap.len()) as u16;
            rest = rest.intersection(area);
        }
    }

    let (bar, width) = (row(area, 1), usize::from(area.width));
    let column =
        |reading: &Reading| (gauge.part(reading) * width.saturating_sub(2) as f64).round() as usize;
    // However near it is, only what passes the limit is drawn past it, and only what meets it touches it.
    let length = |reading: &Reading| match &gauge.limit {
        None => column(reading),
        Some(limit) => match reading.amount.total_cmp(&limit.amount) {
            Ordering::Less => column(reading).min(column(limit).saturating_sub(1)),
            Ordering::Equal => column(limit),
            Ordering::Greater => column(reading).max(column(limit) + 2),
        },
    };
    canvas.text(bar, &"·".repeat(width), skin.rule());
    for (reading, sign, style) in [parts[1], parts[0]] {
        canvas.text(bar, &sign.repeat(reading.map_or(0, length).min(width)), style);
    }
    if let Some(limit) = gauge.limit.as_ref().filter(|_| !bar.is_empty()) {
        canvas.glyph(bar.x + column(limit) as u16, bar.y, '┃', skin.strong());
    }
}
