//! One map: its patches, the thin roots through them, and its solutions.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Sheet;
use super::sheets::shortened;
use crate::theme::{Accent, Paint};
use crate::tree::{Band, Map, Patch, Region};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row};
use crate::tui::jump::Jump;
use crate::tui::skin::{Skin, colour, painted};

/// A narrower node has no room for a label, or for a gap after it.
const WIDE_NODE: u16 = 3;

/// The character that fills a narrow patch, and its style. The character tells it without colour.
pub(super) fn look(skin: Skin, region: Region) -> (char, Style) {
    let ground = skin.palette.and_then(|palette| palette.region(region));
    let paint =
        ground.map(|ground| skin.plain().patch(painted(Paint { ground, ink: ground.ink() })));
    match (region, paint) {
        (Region::Placed, _) => (' ', paint.unwrap_or(skin.plain().reversed())),
        (Region::Solution, _) => ('◆', paint.unwrap_or(skin.strong())),
        (Region::Pruned, _) => ('✗', paint.unwrap_or(skin.strong())),
        (Region::CutOff, Some(paint)) => (' ', paint),
        (Region::CutOff, None) => ('░', skin.plain()),
        (Region::ToCome, _) => ('·', skin.rule()),
        (Region::Nothing, _) => (' ', skin.plain()),
    }
}

pub(super) fn draw(canvas: &mut Canvas, sheet: &Sheet, map: &Map, selected: Option<u64>) {
    for (level, band) in map.bands.iter().enumerate() {
        let is_cropped = map.is_cropped && level + 1 == map.bands.len();
        let name = if canvas.width(&band.name) <= sheet.names.width.into() {
            &band.name
        } else {
            &shortened(&band.name)
        };
        let rows = sheet.rows(level);
        if rows.len() > 1 || !is_cropped {
            canvas.text(
                row(sheet.names, rows.start + (rows.len() - 1) / 2),
                name,
                canvas.skin.muted(),
            );
        }
        if is_cropped {
            canvas.text(row(sheet.names, rows.end - 1), "↓", canvas.skin.muted());
        }
        draw_band(canvas, sheet, level, band, selected);
    }
    let (glyph, style) = look(canvas.skin, Region::Solution);
    let bottom = sheet.plot.bottom() - 1;
    for (column, step) in
        map.solutions.iter().enumerate().filter_map(|(at, &step)| Some((at, step?)))
    {
        let cell = Rect::new(sheet.plot.x + column as u16, bottom, 1, 1);
        stamp(canvas, cell, (glyph, style), Some(step), selected);
    }
}

fn draw_band(canvas: &mut Canvas, sheet: &Sheet, level: usize, band: &Band, selected: Option<u64>) {
    let (plot, rows) = (sheet.plot, sheet.rows(level));
    let area = |columns: Range<usize>| {
        Rect::new(
            plot.x + columns.start as u16,
            plot.y + rows.start as u16,
            columns.len() as u16,
            rows.len() as u16,
        )
    };
    for patch in &band.patches {
        draw_patch(canvas, area(patch.columns.clone()), patch, selected);
        for (column, step) in patch.columns.clone().filter_map(|at| Some((at, band.roots[at]?))) {
            let (_, ground) = look(canvas.skin, patch.region);
            let root = canvas.skin.accent(Accent::Place).patch(Style { fg: None, ..ground });
            stamp(canvas, area(column..column + 1), ('┃', root), Some(step), selected);
        }
    }
}

fn draw_patch(canvas: &mut Canvas, area: Rect, patch: &Patch, selected: Option<u64>) {
    let (glyph, style) = look(canvas.skin, patch.region);
    let Some(node) = &patch.node else {
        return stamp(canvas, area, (glyph, style), patch.step, None);
    };
    // Colour fills a node, and one sign says the same.
    let is_filled = canvas.skin.palette.is_some();
    stamp(canvas, area, (if is_filled { ' ' } else { glyph }, style), patch.step, selected);
    let is_wide = area.width >= WIDE_NODE;
    let label = format!("{}{}", glyph.to_string().trim(), node.choice.label);
    let text =
        if is_wide && canvas.width(&label) < area.width.into() { label } else { glyph.into() };
    let face = Rect { width: area.width - u16::from(is_wide), ..area };
    canvas.text_centred(
        face,
        &text,
        if patch.step == selected { canvas.skin.badge(Accent::Narrow) } else { style.bold() },
    );
    if is_wide {
        let gap = Rect { x: face.right(), width: 1, ..area };
        canvas.clear(gap);
        let ground = canvas.skin.palette.and_then(|palette| palette.region(patch.region));
        if let Some(ground) = ground.filter(|_| !canvas.skin.ascii) {
            stamp(canvas, gap, ('▌', Style::new().fg(colour(ground))), patch.step, None);
        }
    }
}

fn stamp(
    canvas: &mut Canvas,
    area: Rect,
    (glyph, style): (char, Style),
    step: Option<u64>,
    selected: Option<u64>,
) {
    let style =
        if step.is_some() && step == selected { canvas.skin.badge(Accent::Narrow) } else { style };
    canvas.clear(area);
    area.positions().for_each(|at| canvas.glyph(at.x, at.y, glyph, style));
    if let Some(step) = step {
        canvas.on_click(area, Action::Jump(Jump::To(step)));
    }
}
