//! Spell a word along neighbouring cells of a grid, using no cell twice.

mod args;
mod rules;
mod sieve;
mod stock;
mod story;
#[cfg(test)]
mod tests;

pub(crate) use args::WordSearchArgs;
