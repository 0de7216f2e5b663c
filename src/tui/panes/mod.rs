//! One file a pane. Each reads the state, draws, and changes nothing.

pub(super) mod board;
pub(super) mod cell;
pub(super) mod code;
pub(super) mod gallery;
pub(super) mod go_to;
pub(super) mod help;
pub(super) mod hints;
mod links;

pub(super) mod narration;
mod network;
pub(super) mod question;
pub(super) mod race;
pub(super) mod scene;
mod siblings;
pub(super) mod spine;
pub(super) mod status;
mod strips;
mod tiles;
pub(super) mod timeline;
pub(super) mod title;
pub(super) mod whole_tree;
pub(super) mod why_not;
pub(super) mod you_choose;
