//! The chart, laid out in rows and columns. Both the pane and the arrow keys go by this.

use std::ops::Range;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::player::tree::{Band, Folding, Layout, Metrics, Node, Overview, Patch, Replay};
use crate::scene::{abbreviated, printable, scroll};

const LONGEST_LABEL: usize = 10;
const TALLEST_PITCH: usize = 5;
/// Under an overview: the solutions, and the axis.
const FOOT: usize = 3;

pub(crate) enum Plot<'a> {
    Diagram(Diagram<'a>),
    Map {
        overview: &'a Overview,
        bands: Vec<Band<'a>>,
        solutions: Vec<Patch>,
    },
}

pub(crate) struct Diagram<'a> {
    pub(crate) nodes: &'a [Node],
    pub(crate) layout: Layout<'a>,
    pub(crate) depths: Range<usize>,
    /// The rows from one level to the next.
    pub(crate) pitch: usize,
    /// What turns the layout's `x` into a column of the plot.
    pub(crate) shift: i32,
}

/// Something that can be selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub(crate) step: u64,
    pub(crate) column: i32,
    /// Counted from the top of the plot.
    pub(crate) level: usize,
}

pub(crate) fn label(node: &Node) -> String {
    let label = printable(node.label());
    match label.char_indices().nth(LONGEST_LABEL) {
        _ if node.tried.is_none() => "○".into(),
        Some((end, _)) => format!("{}…", &label[..end]),
        None => label,
    }
}

/// In brackets, so that it cannot be taken for a label.
pub(crate) fn fold_size(node: &Node, now: u64) -> String {
    (node.descendants(now)).map_or("…".into(), |nodes| format!("({})", abbreviated(nodes)))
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
        let (nodes, height) = (replay.nodes(), usize::from(area.height));
        let first = nodes.first().map_or(0, |root| root.depth);
        let levels = nodes
            .iter()
            .map(|node| node.depth + 1 - first)
            .max()
            .unwrap_or(1);
        // A leaf's sign goes under it where there is a row for that, and else before its label.
        let pitch = (height.saturating_sub(2) / (levels - 1).max(1)).clamp(2, TALLEST_PITCH);
        let fits = (levels - 1) * pitch < height;
        let room = if fits {
            levels
        } else {
            (height.saturating_sub(1) / 2).max(1)
        };

        let at_focus = nodes.iter().rfind(|node| node.is_current(focus));
        let start = first
            + match top {
                Some(top) => top.saturating_sub(first).min(levels - room.min(levels)),
                None => scroll(levels, room, at_focus.map_or(0, |node| node.depth - first)).start,
            };
        let depths = start..start + room;
        let folding = Folding {
            now,
            focus,
            depths: depths.clone(),
            room: area.width.into(),
            metrics: Metrics {
                node: &|node| label(node).width().max(1) as i32 + i32::from(pitch == 2),
                fold: &|node| fold_size(node, u64::MAX).width() as i32,
                gap: 1,
            },
        };
        let layout = folding.fit(replay);
        let shift = match i32::from(area.width) - layout.width {
            spare @ 0.. => spare / 2,
            _ => {
                let slot = layout.slots.iter().rfind(|slot| slot.node.step() <= focus);
                let x = slot.map_or(0, |slot| slot.x as usize);
                -(scroll(layout.width as usize, area.width.into(), x).start as i32)
            }
        };
        Self {
            nodes,
            layout,
            depths,
            pitch,
            shift,
        }
    }
}

impl<'a> Plot<'a> {
    pub(super) fn map(overview: &'a Overview, area: Rect) -> Self {
        Self::Map {
            overview,
            bands: overview.bands(usize::from(area.height).saturating_sub(FOOT)),
            solutions: overview.solutions(),
        }
    }

    pub(super) fn targets(&self) -> Vec<Target> {
        let at = |step, column: usize, level| Target {
            step,
            column: column as i32,
            level,
        };
        match self {
            Self::Diagram(diagram) => (diagram.layout.slots.iter())
                .map(|slot| Target {
                    step: slot.node.step(),
                    column: slot.x + diagram.shift,
                    level: slot.node.depth - diagram.depths.start,
                })
                .collect(),
            Self::Map {
                bands, solutions, ..
            } => {
                let mut targets = Vec::new();
                for (level, band) in bands.iter().enumerate() {
                    let bars = band.bars.iter();
                    targets.extend(bars.map(|bar| {
                        at(
                            bar.tried.step,
                            bar.columns.start.midpoint(bar.columns.end),
                            level,
                        )
                    }));
                    targets.extend(
                        band.patches
                            .iter()
                            .map(|patch| at(patch.step, patch.column, level)),
                    );
                }
                targets.extend(
                    solutions
                        .iter()
                        .map(|patch| at(patch.step, patch.column, bands.len())),
                );
                targets
            }
        }
    }

    /// The target of this step or, if that is folded away, the last one before it.
    pub(crate) fn nearest(&self, step: u64) -> Option<Target> {
        (self.targets().into_iter())
            .min_by_key(|target| (target.step > step, target.step.abs_diff(step)))
    }
}
