//! How a node of the tree looks, in SVG and DOT alike.

use super::Inks;
use crate::text::counted;
use crate::theme::{Accent, Rgb};
use crate::tree::{Fate, Node};

pub(super) struct NodeStyle {
    /// Of its outline, and of the branch that leads to it.
    pub(super) line: Rgb,
    pub(super) fill: Rgb,
    pub(super) ink: Rgb,
    /// Whether the branch is drawn heavily.
    pub(super) heavy: bool,
    pub(super) crossed_out: bool,
}

impl NodeStyle {
    pub(super) fn untried(inks: &Inks) -> Self {
        let (line, ink) = (inks.palette.rule, inks.palette.muted);
        Self { line, fill: inks.paper, ink, heavy: false, crossed_out: false }
    }

    pub(super) fn of(fate: Fate, inks: &Inks) -> Self {
        let (line, is_filled) = match fate {
            Fate::Open => (inks.accent(Accent::Place), true),
            Fate::Pruned => (inks.accent(Accent::Prune), false),
            Fate::Failed => (inks.accent(Accent::Prune), true),
            Fate::Solution => (inks.accent(Accent::Solution), true),
            Fate::DeadEnd => (inks.accent(Accent::Backtrack), false),
            Fate::Fruitful => (inks.accent(Accent::Solution), false),
        };
        Self {
            line,
            fill: if is_filled { line } else { inks.paper },
            ink: if is_filled { line.ink() } else { inks.text },
            heavy: matches!(fate, Fate::Open | Fate::Solution | Fate::Fruitful),
            crossed_out: matches!(fate, Fate::Pruned | Fate::Failed),
        }
    }
}

/// What is written in place of the descendants that are left out.
pub(super) fn fold_lines(node: &Node, now: u64) -> Vec<String> {
    let Some((branch, nodes)) = node.finished(now).zip(node.descendants(now)) else {
        return vec!["unfinished".into()];
    };
    let below = branch.solutions - u64::from(node.fate(now) == Fate::Solution);
    let solutions = (below > 0).then(|| counted(below, "solution"));
    std::iter::once(counted(nodes, "node")).chain(solutions).collect()
}
