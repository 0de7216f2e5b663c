//! Folding finished subtrees until the tree fits.

use std::ops::Range;

use super::{Layout, Metrics, Node, Replay, Shown};

/// A tree with room to spare is spread out to this many times its tightest gap.
const WIDEST_GAP: i32 = 5;
/// Subtrees within about this many steps of the focus count as equally near.
const NEAR: f64 = 8.0;

/// What is asked of a layout.
pub(crate) struct Folding<'a> {
    /// Nodes from later steps are not shown.
    pub(crate) now: u64,
    /// The step around which to keep the most detail.
    pub(crate) focus: u64,
    pub(crate) depths: Range<usize>,
    pub(crate) room: i32,
    /// Whether the last of a run of pruned siblings stands for them all.
    pub(crate) merges_runs: bool,
    pub(crate) metrics: Metrics<'a>,
}

impl Folding<'_> {
    /// The most detailed layout that fits, or else the narrowest that there is.
    pub(crate) fn fit<'a>(&self, replay: &'a Replay) -> Layout<'a> {
        let nodes = replay.nodes();
        // If there is room for the nodes to come as well, the tree can grow without moving.
        if replay.is_done()
            && !self.merges_runs
            && let Some(mut layout) = self.spread(nodes, u64::MAX)
        {
            let grown = (layout.slots).partition_point(|slot| slot.node.step() <= self.now);
            layout.slots.truncate(grown);
            if let Some(last) = layout.slots.last_mut() {
                let newest = nodes.iter().rfind(|node| node.step() <= self.now);
                last.folded &= newest != Some(last.node);
            }
            return layout;
        }
        if let Some(layout) = self.spread(nodes, self.now) {
            return layout;
        }

        let mut thresholds: Vec<f64> = nodes.iter().filter_map(|n| self.interest(n)).collect();
        thresholds.sort_by(f64::total_cmp);
        let folded = |threshold| self.layout(nodes, self.now, threshold, self.metrics);
        let too_wide = thresholds.partition_point(|&low| folded(low).width > self.room);
        folded(thresholds.get(too_wide).copied().unwrap_or(f64::INFINITY))
    }

    /// Every node up to step `until`, as far apart as there is room for.
    fn spread<'a>(&self, nodes: &'a [Node], until: u64) -> Option<Layout<'a>> {
        let with_gap = |times| Metrics { gap: self.metrics.gap * times, ..self.metrics };
        (1..=WIDEST_GAP)
            .map(|times| self.layout(nodes, until, 0.0, with_gap(times)))
            .take_while(|layout| layout.width <= self.room)
            .last()
    }

    /// Large and near is interesting, so no subtree outranks the one that holds it. What is
    /// unfinished, or holds the focus, has no rank and is never folded.
    fn interest(&self, node: &Node) -> Option<f64> {
        let length = node.finished(self.now)?.steps;
        let (first, last) = (node.step(), node.step() + length - 1);
        let distance = self.focus.abs_diff(self.focus.clamp(first, last));
        (distance > 0).then(|| length as f64 / (distance as f64 + NEAR))
    }

    fn layout<'a>(
        &self,
        nodes: &'a [Node],
        until: u64,
        threshold: f64,
        metrics: Metrics,
    ) -> Layout<'a> {
        let shown = |node: &Node| {
            let dull = self.interest(node).is_some_and(|rank| rank <= threshold);
            let is_merged = self.merges_runs && node.run_goes_on && node.step() < until;
            if is_merged || node.step() > until || node.depth < self.depths.start {
                Shown::No
            } else if dull || node.depth + 1 >= self.depths.end {
                Shown::Folded
            } else {
                Shown::Unfolded
            }
        };
        Layout::new(nodes, shown, metrics)
    }
}
