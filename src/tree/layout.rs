//! Where each node goes: parents above the middle of their children, and nothing overlapping.

use super::Node;
use super::tidy::Contour;

/// How wide things are, in whatever unit the drawing has.
#[derive(Clone, Copy)]
pub(crate) struct Metrics<'a> {
    pub(crate) node: &'a dyn Fn(&Node) -> i32,
    /// What stands one level below a folded node, in place of its descendants.
    pub(crate) fold: &'a dyn Fn(&Node) -> i32,
    pub(crate) gap: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shown {
    /// Left out. Any children that are shown become roots.
    No,
    Folded,
    Unfolded,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout<'a> {
    /// In the order of their steps.
    pub(crate) slots: Vec<Slot<'a>>,
    pub(crate) width: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot<'a> {
    pub(crate) node: &'a Node,
    /// A position among the slots.
    pub(crate) parent: Option<usize>,
    /// The node's middle, from the left edge.
    pub(crate) x: i32,
    /// Whether it has descendants that are not shown.
    pub(crate) folded: bool,
}

impl<'a> Layout<'a> {
    pub(crate) fn new(nodes: &'a [Node], shown: impl Fn(&Node) -> Shown, metrics: Metrics) -> Self {
        let mut slots = select(nodes, shown);

        // Going backwards meets every child before its parent, so no recursion is needed.
        let mut children = vec![Vec::new(); slots.len()];
        let mut roots = Vec::new();
        for index in (0..slots.len()).rev() {
            let Slot { node, parent, .. } = slots[index];
            let below = if slots[index].folded {
                Contour::default().below((metrics.fold)(node))
            } else {
                arrange(std::mem::take(&mut children[index]), &mut slots, metrics)
            };
            let siblings = parent.map_or(&mut roots, |parent| &mut children[parent]);
            siblings.push((index, below.below((metrics.node)(node))));
        }
        let (left, right) = arrange(roots, &mut slots, metrics).extent();

        for index in 0..slots.len() {
            slots[index].x += slots[index].parent.map_or(-left, |parent| slots[parent].x);
        }
        Self { slots, width: right - left }
    }
}

fn select(nodes: &[Node], shown: impl Fn(&Node) -> Shown) -> Vec<Slot<'_>> {
    #[derive(Clone, Copy)]
    enum Place {
        Outside,
        At(usize),
        FoldedInto(usize),
    }
    let mut slots: Vec<Slot> = Vec::new();
    let mut places = Vec::with_capacity(nodes.len());
    for node in nodes {
        let above = node.parent.map_or(Place::Outside, |parent| places[parent]);
        let parent = match (above, shown(node)) {
            (_, Shown::No) => {
                places.push(Place::Outside);
                continue;
            }
            (Place::FoldedInto(slot), _) => {
                slots[slot].folded = true;
                places.push(above);
                continue;
            }
            (Place::At(slot), _) => Some(slot),
            (Place::Outside, _) => None,
        };
        places.push(match shown(node) {
            Shown::Folded => Place::FoldedInto(slots.len()),
            _ => Place::At(slots.len()),
        });
        slots.push(Slot { node, parent, x: 0, folded: node.cut });
    }
    slots
}

/// Sets siblings, which come last first, at their offsets from their parent.
fn arrange(siblings: Vec<(usize, Contour)>, slots: &mut [Slot], metrics: Metrics) -> Contour {
    let (indices, contours): (Vec<_>, Vec<_>) = siblings.into_iter().rev().unzip();
    let (offsets, whole) = Contour::join(&contours, metrics.gap);
    for (index, offset) in indices.into_iter().zip(offsets) {
        slots[index].x = offset;
    }
    whole
}
