//! Four problems that build a list: subsets, permutations, combination sum and word break.
//!
//! They share one solver, one picture and one `Puzzle`. Each brings its own `Rules`.

pub(crate) mod args;

pub(crate) mod combination_sum;
pub(crate) mod dictionary;
pub(crate) mod explain;
pub(crate) mod guided;
pub(crate) mod items;
pub(crate) mod permutations;
pub(crate) mod picture;
pub(crate) mod puzzle;
pub(crate) mod recorded;
#[cfg(test)]
pub(crate) mod recursive;
pub(crate) mod rules;
pub(crate) mod solver;
pub(crate) mod subsets;
pub(crate) mod sums;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod word_break;

pub(crate) use args::{CombinationSumArgs, PermutationsArgs, SubsetsArgs, WordBreakArgs};
