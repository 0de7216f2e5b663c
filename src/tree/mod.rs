//! The state-space tree, for the screen and for exports.
//!
//! No events are logged. A copy of the search replays the steps in view: into nodes if they are
//! few, and into the columns of an overview if they are many.

mod cache;
mod camera;
mod column;
mod folding;
mod layout;
mod node;
mod overview;
mod replay;
#[cfg(test)]
mod tests;
mod tidy;

pub(crate) use cache::{Chart, TreeCache};
pub(crate) use camera::Camera;
pub(crate) use folding::Folding;
pub(crate) use layout::{Layout, Metrics, Shown, Slot};
pub(crate) use node::{Fate, Node, level_name};
pub(crate) use overview::{Band, Bar, Overview, Patch};
pub(crate) use replay::Replay;
