//! Find every way to add some numbers up to a target.

mod command;
mod explain;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use command::{CombinationSumArgs, FACTS};
pub(crate) use rules::CombinationSum;
