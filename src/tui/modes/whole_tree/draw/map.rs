//! The overview: large nodes as brackets, small ones as shading, and the solutions underneath.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{draw_name, is_in_place};
use crate::player::Player;
use crate::text::separated;
use crate::theme::Accent;
use crate::tree::{Band, Bar, Overview, Patch};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row};
use crate::tui::jump::Jump;
use crate::tui::modes::whole_tree::areas::TreeAreas;

const SHADES: [char; 4] = ['░', '▒', '▓', '█'];
const TALLEST_BAND: usize = 4;

pub(super) fn draw(
    canvas: &mut Canvas,
    areas: TreeAreas,
    overview: &Overview,
    (bands, solutions): (&[Band], &[Patch]),
    player: &dyn Player,
    selected: Option<u64>,
) {
    let (skin, area) = (canvas.skin, areas.plot);
    let rows = usize::from(area.height).saturating_sub(1);
    let pitch = (rows.saturating_sub(2) / bands.len().max(1)).clamp(1, TALLEST_BAND);
    let pick = |step, style| match selected {
        Some(selected) if selected == step => skin.badge(Accent::Narrow),
        _ => style,
    };
    let densest = most(bands.iter().flat_map(|band| &band.patches));
    for (level, band) in bands.iter().enumerate() {
        draw_name(canvas, row(areas.names, level * pitch), &band.name);
        for patch in &band.patches {
            let is_fruitful = solutions.iter().any(|found| found.column == patch.column);
            let accent = if is_fruitful { Accent::Solution } else { Accent::Backtrack };
            let shade = match selected {
                Some(step) if step == patch.step => '+',
                _ => SHADES[part(patch.count, densest, SHADES.len()) - 1],
            };
            let cells = block(area, patch.column, level * pitch, pitch);
            stamp(canvas, cells, shade, pick(patch.step, skin.accent(accent)), patch.step);
        }
        for bar in &band.bars {
            let is_open = is_in_place(player, band.depths.start, bar.tried.step);
            let style = if is_open { skin.badge(Accent::Place) } else { skin.plain() };
            let cells = Rect {
                width: bar.columns.len() as u16,
                ..block(area, bar.columns.start, level * pitch, pitch)
            };
            draw_bar(canvas, cells.intersection(area), bar, pick(bar.tried.step, style));
        }
    }

    let top = bands.len() * pitch;
    let (height, richest) = (rows.saturating_sub(top).clamp(1, 6), most(solutions));
    canvas.text(row(areas.names, top), "found", skin.muted());
    for patch in solutions {
        let stack = part(patch.count, richest.max(height as u64), height);
        let style = pick(patch.step, skin.accent(Accent::Solution));
        stamp(canvas, block(area, patch.column, top, stack), '◆', style, patch.step);
    }

    let position = player.position();
    if let Some(column) = overview.column_of(position.totals.steps) {
        let open = bands.iter().filter(|band| band.depths.start <= position.depth);
        let length = open.count().saturating_sub(1) * pitch;
        let style = skin.accent(Accent::Place);
        for (top, height, glyph) in [(0, length, '┃'), (length, 1, '●')] {
            let cells = block(area, column + 1, top, height);
            stamp(canvas, cells, glyph, style, position.totals.steps);
        }
    }
    draw_axis(canvas, row(area, rows), overview);
}

fn most<'a>(patches: impl IntoIterator<Item = &'a Patch>) -> u64 {
    patches.into_iter().map(|patch| patch.count).max().unwrap_or(1)
}

/// A count of at least 1, on a scale from 1 to `top`.
fn part(count: u64, most: u64, top: usize) -> usize {
    ((count as f64 / most as f64 * top as f64).ceil() as usize).clamp(1, top)
}

fn block(area: Rect, column: usize, top: usize, height: usize) -> Rect {
    Rect::new(area.x + column as u16, area.y + top as u16, 1, height as u16).intersection(area)
}

fn stamp(canvas: &mut Canvas, cells: Rect, glyph: char, style: Style, step: u64) {
    for at in cells.positions() {
        canvas.glyph(at.x, at.y, glyph, style);
    }
    canvas.on_click(cells, Action::Jump(Jump::To(step)));
}

/// The label, over a bracket that holds its descendants. With one row, the label is in the bracket.
fn draw_bar(canvas: &mut Canvas, cells: Rect, bar: &Bar, style: Style) {
    let inside = "─".repeat(usize::from(cells.width).saturating_sub(2));
    let bracket = if cells.width > 1 { format!("╭{inside}╮") } else { "╷".into() };
    let rule = canvas.skin.rule();
    canvas.text(row(cells, usize::from(cells.height > 1)), &bracket, rule);
    canvas.text_centred(row(cells, 0), &bar.tried.choice.label, style);
    canvas.on_click(cells, Action::Jump(Jump::To(bar.tried.step)));
}

/// Each number stands at the column that starts after so many steps.
fn draw_axis(canvas: &mut Canvas, area: Rect, overview: &Overview) {
    let starts: Vec<u64> = overview.column_starts().collect();
    let widest = starts.last().map_or(0, |&last| separated(last).len() + 1);
    for (column, step) in starts.iter().enumerate().step_by((widest + 3).next_multiple_of(10)) {
        let cells = Rect { x: area.x + column as u16, width: widest as u16, ..area };
        if cells.right() <= area.right() {
            canvas.text(cells, &format!("╵{}", separated(step)), canvas.skin.muted());
        }
    }
}
