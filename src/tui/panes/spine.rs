//! The search tree's spine: the current path, and at each level every sibling.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::player::{Level, Named, Player, Position};
use crate::scene::{abbreviated, scroll};
use crate::search::{Counter, Event, Outcome, Sibling};
use crate::theme::Accent;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row};
use crate::tui::jump::Jump;

/// Siblings stand no further apart than this.
const WIDEST_PITCH: usize = 9;
const LONGEST_LABEL: usize = 10;
const LONGEST_NAME: usize = 9;

/// One sibling, ready to draw.
struct Node {
    /// The sign, or a space, and then the label.
    text: String,
    /// How many nodes lie below a finished branch.
    size: Option<String>,
    style: Style,
    /// Set for the one that the path goes through, or that this step is about.
    link: Option<Accent>,
    step: Option<u64>,
}

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, player: &dyn Player, remark: &str) {
    let inner = canvas
        .pane(area, "Search tree", remark)
        .inner(Margin::new(1, 0));
    draw_legend(
        canvas,
        row(
            area.inner(Margin::new(2, 0)),
            usize::from(area.height.saturating_sub(1)),
        ),
    );
    if inner.is_empty() {
        return;
    }
    let at = player.position();
    let is_leaf = at.depth > 0 && player.level(at.depth, 0).candidates == 0;
    let levels = at.depth + usize::from(!is_leaf);
    // Each level has its links above it. The first can do without, if that makes room for one more.
    let room = usize::from(inner.height).div_ceil(2);
    let first = levels.saturating_sub(room);
    let shown: Vec<Level> = (first..levels)
        .map(|depth| player.level(depth, usize::from(inner.width) / 3))
        .collect();
    let names = shown
        .iter()
        .map(|level| canvas.width(&level.name))
        .max()
        .unwrap_or(0)
        .clamp(6, LONGEST_NAME + 1) as u16;
    let siblings = Rect {
        x: inner.x + names,
        width: inner.width.saturating_sub(names),
        ..inner
    };

    let mut y = usize::from(inner.height % 2 == 0);
    let mut parent = None;
    for (depth, level) in (first..).zip(&shown) {
        let name_style = if depth == at.active_depth() {
            canvas.skin.strong()
        } else {
            canvas.skin.muted()
        };
        canvas.text(
            Rect {
                width: names,
                ..row(inner, y)
            },
            &level.name,
            name_style,
        );
        let nodes = nodes(canvas, level, depth, at);
        let placed = draw_nodes(
            canvas,
            row(siblings, y),
            &nodes,
            level.candidates > nodes.len(),
        );
        if y > 0 {
            draw_links(canvas, row(siblings, y - 1), parent, &placed);
        }
        parent = placed
            .iter()
            .find(|(_, link)| link.is_some())
            .map(|&(x, _)| x);
        y += 2;
    }
    if first > 0 {
        canvas.text(
            Rect {
                width: names,
                ..row(inner, usize::from(inner.height % 2))
            },
            &format!("↑ {first}"),
            canvas.skin.muted(),
        );
    }
}

fn nodes(canvas: &Canvas, level: &Level, depth: usize, at: Position) -> Vec<Node> {
    let skin = canvas.skin;
    let last_tried = level
        .siblings
        .iter()
        .rposition(|sibling| sibling.outcome != Outcome::Untried);
    let node = |(position, sibling): (usize, &Sibling<Named>)| {
        let is_news = depth == at.active_depth() && Some(position) == last_tried;
        let (sign, accent) = match sibling.outcome {
            Outcome::Untried => (' ', None),
            Outcome::Pruned => ('✗', Some(Accent::Prune)),
            Outcome::Open if is_news && at.last == Some(Event::Solution) => {
                ('◆', Some(Accent::Solution))
            }
            Outcome::Open if is_news && at.last == Some(Event::Fail) => ('!', Some(Accent::Prune)),
            Outcome::Open => (' ', Some(Accent::Place)),
            Outcome::Finished(totals) if totals.solutions > 0 => ('◆', Some(Accent::Solution)),
            Outcome::Finished(_) => ('▲', Some(Accent::Backtrack)),
        };
        let link = accent.filter(|_| is_news || sibling.outcome == Outcome::Open);
        let label = canvas.wrap(&sibling.choice.label, LONGEST_LABEL, 0);
        Node {
            text: format!(
                "{sign}{}{}",
                label[0],
                if label.len() > 1 { "…" } else { "" }
            ),
            size: match sibling.outcome {
                Outcome::Finished(totals) => {
                    Some(totals.get(Counter::Tried) - 1).filter(|&below| below > 0)
                }
                _ => None,
            }
            .map(|below| format!("({})", abbreviated(below))),
            style: link
                .map(|link| skin.badge(link))
                .or(accent.map(|accent| skin.accent(accent)))
                .unwrap_or(skin.muted()),
            link,
            step: sibling.step,
        }
    };
    level.siblings.iter().enumerate().map(node).collect()
}

