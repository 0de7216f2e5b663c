//! The search tree's spine: the current path, at each level every sibling, and what is cut off.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};

use super::cone::{self, Cone};
use super::{legend, siblings};
use crate::player::{Player, Space};
use crate::search::Counter;
use crate::text::counted;
use crate::tui::canvas::{Canvas, row};

/// However deep the tree, its last levels keep their links.
const FEWEST_LINKS: usize = 4;
/// Under a path that scrolls, so many rows are kept for the cone.
const CONE_HEIGHT: usize = 4;
const LONGEST_NAME: usize = 9;

/// Which row each level is on. That holds for as long as it can, so that a step moves no node.
struct Rows {
    /// The depths that have a row.
    depths: Range<usize>,
    /// From this depth on, a level has its links on a row above it.
    first_linked: usize,
}

impl Rows {
    fn new(height: usize, all_levels: Option<usize>, levels_in_use: usize) -> Self {
        match all_levels.filter(|&all| all + FEWEST_LINKS.min(all) <= height) {
            Some(all) => Self {
                depths: 0..all.max(levels_in_use),
                first_linked: (2 * all).saturating_sub(height),
            },
            None => {
                let room = height.saturating_sub(CONE_HEIGHT).div_ceil(2).max(1);
                let first = levels_in_use.saturating_sub(room).next_multiple_of(room.div_ceil(3));
                Self { depths: first..first + room, first_linked: first + 1 }
            }
        }
    }

    fn of(&self, depth: usize) -> usize {
        depth - self.depths.start + (depth + 1).saturating_sub(self.first_linked)
    }
}

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, player: &dyn Player, remark: &str) {
    let inner = canvas.pane(area, "Search tree", remark).inner(Margin::new(1, 0));
    legend::draw_on_border(canvas, area, &legend::of_nodes(canvas, area.width >= legend::WIDEST));
    if inner.is_empty() {
        return;
    }
    let (at, all_levels) = (player.position(), player.space().levels());
    let is_leaf = at.depth > 0 && player.level(at.depth, 0).candidates == 0;
    let in_use = at.depth + usize::from(!is_leaf);
    // Few ways to cut a text come near its greatest depth, so no links are given up for that.
    let is_loose =
        matches!(player.space(), Space::Cuts { letters } if 2 * letters > inner.height.into());
    let rows = Rows::new(inner.height.into(), all_levels.filter(|_| !is_loose), in_use);

    let names = [0, all_levels.unwrap_or(rows.depths.end).saturating_sub(1)]
        .map(|depth| canvas.width(&player.level_name(depth)));
    let names = Rect { width: names[0].max(names[1]).clamp(5, LONGEST_NAME) as u16, ..inner };
    let nodes =
        Rect { x: names.right() + 1, width: inner.width.saturating_sub(names.width), ..inner };
    let mut parent = None;
    for depth in rows.depths.start..in_use {
        let (level, y) = (player.level(depth, nodes.width.into()), rows.of(depth));
        let links = if depth >= rows.first_linked { row(nodes, y - 1) } else { Rect::ZERO };
        let style =
            if depth == at.active_depth() { canvas.skin.strong() } else { canvas.skin.muted() };
        canvas.text(row(names, y), &level.name, style);
        parent = siblings::draw(canvas, [links, row(nodes, y)], &level, depth, at, parent);
    }
    if rows.depths.start > 0 {
        canvas.glyph(area.x, inner.y, '↑', canvas.skin.strong());
    }

    let (Some(apex), depth) = (parent, at.active_depth()) else {
        return;
    };
    let top = rows.of(depth.max(rows.depths.start)) + 1;
    let [names, below] =
        [names, nodes].map(|area| Rect { y: area.y + top as u16, ..area }.intersection(area));
    if let Some(space) = player.narration().cut_off {
        let cone = Cone {
            space,
            area: below,
            apex,
            rows: cone_rows(&rows, depth, space, below),
            all_levels,
        };
        for &(level, y) in &cone.rows {
            canvas.text(row(names, y), &player.level_name(depth + level), canvas.skin.muted());
        }
        cone.draw(canvas);
    } else if let Some(nodes @ 1..) = at.closed.map(|branch| branch.get(Counter::Tried) - 1) {
        let words = format!("({} below)", counted(nodes, "node"));
        let width = (words.len() as u16).min(below.width);
        let x = apex.saturating_sub(width / 2).clamp(below.x, below.right() - width);
        canvas.text(Rect { x, width, ..below }, &words, canvas.skin.muted());
    }
}

/// The levels of a cone keep the rows that their nodes would have, if they all have one.
fn cone_rows(rows: &Rows, depth: usize, space: Space, area: Rect) -> Vec<(usize, usize)> {
    match space.levels() {
        Some(levels) if rows.depths.contains(&(depth + levels)) && rows.depths.contains(&depth) => {
            (1..=levels).map(|level| (level, rows.of(depth + level) - rows.of(depth) - 1)).collect()
        }
        levels => cone::rows_within(area.height.into(), levels.unwrap_or(0)),
    }
}
