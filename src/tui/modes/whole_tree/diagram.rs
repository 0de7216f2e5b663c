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

pub(crate) struct Diagram<'a> {
    pub(crate) nodes: &'a [Node],
    pub(crate) layout: Layout<'a>,
    pub(crate) depths: Range<usize>,
    /// The rows from one level to the next.
    pub(crate) pitch: usize,
    /// What turns the layout's `x` into a column of the plot.
    pub(crate) shift: i32,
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

fn label(node: &Node, prunes: Prunes) -> String {
    let label = printable(node.label());
    match label.char_indices().nth(LONGEST_LABEL) {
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
        let fit = |prunes| {
            // A leaf's sign goes under it where there is a row for that, and else before its label.
            let sign = usize::from(pitch == 2);
            let metrics = Metrics {
                node: &|node| (label(node, prunes).width() + sign).max(1) as i32,
                fold: &|node| fold_size(node, u64::MAX).width() as i32,
                gap: 1,
            };
            let depths = depths.clone();
            Folding { now, focus, depths, room, merges_runs: prunes == Prunes::Runs, metrics }
                .fit(replay)
        };
        let (mut prunes, mut layout) = (Prunes::Labelled, fit(Prunes::Labelled));
        let is_wordy = nodes.iter().any(|node| node.label().width() > SHORT_LABEL);
        if is_wordy && layout.slots.iter().any(|slot| slot.folded) {
            (prunes, layout) = (Prunes::Crosses, fit(Prunes::Crosses));
        }
        for narrower in [Prunes::Crosses, Prunes::Runs] {
            if layout.width > room {
                (prunes, layout) = (narrower, fit(narrower));
            }
        }

        let shift = match room - layout.width {
            spare @ 0.. => spare / 2,
            _ => {
                let slot = layout.slots.iter().rfind(|slot| slot.node.step() <= focus);
                let x = slot.map_or(0, |slot| slot.x as usize);
                -(scroll(layout.width as usize, area.width.into(), x).start as i32)
            }
        };
        Self { nodes, layout, depths, pitch, shift, prunes }
    }

    pub(crate) fn label(&self, node: &Node) -> String {
        label(node, self.prunes)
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
    if (all - 1) * pitch < height {
        return (first..first + all, pitch);
    }
    // The last two rows are for what is folded below the last level.
    let (grown, room) = (levels_by(now), (height.saturating_sub(1) / 2).max(1));
    let at_focus = nodes.iter().rfind(|node| node.is_current(focus));
    let level = at_focus.map_or(0, |node| node.depth - first);
    let skipped = match top {
        Some(top) => top.saturating_sub(first),
        // Little lies below the search's own place, so that keeps to the bottom.
        None if focus == now => (level + 1).saturating_sub(room).next_multiple_of(2).min(level),
        None => scroll(grown, room, level).start,
    };
    let skipped = skipped.min(grown.saturating_sub(room));
    (first + skipped..first + skipped + room, pitch)
}
