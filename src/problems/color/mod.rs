//! Colour the vertices of a graph so that no edge joins two of the same colour.

mod args;
mod checking;
mod picture;
mod puzzle;
mod rules;
mod solver;
mod subject;
#[cfg(test)]
mod tests;

pub(crate) use args::ColorArgs;
