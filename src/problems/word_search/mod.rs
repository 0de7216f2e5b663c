//! Spell a word along neighbouring cells of a grid, using no cell twice.

mod args;
mod letter_counts;
mod rules;
mod sieve;
mod story;
#[cfg(test)]
mod tests;

pub(crate) use args::WordSearchArgs;
