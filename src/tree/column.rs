//! One column of a map, with the step at which each part of it is painted. So it gives the picture
//! of any earlier step too.

use super::Region;
use crate::player::Tried;

/// A column holds countless nodes, so it follows one line down through them: its *probe*. The
/// regions then take as much of the map as they do of the space.
#[derive(Clone, Default)]
pub(super) struct Column {
    /// The nodes on the probe, one a level.
    pub(super) nodes: Vec<Probed>,
    /// What lies below the last of those, and the step that settles it.
    pub(super) rest: Option<(u64, Region)>,
    /// For each level, the first step that placed a node beside the probe.
    pub(super) roots: Vec<u64>,
    pub(super) solution: Option<u64>,
}

#[derive(Clone)]
pub(super) struct Probed {
    pub(super) node: Tried,
    pub(super) region: Region,
    /// The step that records it as a solution.
    pub(super) solved: Option<u64>,
}

impl Column {
    /// Where the probe of the column with this number is, from 0 to 1 across so many columns.
    pub(super) fn probe(number: usize, columns: usize) -> f64 {
        // In the very middle, every probe might take the same turns further down.
        let golden_ratio = 5_f64.sqrt().midpoint(1.0);
        let jitter = (0.3 + number as f64 * golden_ratio).fract() / 2.0;
        (number as f64 + 0.25 + jitter) / columns as f64
    }

    /// What a level shows at step `now`: the region, its step and its node.
    pub(super) fn at(&self, level: usize, now: u64) -> (Region, Option<u64>, Option<&Tried>) {
        match (self.nodes.get(level), self.rest) {
            (Some(Probed { node, solved: Some(step), .. }), _) if *step <= now => {
                (Region::Solution, Some(*step), Some(node))
            }
            (Some(Probed { node, region, .. }), _) if node.step <= now => {
                (*region, Some(node.step), Some(node))
            }
            (None, Some((step, region))) if step <= now => (region, Some(step), None),
            _ => (Region::ToCome, None, None),
        }
    }

    /// Takes note of a node that is placed beside the probe. Its ancestors reach into the column too.
    pub(super) fn grow_root(&mut self, level: usize, step: u64) {
        self.roots.resize(self.roots.len().max(level + 1), step);
    }
}
