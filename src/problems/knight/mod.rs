//! Move a knight to every square of a board exactly once.

mod args;
mod cover;
mod lookahead;
mod obstacle;
mod rules;
mod splice;
mod story;
#[cfg(test)]
mod tests;

pub(crate) use args::KnightArgs;
