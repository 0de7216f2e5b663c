//! Put N queens on an N×N board so that none attacks another.

pub(crate) mod answers;
pub(crate) mod command;

pub(crate) mod constrained;

pub(crate) mod explain;
pub(crate) mod explain_bug;
pub(crate) mod faulty;
pub(crate) mod listing;
pub(crate) mod marks;
pub(crate) mod picture;

pub(crate) mod rules;
pub(crate) mod search_spaces;
pub(crate) mod sentences;
pub(crate) mod solver;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use command::{FACTS, QueensArgs};