/// The nodes that fit, around the current one, and the width of each.
fn share_out(canvas: &Canvas, nodes: &[Node], room: usize) -> (Range<usize>, Vec<usize>) {
    let bare = |node: &Node| canvas.width(&node.text) + 1;
    let current = nodes
        .iter()
        .rposition(|node| node.step.is_some())
        .unwrap_or(0);
    let fitting = match nodes.iter().map(bare).sum::<usize>() {
        all if all <= room => nodes.len(),
        _ => room.saturating_sub(2) / nodes.iter().map(bare).max().unwrap_or(1),
    };
    let view = scroll(nodes.len(), fitting.max(1), current);
    let mut widths: Vec<usize> = nodes[view.clone()].iter().map(bare).collect();

    // Sizes go to the newest branches first, and what is left spreads the nodes evenly.
    let mut spare = room
        .saturating_sub(widths.iter().sum::<usize>() + if fitting < nodes.len() { 2 } else { 0 });
    for (width, node) in widths.iter_mut().zip(&nodes[view.clone()]).rev() {
        let extra = node
            .size
            .as_ref()
            .map_or(0, |size| size.len() + usize::from(node.link.is_some()));
        if extra <= spare {
            (*width, spare) = (*width + extra, spare - extra);
        }
    }
    let fits = |pitch: &usize| {
        widths
            .iter()
            .map(|width| pitch.saturating_sub(*width))
            .sum::<usize>()
            <= spare
    };
    let pitch = (0..=WIDEST_PITCH).rev().find(fits).unwrap_or(0);
    (view, widths.iter().map(|&width| width.max(pitch)).collect())
}

/// Returns the column of each label drawn, with its link's accent.
fn draw_nodes(
    canvas: &mut Canvas,
    area: Rect,
    nodes: &[Node],
    more: bool,
) -> Vec<(u16, Option<Accent>)> {
    let (view, widths) = share_out(canvas, nodes, area.width.into());
    let mut rest = if view.start > 0 {
        canvas.text(area, "…", canvas.skin.muted())
    } else {
        area
    };
    let mut placed = Vec::new();
    for (node, width) in nodes[view.clone()].iter().zip(widths) {
        let slot = Rect {
            width: rest.width.min(width as u16),
            ..rest
        };
        let padding = if node.link.is_some() { " " } else { "" };
        let after = canvas.text(slot, &format!("{}{padding}", node.text), node.style);
        if let Some(size) = node
            .size
            .as_ref()
            .filter(|size| size.len() < after.width.into())
        {
            canvas.text(after, size, canvas.skin.muted());
        }
        if let Some(step) = node.step {
            canvas.on_click(slot, Action::Jump(Jump::To(step)));
        }
        placed.extend((slot.width > 1).then_some((slot.x + 1, node.link)));
        rest = Rect {
            x: slot.right(),
            width: rest.width - slot.width,
            ..rest
        };
    }
    if view.end < nodes.len() || (more && nodes.last().is_some_and(|node| node.step.is_none())) {
        canvas.text(rest, "…", canvas.skin.muted());
    }
    placed
}

/// Thin lines from the parent to every child, and a heavy one to the child on the path.
pub(super) fn draw_links(
    canvas: &mut Canvas,
    area: Rect,
    parent: Option<u16>,
    children: &[(u16, Option<Accent>)],
) {
    let (Some(&(first, _)), Some(&(last, _))) = (children.first(), children.last()) else {
        return;
    };
    let (left, right) = (
        first.min(parent.unwrap_or(first)),
        last.max(parent.unwrap_or(last)),
    );
    for x in left..=right {
        let (up, down) = (parent == Some(x), children.iter().any(|child| child.0 == x));
        let glyphs = match (up, down) {
            (true, true) => ['│', '├', '┤', '┼'],
            (true, false) => ['│', '╰', '╯', '┴'],
            (false, true) => ['│', '╭', '╮', '┬'],
            (false, false) => ['─'; 4],
        };
        canvas.glyph(
            x,
            area.y,
            glyphs[usize::from(x < right) + 2 * usize::from(x > left)],
            canvas.skin.rule(),
        );
    }
    let Some((child, accent)) = children.iter().find_map(|&(x, link)| Some((x, link?))) else {
        return;
    };
    let parent = parent.unwrap_or(child);
    for x in parent.min(child)..=parent.max(child) {
        let glyph = match (x == parent, x == child, parent < child) {
            (true, true, _) => '┃',
            (true, _, true) => '┗',
            (true, _, false) => '┛',
            (_, true, true) => '┓',
            (_, true, false) => '┏',
            _ => '━',
        };
        canvas.glyph(x, area.y, glyph, canvas.skin.accent(accent));
    }
}

pub(super) fn draw_legend(canvas: &mut Canvas, area: Rect) {
    let skin = canvas.skin;
    let words = match area.width {
        50.. => ["pruned", "dead end", "solutions  (nodes below)"],
        34.. => ["pruned", "dead end", "solutions"],
        _ => ["pruned", "dead end", "found"],
    };
    let signs = [
        (" ✗ ", Accent::Prune),
        (" ▲ ", Accent::Backtrack),
        (" ◆ ", Accent::Solution),
    ];
    let mut spans = Vec::new();
    for ((sign, accent), word) in signs.into_iter().zip(words) {
        spans.extend([
            Span::styled(sign, skin.accent(accent)),
            Span::styled(word, skin.muted()),
        ]);
    }
    let rest = canvas.spans(area, &spans);
    canvas.text(rest, " ", skin.muted());
}
