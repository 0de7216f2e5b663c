//! The whole tree so far: node by node, folded, or as an overview.

mod diagram;
mod map;
mod pane;

pub(crate) use pane::draw;
