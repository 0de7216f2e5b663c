//! Find a way through a maze that never crosses itself.

mod command;
mod drawing;
mod explain;
mod random;
mod rules;
#[cfg(test)]
mod tests;
mod trail;

pub(crate) use command::{FACTS, MazeArgs};
pub(crate) use rules::Maze;
