//! Colour the vertices of a graph so that no edge joins two of the same colour.

mod command;
mod explain;
mod picture;
mod rules;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use command::{ColorArgs, FACTS};
pub(crate) use rules::Coloring;
