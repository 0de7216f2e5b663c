//! The state-space tree and its map, for the screen and for exports.
//!
//! No events are logged. A copy of the search replays the steps in view: into nodes if they are
//! few, and into the columns of a map however many they are.

mod camera;
mod column;
mod folding;
mod layout;
mod map;
mod map_cache;

mod map_view;
mod mapper;
mod node;
mod replay;
#[cfg(test)]
mod tests;
mod tidy;

pub(crate) use camera::Camera;
pub(crate) use folding::Folding;
pub(crate) use layout::{Layout, Metrics, Shown, Slot};
pub(crate) use map::{Band, Map, Patch, Region};
pub(crate) use map_cache::MapCache;
pub(crate) use map_view::MapView;
pub(crate) use mapper::Mapper;
pub(crate) use node::{Fate, Node, level_name};
pub(crate) use replay::Replay;
