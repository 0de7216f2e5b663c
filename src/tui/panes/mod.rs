//! One file a pane. Each reads the state, draws, and changes nothing.

pub(super) mod board;
pub(super) mod cell;
pub(super) mod code;

mod cone;
pub(super) mod gauge;
pub(super) mod hints;
pub(super) mod legend;
pub(super) mod links;
pub(super) mod map;
pub(super) mod narration;
mod network;
pub(super) mod question;
mod table;

pub(super) mod scene;
mod siblings;
pub(super) mod spine;
pub(super) mod stage;
pub(super) mod status;
mod strips;
mod tiles;
pub(super) mod timeline;
pub(super) mod title;
