//! Colour the vertices of a graph so that no edge joins two of the same colour.

mod command;
mod explain;
mod names;
mod picture;
mod random;
mod rules;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use command::{ColorArgs, FACTS};
pub(crate) use rules::Coloring;
