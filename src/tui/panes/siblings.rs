//! One level of the spine: a call's candidates, in as much detail as there is room for.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::links::draw_links;
use crate::player::{Level, Named, Position};
use crate::scene::scroll;
use crate::search::{Counter, Event, Outcome, Sibling};
use crate::text::abbreviated;
use crate::theme::Accent;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::jump::Jump;

/// Siblings stand no further apart than this.
const WIDEST_PITCH: usize = 9;
const LONGEST_LABEL: usize = 10;

/// One sibling, ready to draw.
struct SiblingBox {
    /// The sign, or a space, and then the label.
    text: String,
    /// The columns that it needs.
    width: usize,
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

/// Draws the level at `depth` in `area`, and in `links` the lines down from column `parent`.
/// Returns the column through which the path goes on.
pub(super) fn draw(
    canvas: &mut Canvas,
    [links, area]: [Rect; 2],
    level: &Level,
    depth: usize,
    at: Position,
    parent: Option<u16>,
) -> Option<u16> {
    let mut nodes = nodes(canvas, level, depth, at);
    if nodes.iter().map(|node| node.width).sum::<usize>() > area.width.into() {
        nodes.iter_mut().filter(|node| node.link.is_none()).for_each(SiblingBox::squeeze);
    }
    let placed = draw_nodes(canvas, area, &nodes, level.candidates > nodes.len());
    if !links.is_empty() {
        let children: Vec<_> = placed.iter().map(|node| (node.x, node.link)).collect();
        draw_links(canvas, links, parent, &children);
        draw_stray_size(canvas, links, &placed);
    }
    placed.iter().find(|node| node.link.is_some()).map(|node| node.x)
}

impl SiblingBox {
    /// A pruned node gives up its label, and any other the gap after it.
    fn squeeze(&mut self) {
        if self.text.starts_with('✗') {
            (self.text, self.width) = (" ✗".into(), 2);
        } else {
            self.width -= 1;
        }
    }
}

fn nodes(canvas: &Canvas, level: &Level, depth: usize, at: Position) -> Vec<SiblingBox> {
    let skin = canvas.skin;
    let last_tried = level.siblings.iter().rposition(|sibling| sibling.outcome != Outcome::Untried);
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
        let text = format!("{sign}{}{}", label[0], if label.len() > 1 { "…" } else { "" });
        SiblingBox {
            width: canvas.width(&text) + 1,
            text,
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
fn share_out(nodes: &[SiblingBox], room: usize) -> (Range<usize>, Vec<usize>) {
    let bare = |node: &SiblingBox| node.width;
    let current = nodes.iter().rposition(|node| node.step.is_some()).unwrap_or(0);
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
        let extra =
            node.size.as_ref().map_or(0, |size| size.len() + usize::from(node.link.is_some()));
        if extra <= spare {
            (*width, spare) = (*width + extra, spare - extra);
        }
    }
    let fits = |pitch: &usize| {
        widths.iter().map(|width| pitch.saturating_sub(*width)).sum::<usize>() <= spare
    };
    let pitch = (0..=WIDEST_PITCH).rev().find(fits).unwrap_or(0);
    (view, widths.iter().map(|&width| width.max(pitch)).collect())
}

fn draw_nodes<'a>(
    canvas: &mut Canvas,
    area: Rect,
    nodes: &'a [SiblingBox],
    more: bool,
) -> Vec<Placed<'a>> {
    let (view, widths) = share_out(nodes, area.width.into());
    let mut rest =
        if view.start > 0 { canvas.text(area, "…", canvas.skin.muted()) } else { area };
    let mut placed = Vec::new();
    for (node, width) in nodes[view.clone()].iter().zip(widths) {
        let slot = Rect { width: rest.width.min(width as u16), ..rest };
        let padding = if node.link.is_some() { " " } else { "" };
        let after = canvas.text(slot, &format!("{}{padding}", node.text), node.style);
        let mut size = node.size.as_ref();
        if let Some(size) = size.take_if(|size| size.len() < after.width.into()) {
            canvas.text(after, size, canvas.skin.muted());
        }
        if let Some(step) = node.step {
            canvas.on_click(slot, Action::Jump(Jump::To(step)));
        }
        placed.extend((slot.width > 1).then_some(Placed { x: slot.x + 1, link: node.link, size }));
        rest = Rect { x: slot.right(), width: rest.width - slot.width, ..rest };
    }
    if view.end < nodes.len() || (more && nodes.last().is_some_and(|node| node.step.is_none())) {
        canvas.text(rest, "…", canvas.skin.muted());
    }
    placed
}

/// The size of the newest branch that had no room for it, on the links above that branch.
fn draw_stray_size(canvas: &mut Canvas, links: Rect, nodes: &[Placed]) {
    if let Some((x, size)) = nodes.iter().rev().find_map(|node| Some((node.x, node.size?))) {
        let x = (x + 2).saturating_sub(size.len() as u16).max(links.x);
        canvas.text(Rect { x, ..links }.intersection(links), size, canvas.skin.muted());
    }
}
