//! The whole tree so far: what is in view, and what is selected.

mod diagram;
mod frame;
mod plot;
mod state;

pub(crate) use diagram::{Diagram, fold_size};
pub(crate) use frame::Frame;
pub(crate) use plot::Plot;
pub(crate) use state::WholeTree;
