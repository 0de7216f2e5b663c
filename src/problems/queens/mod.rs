//! Put N queens on an N×N board so that none attacks another.

mod answers;
mod args;
mod checking;
mod constrained;
mod count;
mod explain;
mod faulty;
mod ladder;
mod listing;
mod marks;
mod picture;
mod printed;
mod rules;
mod sentences;
mod solver;
mod symptoms;
#[cfg(test)]
mod tests;

pub(crate) use args::QueensArgs;
