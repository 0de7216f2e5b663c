//! List every subset of some items.

mod binary;
mod command;
mod explain;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use command::{FACTS, SubsetsArgs};
pub(crate) use rules::Subsets;
