//! Find a cycle that visits every vertex of a graph once.

mod command;
mod explain;
mod picture;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use command::{FACTS, HamiltonianArgs};
pub(crate) use rules::Hamiltonian;
