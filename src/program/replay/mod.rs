//! A run as one more problem on the engine.

mod code;
mod explain;
mod picture;
mod plan;
mod rules;
mod sentences;

pub(super) use plan::PicturePlan;
pub(super) use rules::RunReplay;
