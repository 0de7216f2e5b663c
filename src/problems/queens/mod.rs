//! Put N queens on an N×N board so that none attacks another.

mod answers;
mod args;
mod constrained;
mod explain;
mod picture;
mod rules;
mod sentences;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use args::QueensArgs;
