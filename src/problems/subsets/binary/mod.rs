//! The same subsets from another tree, which has one level for each item.

mod explain;
mod rules;

pub(super) use rules::BinarySubsets;
