//! Pack the most value into a sack, by branch and bound.

mod command;
mod explain;
mod picture;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use command::{FACTS, KnapsackArgs};
pub(crate) use rules::{Item, Knapsack};
