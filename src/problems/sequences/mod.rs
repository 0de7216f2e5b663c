//! Four problems that build a list: subsets, permutations, combination sum and word break.
//!
//! They share one solver, one picture and one `Puzzle`. Each brings its own `Rules`.

mod args;
mod checking;
mod combination_sum;
mod dictionary;
mod explain;
mod guided;
mod items;
mod permutations;
mod picture;
mod puzzle;
mod recorded;
#[cfg(test)]
mod recursive;
mod rules;
mod solver;
mod subsets;
mod sums;
#[cfg(test)]
mod tests;
mod word_break;

pub(crate) use args::{CombinationSumArgs, PermutationsArgs, SubsetsArgs, WordBreakArgs};
