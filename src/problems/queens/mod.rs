//! Put N queens on an N×N board so that none attacks another.

mod answers;
mod args;
mod checking;
mod constrained;
mod count;
mod explain;
mod explain_bug;
mod faulty;
mod listing;
mod marks;
mod picture;
mod printed;
mod rules;
mod search_spaces;
mod sentences;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use args::QueensArgs;
