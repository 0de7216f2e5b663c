//! The whole tree so far: what is in view, and what is selected.

mod frame;
mod plot;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use frame::Frame;
pub(crate) use plot::{Diagram, Plot, fold_size, label};
pub(crate) use state::WholeTree;
