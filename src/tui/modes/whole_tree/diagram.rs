//! Fitting nodes into rows and columns.

use std::ops::Range;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::scene::scroll;
use crate::text::{abbreviated, printable};
use crate::tree::{Folding, Layout, Metrics, Node, Replay};

const LONGEST_LABEL: usize = 10;
/// Pruned nodes give up labels longer than this before anything is folded.
const SHORT_LABEL: usize = 3;
const TALLEST_PITCH: usize = 5;
/// Detail gives way before the tree would move more often than once in so many steps.
const CALM: u64 = 8;

pub(crate) struct Diagram<'a> {
    pub(crate) nodes: &'a [Node],
    pub(crate) layout: Layout<'a>,
    pub(crate) depths: Range<usize>,
    /// The rows from one level to the next.
    pub(crate) pitch: usize,
    /// What turns the layout's `x` into a column of the plot.
    pub(crate) shift: i32,
    labels: Labels,
}

#[derive(Clone, Copy)]
struct Labels {
    /// A placed node has the list that it makes, where there is one.
    lists: bool,
    prunes: Prunes,
}

/// How pruned nodes are drawn, from the widest way to the narrowest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prunes {
    Labelled,
    Crosses,
    /// One cross and a count for each run of them.
    Runs,
}

/// In brackets, so that it cannot be taken for a label.
pub(crate) fn fold_size(node: &Node, now: u64) -> String {
    (node.descendants(now)).map_or("…".into(), |nodes| format!("({})", abbreviated(nodes)))
}

fn label(node: &Node, Labels { lists, prunes }: Labels) -> String {
    let label = printable(node.label());
    match label.char_indices().nth(LONGEST_LABEL) {
        _ if lists && node.list() != node.label() => printable(&node.list()),
        _ if node.tried.is_none() => "○".into(),
        _ if prunes == Prunes::Runs && node.run > 1 => format!("({})", node.run),
        _ if prunes != Prunes::Labelled && node.run > 0 => String::new(),
        Some((end, _)) => format!("{}…", &label[..end]),
        None => label,
    }
}

impl<'a> Diagram<'a> {
    /// With no `top` level, the one at the focus is kept in view.
    pub(super) fn new(
        replay: &'a Replay,
        area: Rect,
        now: u64,
        focus: u64,
        top: Option<usize>,
    ) -> Self {
        let nodes = replay.nodes();
        let (depths, pitch) = levels(nodes, area.height.into(), now, focus, top);
        let room = i32::from(area.width);
        // A leaf's sign goes under it where there is a row for that, and else before its label.
        let sign = usize::from(pitch == 2);
        let fit = |labels: Labels, shortest_page: Option<u64>| {
            let metrics = Metrics {
                node: &|node| (label(node, labels).width() + sign).max(1) as i32,
                fold: &|node| fold_size(node, u64::MAX).width() as i32,
                gap: 1,
            };
            let (depths, merges_runs) = (depths.clone(), labels.prunes == Prunes::Runs);
            let folding = Folding { now, focus, depths, room, merges_runs, metrics };
            shortest_page
                .map_or_else(|| Some(folding.narrowest(replay)), |steps| folding.fit(replay, steps))
        };
        let has_lists = nodes.iter().any(|node| node.list() != node.label());
        let is_wordy = nodes.iter().any(|node| node.label().width() > SHORT_LABEL);
        let ways = [
            (true, Prunes::Labelled, Some(CALM)),
            (true, Prunes::Crosses, Some(CALM)),
            (false, Prunes::Labelled, Some(CALM)),
            (false, Prunes::Crosses, Some(1)),
            (false, Prunes::Runs, Some(1)),
            (false, Prunes::Runs, None),
        ];
        let fitting =
            ways.into_iter().filter(|way| has_lists || !way.0).find_map(|(lists, prunes, page)| {
                let (labels, is_spared) =
                    (Labels { lists, prunes }, is_wordy && prunes == Prunes::Labelled);
                let layout = fit(labels, page)?;
                (!is_spared || layout.slots.iter().all(|slot| !slot.folded))
                    .then_some((labels, layout))
            });
        let (labels, mut layout) = fitting.expect("the last way always gives a layout");
        let shift = match room - layout.width {
            spare @ 0.. => spare / 2,
            _ => {
                let slot = layout.slots.iter().rfind(|slot| slot.node.step() <= focus);
                let x = slot.map_or(0, |slot| slot.x as usize);
                -(scroll(layout.width as usize, area.width.into(), x).start as i32)
            }
        };
        // However lopsided the tree is, its root stays in the middle.
        if let Some(root) = layout.slots.first_mut().filter(|slot| slot.node.depth == 0) {
            root.x = room / 2 - shift;
        }
        Self { nodes, layout, depths, pitch, shift, labels }
    }

    /// The row of the plot that a level is on. The first row is the root's, in view or not.
    pub(crate) fn row_of(&self, depth: usize) -> usize {
        (depth - self.depths.start) * self.pitch + usize::from(self.depths.start > 0)
    }

    pub(crate) fn label(&self, node: &Node) -> String {
        label(node, self.labels)
    }
}

/// The depths to show in so many rows, and the rows from one to the next.
fn levels(
    nodes: &[Node],
    height: usize,
    now: u64,
    focus: u64,
    top: Option<usize>,
) -> (Range<usize>, usize) {
    let first = nodes.first().map_or(0, |root| root.depth);
    let levels_by = |step| {
        let grown = nodes.iter().take_while(|node| node.step() <= step);
        grown.map(|node| node.depth + 1 - first).max().unwrap_or(1)
    };
    // Making room for the levels to come keeps the pitch the same from step to step.
    let all = levels_by(u64::MAX);
    let pitch = (height.saturating_sub(2) / (all - 1).max(1)).clamp(2, TALLEST_PITCH);
    if (all - 1) * pitch + usize::from(first > 0) < height {
        return (first..first + all, pitch);
    }
    // The last two rows are for what is folded below the last level.
    let (grown, room) = (levels_by(now), (height.saturating_sub(2) / 2).max(1));
    let at_focus = nodes.iter().rfind(|node| node.is_current(focus));
    let level = at_focus.map_or(0, |node| node.depth - first);
    let last_top = grown.saturating_sub(room);
    let skipped = match top {
        Some(top) => top.saturating_sub(first).min(last_top),
        // Little lies below the search's own place, so that keeps to the lower half.
        None if focus == now => {
            (level + 1).saturating_sub(room).next_multiple_of(room.div_ceil(2)).min(level)
        }
        None => scroll(grown, room, level).start,
    };
    (first + skipped..first + skipped + room, pitch)
}
