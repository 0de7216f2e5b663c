//! Several methods on one problem: the race, and the figures that it ends on.

mod contestant;
mod ladder;
mod movement;
mod race;
mod results;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use contestant::{Contestant, Standing};
use ladder::Ladder;
pub(crate) use race::Race;
pub(crate) use results::{Growth, Measure, log_scale};
pub(crate) use table::{Entry, Table, bar};
