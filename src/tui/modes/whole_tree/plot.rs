//! The chart, laid out in rows and columns. Both the pane and the arrow keys go by this.

use ratatui::layout::Rect;

use super::Diagram;
use crate::tree::{Band, Overview, Patch};

/// Under an overview: the solutions, and the axis.
const FOOT: usize = 3;

pub(crate) enum Plot<'a> {
    Diagram(Diagram<'a>),
    Map { overview: &'a Overview, bands: Vec<Band<'a>>, solutions: Vec<Patch> },
}

/// Something that can be selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub(crate) step: u64,
    pub(crate) column: i32,
    /// Counted from the top of the plot.
    pub(crate) level: usize,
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
        let at = |step, column: usize, level| Target { step, column: column as i32, level };
        match self {
            Self::Diagram(diagram) => (diagram.layout.slots.iter())
                .map(|slot| Target {
                    step: slot.node.step(),
                    column: slot.x + diagram.shift,
                    level: slot.node.depth - diagram.depths.start,
                })
                .collect(),
            Self::Map { bands, solutions, .. } => {
                let mut targets = Vec::new();
                for (level, band) in bands.iter().enumerate() {
                    let bars = band.bars.iter();
                    targets.extend(bars.map(|bar| {
                        at(bar.tried.step, bar.columns.start.midpoint(bar.columns.end), level)
                    }));
                    targets.extend(
                        band.patches.iter().map(|patch| at(patch.step, patch.column, level)),
                    );
                }
                targets.extend(
                    solutions.iter().map(|patch| at(patch.step, patch.column, bands.len())),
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
