//! The screen, driven by keys as a user drives it.

mod activities;
mod audience;
mod looks;
mod menu;
mod modes;
mod monkey;
mod moving;
mod notation;
mod paths;
mod pruning;
mod race;
mod resuming;
mod strips;
mod whole_tree;

pub(super) use audience::Audience;
