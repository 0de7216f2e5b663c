//! Find a way through a maze that never crosses itself.

pub(crate) mod command;

pub(crate) mod drawing;
pub(crate) mod rules;
pub(crate) mod story;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use command::{FACTS, MazeArgs};
