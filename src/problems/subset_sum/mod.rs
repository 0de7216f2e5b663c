//! Find every subset of some numbers that adds up to a target.

mod command;
mod explain;
mod picture;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use command::{FACTS, SubsetSumArgs};
pub(crate) use rules::SubsetSum;
