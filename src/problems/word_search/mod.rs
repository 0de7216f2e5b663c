//! Spell a word along neighbouring cells of a grid, using no cell twice.

pub(crate) mod command;

pub(crate) mod rules;

pub(crate) mod story;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use command::{FACTS, WordSearchArgs};
