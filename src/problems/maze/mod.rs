//! Find a way through a maze that never crosses itself.

mod args;
mod drawing;
mod memory;
mod rules;
mod story;
#[cfg(test)]
mod tests;

pub(crate) use args::MazeArgs;
