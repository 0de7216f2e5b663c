//! Spell a word along neighbouring cells of a grid, using no cell twice.

mod command;
mod explain;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use command::{FACTS, WordSearchArgs};

pub(crate) use rules::WordSearch;
