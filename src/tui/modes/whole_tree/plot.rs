//! What is in view, laid out in rows and columns. Both the pane and the arrow keys go by this.

use super::Diagram;
use crate::tree::Map;
use crate::tui::panes::map::Sheet;

pub(crate) enum Plot<'a> {
    Diagram(Diagram<'a>),
    Maps(Vec<(Sheet, Map)>),
}

/// Something that can be selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub(crate) step: u64,
    pub(crate) column: i32,
    /// Counted from the top of the plot.
    pub(crate) level: usize,
}

impl Plot<'_> {
    pub(super) fn targets(&self) -> Vec<Target> {
        match self {
            Self::Diagram(diagram) => (diagram.layout.slots.iter())
                .map(|slot| Target {
                    step: slot.node.step(),
                    column: slot.x + diagram.shift,
                    level: slot.node.depth - diagram.depths.start,
                })
                .collect(),
            Self::Maps(maps) => {
                maps.iter().flat_map(|(sheet, map)| targets_on(sheet, map)).collect()
            }
        }
    }

    /// The target of this step or, if that is folded away, the last one before it.
    pub(crate) fn nearest(&self, step: u64) -> Option<Target> {
        (self.targets().into_iter())
            .min_by_key(|target| (target.step > step, target.step.abs_diff(step)))
    }
}

fn targets_on(sheet: &Sheet, map: &Map) -> Vec<Target> {
    let at = |step: Option<u64>, column: usize, row: usize| {
        Some(Target { step: step?, column: column as i32, level: usize::from(sheet.plot.y) + row })
    };
    let mut targets = Vec::new();
    for (level, band) in map.bands.iter().enumerate() {
        let nodes = band.patches.iter().filter(|patch| patch.node.is_some());
        let middles =
            nodes.map(|patch| (patch.step, patch.columns.start.midpoint(patch.columns.end)));
        targets
            .extend(middles.filter_map(|(step, column)| at(step, column, sheet.rows(level).start)));
    }
    let bottom = usize::from(sheet.plot.height) - 1;
    targets.extend(
        map.solutions.iter().enumerate().filter_map(|(column, &step)| at(step, column, bottom)),
    );
    targets
}
