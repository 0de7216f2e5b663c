//! Backtracking, one event at a time. Knows no problem and no terminal.

mod budget;
mod checkpoints;
mod engine;
mod event;
mod frame;
mod goal;
mod meter;
mod problem;
#[cfg(test)]
pub(crate) mod recursive;
mod stack;
#[cfg(test)]
mod tests;
mod timeline;
mod totals;

pub(crate) use budget::Budget;
pub use engine::Search;
pub use event::Event;
pub(crate) use frame::{Outcome, Sibling};
pub(crate) use goal::{Bounds, CountSubtree, Goal};
pub(crate) use meter::Meter;
pub use problem::{Problem, Status};
pub(crate) use timeline::{Progress, Timeline};
pub(crate) use totals::Counter;
pub use totals::Totals;
