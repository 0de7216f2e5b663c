//! List every order of some items.

mod command;
mod explain;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use command::{FACTS, PermutationsArgs};
pub(crate) use rules::Permutations;
