//! The search tree's spine: the current path, and at each level every sibling.

use ratatui::layout::{Margin, Rect};

use super::links::draw_legend;
use super::siblings;
use crate::player::{Level, Player};
use crate::tui::canvas::{Canvas, row};

/// However deep the path, its last levels keep their links.
const FEWEST_LINKS: usize = 4;
const LONGEST_NAME: usize = 9;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, player: &dyn Player, remark: &str) {
    let inner = canvas.pane(area, "Search tree", remark).inner(Margin::new(1, 0));
    draw_legend(
        canvas,
        row(area.inner(Margin::new(2, 0)), usize::from(area.height.saturating_sub(1))),
    );
    if inner.is_empty() {
        return;
    }
    let at = player.position();
    let is_leaf = at.depth > 0 && player.level(at.depth, 0).candidates == 0;
    let levels = at.depth + usize::from(!is_leaf);
    // Each level has its links above it. When room runs out, the oldest lose those, and then go.
    let height = usize::from(inner.height);
    let first = levels.saturating_sub(height - FEWEST_LINKS.min(height / 2));
    let first_linked = levels.saturating_sub(height - (levels - first));
    let shown: Vec<Level> =
        (first..levels).map(|depth| player.level(depth, usize::from(inner.width) / 2)).collect();

    let longest = shown.iter().map(|level| canvas.width(&level.name)).max().unwrap_or(0);
    let names = Rect { width: longest.clamp(5, LONGEST_NAME) as u16, ..inner };
    let nodes =
        Rect { x: names.right() + 1, width: inner.width.saturating_sub(names.width), ..inner };
    let (mut y, mut parent) = (0, None);
    for (depth, level) in (first..).zip(&shown) {
        let links = if depth >= first_linked { row(nodes, y) } else { Rect::ZERO };
        y += usize::from(depth >= first_linked);
        let style =
            if depth == at.active_depth() { canvas.skin.strong() } else { canvas.skin.muted() };
        canvas.text(row(names, y), &level.name, style);
        parent = siblings::draw(canvas, [links, row(nodes, y)], level, depth, at, parent);
        y += 1;
    }
    if first > 0 {
        canvas.glyph(area.x, inner.y, '↑', canvas.skin.strong());
    }
}
