//! Folding finished subtrees until the tree fits.
//!
//! A tree is laid out for a whole *page* of steps, with room for the nodes that are still to come
//! on it. So nothing moves until the page turns.

use std::ops::{Range, RangeInclusive};

use super::{Layout, Metrics, Node, Replay, Shown};

/// A tree with room to spare is spread out to this many times its tightest gap.
const WIDEST_GAP: i32 = 5;

/// Subtrees within about this many steps of the page count as equally near.
const NEAR: f64 = 8.0;

/// The lengths of pages. Each divides the one before, so the steps of a page all choose that page.
const PAGES: [u64; 9] = [u64::MAX, 128, 64, 32, 16, 8, 4, 2, 1];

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

type Page = RangeInclusive<u64>;

impl Folding<'_> {
    /// The most detailed layout of the longest page that fits, if one of `shortest` steps does.
    pub(crate) fn fit<'a>(&self, replay: &'a Replay, shortest: u64) -> Option<Layout<'a>> {
        let lengths = PAGES.into_iter().filter(|&length| length >= shortest);
        // A run shows as its last node, which must have come.
        let mut pages = lengths.filter(|&length| length == 1 || !self.merges_runs).map(|length| {
            let first = self.focus - self.focus % length;
            first..=first.saturating_add(length - 1)
        });
        let nodes = replay.nodes();
        let folded = |page: &Page, threshold| self.layout(nodes, page, threshold, self.metrics);
        let page = pages.find(|page| folded(page, f64::INFINITY).width <= self.room)?;
        let layout = self.spread(nodes, &page).unwrap_or_else(|| {
            let mut ranks =
                Vec::from_iter(nodes.iter().filter_map(|node| self.interest(node, &page)));
            ranks.sort_by(f64::total_cmp);
            let too_wide = ranks.partition_point(|&low| folded(&page, low).width > self.room);
            folded(&page, ranks.get(too_wide).copied().unwrap_or(f64::INFINITY))
        });
        Some(self.grown(layout, nodes))
    }

    /// For a tree that does not fit however it is folded.
    pub(crate) fn narrowest<'a>(&self, replay: &'a Replay) -> Layout<'a> {
        self.layout(replay.nodes(), &(self.focus..=self.focus), f64::INFINITY, self.metrics)
    }

    /// Without the nodes to come.
    fn grown<'a>(&self, mut layout: Layout<'a>, nodes: &[Node]) -> Layout<'a> {
        let grown = layout.slots.partition_point(|slot| slot.node.step() <= self.now);
        layout.slots.truncate(grown);
        if let Some(last) = layout.slots.last_mut() {
            last.folded &= nodes.iter().rfind(|node| node.step() <= self.now) != Some(last.node);
        }
        layout
    }

    /// Every node, as far apart as there is room for.
    fn spread<'a>(&self, nodes: &'a [Node], page: &Page) -> Option<Layout<'a>> {
        let with_gap = |times| Metrics { gap: self.metrics.gap * times, ..self.metrics };
        (1..=WIDEST_GAP)
            .map(|times| self.layout(nodes, page, 0.0, with_gap(times)))
            .take_while(|layout| layout.width <= self.room)
            .last()
    }

    /// Large and near is interesting, so no subtree outranks the one that holds it. What is
    /// unfinished, or reaches into the page, has no rank and is never folded.
    fn interest(&self, node: &Node, page: &Page) -> Option<f64> {
        let length = node.finished(self.now)?.steps;
        let (first, last) = (node.step(), node.step() + length - 1);
        let distance = page.start().saturating_sub(last).max(first.saturating_sub(*page.end()));
        (distance > 0).then(|| length as f64 / (distance as f64 + NEAR))
    }

    fn layout<'a>(
        &self,
        nodes: &'a [Node],
        page: &Page,
        threshold: f64,
        metrics: Metrics,
    ) -> Layout<'a> {
        let until = self.now.max(*page.end());
        let shown = |node: &Node| {
            let dull = self.interest(node, page).is_some_and(|rank| rank <= threshold);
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
