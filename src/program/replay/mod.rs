//! A run as one more problem on the engine.

mod code;
mod explain;
mod picture;
mod rules;
mod sentences;
mod staging;

pub(super) use rules::RunReplay;
pub(super) use staging::Staging;
