//! The map of the whole space and, under it, a close-up of the current call.

mod bands;
mod sheets;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::legend;
use super::links::{Link, draw_links};
use crate::player::Player;
use crate::theme::Accent;
use crate::tree::{MapCache, Region};
use crate::tui::canvas::{Canvas, row};
pub(crate) use sheets::{Sheet, Sheets};

/// Where the sheets go in a pane of this size. A legend that is too long for the border gets a row.
pub(crate) fn sheets_in(pane: Rect, player: &dyn Player) -> Sheets {
    let inner = pane.inner(Margin::new(1, 1));
    let height = inner.height.saturating_sub(u16::from(pane.width < legend::WIDEST));
    Sheets::with_close_up(Rect { height, ..inner }, player)
}

pub(crate) fn draw_pane(
    canvas: &mut Canvas,
    area: Rect,
    player: &dyn Player,
    maps: &MapCache,
    remark: &str,
) {
    let sheets = sheets_in(area, player);
    let is_ready = maps.is_ready(&sheets.views(), player.position().totals.steps);
    canvas.pane(area, &title(player), if is_ready { remark } else { "painting…" });
    draw(canvas, &sheets, player, maps, None);
    legend::draw_on_border(canvas, area, &legend_entries(canvas));
}

pub(crate) fn title(player: &dyn Player) -> String {
    player.space().power().map_or("Map".into(), |size| format!("Map of all {size}"))
}

pub(crate) fn legend_entries(canvas: &Canvas) -> Vec<legend::Entry> {
    let swatch = |region| {
        let (glyph, style) = bands::look(canvas.skin, region);
        // One dot would pass for a mere separator.
        Span::styled(glyph.to_string().repeat(if region == Region::ToCome { 3 } else { 1 }), style)
    };
    Region::LEGEND.map(|(region, word)| (swatch(region), word)).into()
}

/// `selected` is the step of a part that stands out.
pub(crate) fn draw(
    canvas: &mut Canvas,
    sheets: &Sheets,
    player: &dyn Player,
    maps: &MapCache,
    selected: Option<u64>,
) {
    for sheet in sheets.each() {
        if let Some(map) = maps.map(sheet.view, player.position().totals.steps) {
            bands::draw(canvas, sheet, &map, selected);
        }
    }
    if let Some(close_up) = &sheets.close_up {
        draw_bracket(canvas, close_up, player);
    }
}

/// It opens from the close-up's place in the whole to the close-up's width.
fn draw_bracket(canvas: &mut Canvas, close_up: &Sheet, player: &dyn Player) {
    let line = row(Rect { y: close_up.plot.y - 1, ..close_up.plot }, 0);
    let (extent, last) = (close_up.view.extent(player), line.right() - 1);
    let stem =
        last.min(line.x + (extent.start.midpoint(extent.end) * f64::from(line.width)) as u16);
    draw_links(canvas, line, Some(stem), &[(line.x, Link::Plain), (last, Link::Plain)]);
    canvas.glyph(stem, line.y, '↑', canvas.skin.accent(Accent::Place));
    let room = match (stem - line.x, last - stem) {
        (left, right) if left > right => Rect { x: line.x + 1, width: left - 1, ..line },
        (_, right) => Rect { x: stem + 1, width: right.saturating_sub(1), ..line },
    };
    canvas.text_centred(room, " close-up ", canvas.skin.muted());
}
