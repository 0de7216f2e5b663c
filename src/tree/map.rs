//! The map: the space of a search from left to right, one band a level, as plain data.

use crate::player::Tried;

#[derive(Debug, PartialEq)]
pub(crate) struct Map {
    pub(crate) bands: Vec<Band>,
    /// For each column, the step of the first solution in it that is too narrow or too deep to be a patch.
    pub(crate) solutions: Vec<Option<u64>>,
    /// Whether the tree may go on below the last band.
    pub(crate) is_cropped: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Band {
    pub(crate) name: String,
    /// From the left. Together they cover every column.
    pub(crate) patches: Vec<Patch>,
    /// For each column that is not painted as placed, the step of the first node that was placed in
    /// it all the same. Such a node is far narrower than its column.
    pub(crate) roots: Vec<Option<u64>>,
}

/// One node, or a stretch where there is none.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Patch {
    pub(crate) columns: std::ops::Range<usize>,
    pub(crate) region: Region,
    /// The step that painted it.
    pub(crate) step: Option<u64>,
    pub(crate) node: Option<Tried>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Region {
    Placed,
    Solution,
    Pruned,
    /// Never tried, since something above it was pruned, removed or found hopeless.
    CutOff,
    ToCome,
    /// Below a leaf.
    Nothing,
}

impl Region {
    /// Each with its word in a legend.
    pub(crate) const LEGEND: [(Self, &str); 5] = [
        (Self::Placed, "placed"),
        (Self::Pruned, "pruned"),
        (Self::CutOff, "cut off"),
        (Self::ToCome, "to come"),
        (Self::Solution, "solution"),
    ];
}
