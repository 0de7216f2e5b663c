//! Colour the vertices of a graph so that no edge joins two of the same colour.

mod args;
mod checking;
mod explain;
mod picture;
mod puzzle;
mod rules;
mod solver;

#[cfg(test)]
mod tests;

pub(crate) use args::ColorArgs;
