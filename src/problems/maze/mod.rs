//! Find a way through a maze that never crosses itself.

mod args;
mod dead_end_memo;
mod drawing;
mod rules;
mod story;
#[cfg(test)]
mod tests;

pub(crate) use args::MazeArgs;
