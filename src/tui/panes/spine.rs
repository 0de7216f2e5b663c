//! The search tree's spine: the current path, and at each level every sibling.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::links::{draw_legend, draw_links};

use crate::player::{Level, Named, Player, Position};
use crate::scene::{abbreviated, scroll};
use crate::search::{Counter, Event, Outcome, Sibling};
use crate::theme::Accent;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row};
use crate::tui::jump::Jump;

/// Siblings stand no further apart than this.
const WIDEST_PITCH: usize = 9;
const FEWEST_LINKS: usize = 4;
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

/// Where a node was drawn.
struct Placed<'a> {
    /// The column of its label.
    x: u16,
    link: Option<Accent>,
    /// Its size, if there was no room for that beside it.
    size: Option<&'a String>,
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
    // Each level has its links above it. When room runs out, the oldest lose those, and then go.
    let height = usize::from(inner.height);
    let first = levels.saturating_sub(height - FEWEST_LINKS.min(height / 2));
    let first_linked = levels.saturating_sub(height - (levels - first));
    let shown: Vec<Level> = (first..levels)
        .map(|depth| player.level(depth, usize::from(inner.width) / 3))
        .collect();
    let names = shown
        .iter()
        .map(|level| canvas.width(&level.name) + 1)
        .max()
        .unwrap_or(0)
        .clamp(6, LONGEST_NAME + 1) as u16;
    let siblings = Rect {
        x: inner.x + names,
        width: (inner.width + 1).saturating_sub(names),
        ..inner
    };

    let (mut y, mut parent) = (0, None);
    for (depth, level) in (first..).zip(&shown) {
        let links = row(siblings, y);
        y += usize::from(depth >= first_linked);
        let name_style = if depth == at.active_depth() {
            canvas.skin.strong()
        } else {
            canvas.skin.muted()
        };
        let name = if first > 0 && depth == first {
            &format!("↑ {first}")
        } else {
            &level.name
        };
        canvas.text(
            Rect {
                width: names - 1,
                ..row(inner, y)
            },
            name,
            name_style,
        );
        let nodes = nodes(canvas, level, depth, at);
        let placed = draw_nodes(
            canvas,
            row(siblings, y),
            &nodes,
            level.candidates > nodes.len(),
        );
        if depth >= first_linked {
            let children: Vec<_> = placed.iter().map(|node| (node.x, node.link)).collect();
            draw_links(canvas, links, parent, &children);
            if depth == at.active_depth() {
                draw_stray_size(canvas, links, &placed);
            }
        }
        parent = placed
            .iter()
            .find(|node| node.link.is_some())
            .map(|node| node.x);
        y += 1;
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

fn draw_nodes<'a>(
    canvas: &mut Canvas,
    area: Rect,
    nodes: &'a [Node],
    more: bool,
) -> Vec<Placed<'a>> {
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
        let mut size = node.size.as_ref();
        if let Some(size) = size.take_if(|size| size.len() < after.width.into()) {
            canvas.text(after, size, canvas.skin.muted());
        }
        if let Some(step) = node.step {
            canvas.on_click(slot, Action::Jump(Jump::To(step)));
        }
        placed.extend((slot.width > 1).then_some(Placed {
            x: slot.x + 1,
            link: node.link,
            size,
        }));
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

/// The size of the newest branch that had no room for it, on the links above that branch.
fn draw_stray_size(canvas: &mut Canvas, links: Rect, nodes: &[Placed]) {
    if let Some((x, size)) = nodes
        .iter()
        .rev()
        .find_map(|node| Some((node.x, node.size?)))
    {
        let x = (x + 2).saturating_sub(size.len() as u16).max(links.x);
        canvas.text(
            Rect { x, ..links }.intersection(links),
            size,
            canvas.skin.muted(),
        );
    }
}
