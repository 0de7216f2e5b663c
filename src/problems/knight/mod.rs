//! Move a knight to every square of a board exactly once.

mod command;
mod explain;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use command::{FACTS, KnightArgs};
pub(crate) use rules::Knight;
