//! Sequences: rows of tiles, as large as they fit, that wrap and then scroll with the action.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::tiles::Tiles;
use super::{cell, gauge};
use crate::scene::{Cell, Mark, Role, Spot, Strip, Window, scroll};
use crate::theme::Accent;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row};
use crate::tui::skin::colour;

/// More cells than any pane has room for, so that a short input is always seen whole.
pub(super) const WINDOW: Window = Window::new(1, 1_000);

pub(super) fn draw(canvas: &mut Canvas, area: Rect, strips: &[Strip], cursor: Option<usize>) {
    let area = area.inner(Margin::new(1, 0));
    let Some(tiles) = Tiles::new(canvas, area, strips) else {
        return;
    };
    let mut top = 0;
    for (position, strip) in strips.iter().enumerate() {
        let line_height = tiles.line_height(strip.role);
        let room = usize::from(area.height).saturating_sub(top + 1) / line_height;
        let is_last = position + 1 == strips.len();
        let lines = if is_last { room } else { tiles.lines(strip.role).min(room) };
        if lines == 0 {
            return;
        }
        let band = Rect { height: (1 + lines * line_height) as u16, ..row(area, top) };
        match &strip.gauge {
            Some(gauge) => gauge::draw(canvas, band, gauge),
            None => draw_strip(canvas, band, strip, &tiles, cursor),
        }
        top += usize::from(band.height) + tiles.spacing;
    }
}

fn draw_strip(
    canvas: &mut Canvas,
    band: Rect,
    strip: &Strip,
    tiles: &Tiles,
    cursor: Option<usize>,
) {
    let width =
        |(_, cell): &(usize, Cell)| tiles.width(canvas, strip.role, cell).min(band.width.into());
    let widths: Vec<usize> = strip.cells.iter().map(width).collect();
    let gap = tiles.gap(strip.role);
    let line_height = tiles.line_height(strip.role);
    let room = usize::from(band.height - 1) / line_height;
    let mut lines = wrap(&widths, gap, band.width.into());
    if strip.role == Role::Working && lines.len() > room {
        // Only its end changes, so that is where the lines are full.
        let backwards: Vec<usize> = widths.iter().rev().copied().collect();
        let mirrored = |line: Range<usize>| widths.len() - line.end..widths.len() - line.start;
        lines = wrap(&backwards, gap, band.width.into()).into_iter().rev().map(mirrored).collect();
    }
    let holds_focus = |line: &Range<usize>| strip.cells[line.end - 1].0 >= strip.focus;
    let focus = lines.iter().position(holds_focus).unwrap_or(0);
    let lines = &lines[scroll(lines.len(), room, focus)];

    let in_view = lines.first().zip(lines.last());
    let in_view =
        in_view.map(|(first, last)| strip.cells[first.start].0..strip.cells[last.end - 1].0 + 1);
    draw_title(canvas, row(band, 0), strip, in_view.unwrap_or_default());
    for (down, line) in lines.iter().enumerate() {
        let mut tile = row(band, 1 + down * line_height + usize::from(strip.role == Role::Input));
        tile.height = tiles.height(strip.role) as u16;
        for (across, (position, cell)) in strip.cells[line.clone()].iter().enumerate() {
            tile.width = widths[line.start + across] as u16;
            draw_tile(
                canvas,
                tile,
                cell,
                gap == 0 && position % 2 == 1 || line_height == 1 && down % 2 == 1,
            );
            if strip.role == Role::Input {
                draw_input_marks(canvas, tile, band, strip, *position, cell);
                if cursor == Some(*position) {
                    cell::draw_cursor(canvas, tile);
                }
            }
            tile.x += tile.width + gap as u16;
        }
    }
}

/// Which cells go on each line.
fn wrap(widths: &[usize], gap: usize, room: usize) -> Vec<Range<usize>> {
    let (mut lines, mut used) = (Vec::<Range<usize>>::new(), 0);
    for (position, &width) in widths.iter().enumerate() {
        match lines.last_mut().filter(|_| used + gap + width <= room) {
            Some(line) => (line.end, used) = (position + 1, used + gap + width),
            None => {
                lines.push(position..position + 1);
                used = width;
            }
        }
    }
    lines
}

fn draw_title(canvas: &mut Canvas, area: Rect, strip: &Strip, in_view: Range<usize>) {
    let skin = canvas.skin;
    let more = match (in_view.start > 0, in_view.end < strip.length) {
        (false, false) => "",
        (true, false) => " ← more",
        (false, true) => " more →",
        (true, true) => " ← more →",
    };
    let rest = canvas.text_right(area, more, skin.accent(Accent::Place));
    let rest = canvas.text(rest, &format!("{} ", strip.title), skin.strong());
    canvas.text(rest, &"─".repeat(rest.width.into()), skin.rule());
}

fn draw_tile(canvas: &mut Canvas, tile: Rect, cell: &Cell, dark: bool) {
    let bare = Cell::new(cell.piece.clone(), cell.mark);
    cell::draw(canvas, tile, &Cell { ground: cell.ground, ..bare }, dark, true);
    if let Some(palette) = canvas.skin.palette.filter(|_| cell.mark == Mark::Placed) {
        canvas.fill(tile, Style::new().bg(colour(palette.trail)));
    }
}

/// Above a tile its number, and below it its note, or a line if it is taken.
fn draw_input_marks(
    canvas: &mut Canvas,
    tile: Rect,
    band: Rect,
    strip: &Strip,
    position: usize,
    cell: &Cell,
) {
    let skin = canvas.skin;
    let [above, below] = [tile.y - 1, tile.bottom()].map(|y| Rect { y, height: 1, ..tile });
    let number = canvas.notation.number(strip.place(position)).to_string();
    let style = if position == strip.focus { skin.strong() } else { skin.muted() };
    if number.len() < tile.width.into() {
        canvas.text_centred(above, &number, style);
    } else if position.is_multiple_of(5)
        && usize::from(tile.x) + number.len() <= band.right().into()
    {
        canvas.text(Rect { width: number.len() as u16, ..above }, &number, style);
    }
    let accent = skin.accent(Accent::lining(cell.mark).unwrap_or(Accent::Place));
    match &cell.note {
        Some(note) => canvas.text_centred(below, note, accent),
        None if matches!(cell.mark, Mark::Placed | Mark::Latest | Mark::Solved | Mark::Failed) => {
            canvas.text(below, &"━".repeat(tile.width.into()), accent);
        }
        None => {}
    }
    canvas.on_click(above.union(below), Action::Point(Spot::Index(position)));
}
