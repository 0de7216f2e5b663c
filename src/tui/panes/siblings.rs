//! One level of the spine: a call's candidates, in as much detail as there is room for.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::links::{Link, draw_links};
use crate::player::{Level, Named, Position};
use crate::scene::scroll;
use crate::search::{Counter, Event, Outcome, Sibling};
use crate::text::abbreviated;
use crate::theme::Accent;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::jump::Jump;

/// Siblings stand no further apart than this, unless their labels need more.
const WIDEST_PITCH: usize = 9;
const LONGEST_LABEL: usize = 12;
const MOST_LABELS: usize = 10;

/// What the nodes of a level say, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    /// Each has the list that it would make.
    Lists,
    Labels,
    /// Only so many have labels: the current one, those before it, and then those after it.
    Nearest(usize),
    /// Those that are pruned or untried are one sign each.
    PlacedLabels,
    /// So are all but the current one.
    CurrentLabel,
}

/// One sibling, ready to draw.
struct SiblingBox {
    /// A sign, or a space, and then any label.
    text: String,
    /// The columns that it needs.
    width: usize,
    /// How many nodes lie below a finished branch.
    size: Option<String>,
    style: Style,
    link: Link,
    step: Option<u64>,
}

/// Draws the level at `depth` in `area`, and in `links` the lines down from column `parent`.
/// Returns the column of the current node.
pub(super) fn draw(
    canvas: &mut Canvas,
    [links, area]: [Rect; 2],
    level: &Level,
    depth: usize,
    at: Position,
    parent: Option<u16>,
) -> Option<u16> {
    let fits = |nodes: &Vec<SiblingBox>| {
        nodes.iter().map(|node| node.width).sum::<usize>() <= area.width.into()
    };
    let in_detail = |detail| nodes(canvas, level, depth, at, detail);
    // A short label says little more than its place does, and would shift the row at every step.
    let is_wordy = level.siblings.iter().any(|sibling| canvas.width(&sibling.choice.label) > 2);
    let nearest = (2..=if is_wordy { MOST_LABELS } else { 0 }).rev().map(Detail::Nearest);
    let details =
        [Detail::Lists, Detail::Labels].into_iter().chain(nearest).chain([Detail::PlacedLabels]);
    let detailed = details.map(in_detail).find(fits);
    let nodes = detailed.unwrap_or_else(|| in_detail(Detail::CurrentLabel));
    let children = draw_nodes(canvas, area, &nodes);
    if !links.is_empty() {
        draw_links(canvas, links, parent, &children);
    }
    children.iter().find(|child| matches!(child.1, Link::Current(_))).map(|child| child.0)
}

fn nodes(
    canvas: &Canvas,
    level: &Level,
    depth: usize,
    at: Position,
    detail: Detail,
) -> Vec<SiblingBox> {
    let skin = canvas.skin;
    let last_tried = level.siblings.iter().rposition(|sibling| sibling.outcome != Outcome::Untried);
    let near = |count: usize| {
        let first = last_tried.map_or(0, |last| (last + 1).saturating_sub(count));
        first..first + count
    };
    // Among nodes that spell whole sums, a bare number would look like a step back.
    let joint = if level.list.as_ref().is_some_and(|list| list.ends_with('+')) { "+" } else { "" };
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
        let current = accent.filter(|_| is_news || sibling.outcome == Outcome::Open);
        let below = match sibling.outcome {
            Outcome::Finished(totals) => Some(totals.get(Counter::Tried) - 1),
            Outcome::Untried | Outcome::Pruned | Outcome::Open => None,
        };
        let label = match (detail, &level.list) {
            (Detail::Lists, Some(list)) => Some(format!("{list}{}", sibling.choice.label)),
            (Detail::PlacedLabels, _) if current.is_none() && below.is_none() => None,
            (Detail::CurrentLabel, _) if current.is_none() => None,
            (Detail::Nearest(count), _) if !near(count).contains(&position) => None,
            _ => Some(format!("{joint}{}", shortened(canvas, &sibling.choice.label))),
        };
        let text = match label {
            Some(label) => format!("{sign}{label} "),
            None if accent.is_none() => "·".into(),
            None => sign.into(),
        };
        SiblingBox {
            width: canvas.width(&text),
            text,
            size: below.filter(|&nodes| nodes > 0).map(|nodes| format!("({})", abbreviated(nodes))),
            style: current
                .map(|accent| skin.badge(accent))
                .or(accent.map(|accent| skin.accent(accent)))
                .unwrap_or(skin.muted()),
            link: current.map_or(
                if sibling.outcome == Outcome::Pruned { Link::Pruned } else { Link::Plain },
                Link::Current,
            ),
            step: sibling.step,
        }
    };
    level.siblings.iter().enumerate().map(node).collect()
}

fn shortened(canvas: &Canvas, label: &str) -> String {
    let lines = canvas.wrap(label, LONGEST_LABEL, 0);
    format!("{}{}", lines[0], if lines.len() > 1 { "…" } else { "" })
}

/// The nodes that fit, around the current one, and the least width that each gets.
fn share_out(nodes: &[SiblingBox], room: usize) -> (Range<usize>, usize) {
    let total = |pitch: usize| nodes.iter().map(|node| node.width.max(pitch)).sum::<usize>();
    if let Some(pitch) = (0..=WIDEST_PITCH).rev().find(|&pitch| total(pitch) <= room) {
        // Signs alone stay close together, or each new label would shift the row.
        let has_signs = nodes.iter().any(|node| node.width == 1);
        return (0..nodes.len(), if has_signs { 0 } else { pitch });
    }
    // All are one column wide but the current one, and a marker may stand at each end.
    let widest = nodes.iter().map(|node| node.width).max().unwrap_or(1);
    let current = nodes.iter().rposition(|node| node.step.is_some()).unwrap_or(0);
    (scroll(nodes.len(), room.saturating_sub(widest + 1).max(1), current), 0)
}

/// Returns the column of each node's link.
fn draw_nodes(canvas: &mut Canvas, area: Rect, nodes: &[SiblingBox]) -> Vec<(u16, Link)> {
    let (view, pitch) = share_out(nodes, area.width.into());
    let mut rest =
        if view.start > 0 { canvas.text(area, "…", canvas.skin.muted()) } else { area };
    let mut children = Vec::new();
    for node in &nodes[view.clone()] {
        let slot = Rect { width: rest.width.min(node.width.max(pitch) as u16), ..rest };
        let is_current = matches!(node.link, Link::Current(_));
        let after = canvas.text(
            slot,
            if is_current { &node.text } else { node.text.trim_end() },
            node.style,
        );
        if let Some(size) =
            node.size.as_ref().filter(|size| !is_current && size.len() < after.width.into())
        {
            canvas.text(after, size, canvas.skin.muted());
        }
        if let Some(step) = node.step {
            canvas.on_click(slot, Action::Jump(Jump::To(step)));
        }
        children.extend(
            (slot.width > 0)
                .then(|| (slot.x + u16::from(node.width > 1 && slot.width > 1), node.link)),
        );
        rest = Rect { x: slot.right(), width: rest.width - slot.width, ..rest };
    }
    if view.end < nodes.len() {
        canvas.text(rest, "…", canvas.skin.muted());
    }
    children
}
