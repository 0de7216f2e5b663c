//! The subtree that a prune or a failure cuts off, hanging from its node.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::player::Space;
use crate::theme::{Accent, Paint};
use crate::tui::canvas::{Canvas, quarters, row};
use crate::tui::skin::{colour, painted};

/// The size of a cone whose depth nobody knows.
const UNMEASURED: (f64, usize) = (0.5, 3);
/// What is said of the last level: the first that fits.
const VERDICTS: [&str; 2] = ["never tried", "cut off"];

pub(super) struct Cone {
    pub(super) space: Space,
    /// From the row under the node.
    pub(super) area: Rect,
    /// The node's column.
    pub(super) apex: u16,
    /// The levels that get a row, counted from 1 below the node, each with that row.
    pub(super) rows: Vec<(usize, usize)>,
    /// How deep the whole tree is. A cone of that depth would fill the width.
    pub(super) all_levels: Option<usize>,
}

/// Rows for so many levels, where those have none of their own: the first few, and the last.
pub(super) fn rows_within(height: usize, levels: usize) -> Vec<(usize, usize)> {
    match height.checked_div(levels) {
        None => Vec::new(),
        Some(2..) => (1..=levels).map(|level| (level, 2 * level - 1)).collect(),
        Some(1) => (1..=levels).zip(0..).collect(),
        Some(0) => (1..)
            .zip(0..height.saturating_sub(2))
            .chain(height.checked_sub(1).map(|last| (levels, last)))
            .collect(),
    }
}

impl Cone {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (part, height) = match (self.space.levels(), self.rows.last()) {
            (None, _) => UNMEASURED,
            (Some(levels), Some(&(_, last))) => (
                levels as f64 / self.all_levels.unwrap_or(0).saturating_sub(1).max(levels) as f64,
                last + 1,
            ),
            (Some(_), None) => return,
        };
        let area = Rect { height: self.area.height.min(height as u16), ..self.area };
        let (room, apex) =
            (f64::from(area.width), f64::from(self.apex.saturating_sub(area.x)) + 0.5);
        let base = (part * room).max(3.0).min(room);
        let left = (apex - base / 2.0).clamp(0.0, room - base);
        // The two sides, so many rows down.
        let sides = |down: f64| {
            let along = down / f64::from(area.height);
            [(apex - 0.5, left), (apex + 0.5, left + base)]
                .map(|(top, bottom)| top + (bottom - top) * along)
        };
        fill(canvas, area, sides);
        self.write_sizes(canvas, area, sides);
    }

    /// Whether levels are left out at this row.
    fn is_gap(&self, row: usize) -> bool {
        self.rows.windows(2).any(|pair| pair[0].1 + 1 == row && pair[0].0 + 1 < pair[1].0)
    }

    fn write_sizes(&self, canvas: &mut Canvas, area: Rect, sides: impl Fn(f64) -> [f64; 2]) {
        let skin = canvas.skin;
        let ground = skin.palette.map(|palette| palette.cut_off);
        let style = ground.map_or(skin.strong(), |ground| {
            skin.strong().patch(painted(Paint { ground, ink: ground.ink() }))
        });
        for down in 0..usize::from(area.height) {
            let level = self.rows.iter().find(|row| row.1 == down).map(|row| row.0);
            let size =
                level.and_then(|level| self.space.level_size(level)).map(|size| size.to_string());
            let ([left, right], line) = (sides(down as f64 + 0.5), row(area, down));
            let mut text = size.unwrap_or(if self.is_gap(down) { "…" } else { "" }.into());
            let mut is_due = down + 1 == usize::from(area.height);
            let in_full = format!("{text} {}", VERDICTS[0]).trim_start().to_owned();
            if is_due
                && canvas.width(&in_full) as f64 <= (right - left + 2.0).min(area.width.into())
            {
                (text, is_due) = (in_full, false);
            }
            let width = canvas.width(&text) as u16;
            let start = ((left + right - f64::from(width)) / 2.0).round().max(0.0) as u16;
            let start = start.min(line.width.saturating_sub(width));
            canvas.text(Rect { x: line.x + start, width, ..line }.intersection(line), &text, style);
            if is_due {
                write_beside(
                    canvas,
                    line,
                    start.min(left as u16)..(start + width).max(right.ceil() as u16),
                );
            }
        }
    }
}

/// Outside the columns that are `taken`, so that a small cone stays small.
fn write_beside(canvas: &mut Canvas, line: Rect, taken: Range<u16>) {
    let before = Rect { width: taken.start.saturating_sub(1), ..line };
    let after = Rect { x: line.x + taken.end + 1, ..line }.intersection(line);
    let style = canvas.skin.accent(Accent::Prune);
    match VERDICTS.into_iter().find(|words| words.len() <= before.width.max(after.width).into()) {
        Some(words) if after.width >= before.width => drop(canvas.text(after, words, style)),
        Some(words) => drop(canvas.text_right(before, words, style)),
        None => {}
    }
}

fn fill(canvas: &mut Canvas, area: Rect, sides: impl Fn(f64) -> [f64; 2]) {
    let skin = canvas.skin;
    let is_inside = |x: f64, y: f64| {
        let [left, right] = sides(y);
        (left..=right).contains(&x)
    };
    for at in area.positions() {
        let (x, y) = (f64::from(at.x - area.x), f64::from(at.y - area.y));
        let block = quarters(|right, down| {
            is_inside(x + 0.25 + right as f64 / 2.0, y + 0.5 + down as f64 / 2.0)
        });
        let (glyph, style) = match skin.palette.map(|palette| colour(palette.cut_off)) {
            Some(_) if block == ' ' => continue,
            Some(ink) if !skin.ascii => (block, skin.plain().fg(ink)),
            _ if !is_inside(x + 0.5, y + 0.75) => continue,
            Some(ground) => (' ', skin.plain().bg(ground)),
            None => ('░', skin.plain()),
        };
        canvas.glyph(at.x, at.y, glyph, style);
    }
}
