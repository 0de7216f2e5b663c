//! Straight lines, two pixels to a cell.

use std::collections::BTreeMap;

use ratatui::layout::{Position, Rect};

use crate::scene::Mark;
use crate::theme::Accent;
use crate::tui::canvas::Canvas;

/// The ends of each edge are in pixels: their `y` counts half rows.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    edges: impl Iterator<Item = (Position, Position, Mark)>,
) {
    let mut edges: Vec<_> = edges.collect();
    edges.sort_by_key(|&(_, _, mark)| (mark != Mark::None, mark != Mark::Placed));
    let mut halves: BTreeMap<Position, (Mark, [bool; 2])> = BTreeMap::new();
    for (from, to, mark) in edges {
        let style =
            Accent::lining(mark).map_or(canvas.skin.rule(), |accent| canvas.skin.accent(accent));
        // Where no colour can set an edge apart, only the marked ones are solid.
        let thin = canvas.skin.palette.is_none() && mark == Mark::None;
        for pixel in pixels(from, to, canvas.skin.ascii || thin) {
            let at = Position::new(pixel.x, pixel.y / 2);
            let (owner, set) = halves.entry(at).or_insert((mark, [false; 2]));
            if std::mem::replace(owner, mark) != mark {
                *set = [false; 2];
            }
            set[usize::from(pixel.y % 2)] = true;
            let glyph = match *set {
                _ if thin || (canvas.skin.ascii && mark == Mark::None) => stroke(from, to),
                [true, true] => '█',
                [true, false] => '▀',
                _ => '▄',
            };
            if area.contains(at) {
                canvas.glyph(at.x, at.y, glyph, style);
            }
        }
    }
}

/// The pixels of a line. A `coarse` one has no more than one in each cell.
fn pixels(from: Position, to: Position, coarse: bool) -> impl Iterator<Item = Position> {
    let down = if coarse { (from.y / 2).abs_diff(to.y / 2) } else { from.y.abs_diff(to.y) };
    let steps = from.x.abs_diff(to.x).max(down).max(1);
    (0..=steps).map(move |step| {
        let between = |from: u16, to: u16| {
            (f32::from(from)
                + (f32::from(to) - f32::from(from)) * f32::from(step) / f32::from(steps))
            .round() as u16
        };
        let y = if coarse { 2 * between(from.y / 2, to.y / 2) } else { between(from.y, to.y) };
        Position::new(between(from.x, to.x), y)
    })
}

/// The character that slopes most like the line.
fn stroke(from: Position, to: Position) -> char {
    let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    match (from.x < to.x) == (from.y < to.y) {
        _ if 4 * across < down => '│',
        _ if 4 * down < across => '─',
        _ if down < across => '·',
        true => '╲',
        false => '╱',
    }
}
