//! Move a knight to every square of a board exactly once.

pub(crate) mod command;

pub(crate) mod rules;

pub(crate) mod story;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use command::{FACTS, KnightArgs};
