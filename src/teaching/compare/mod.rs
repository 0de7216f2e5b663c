//! Several methods on one problem: the race, and the figures that it ends on.

mod contestant;
mod movement;
mod race;
mod results;
mod search_spaces;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use contestant::{Contestant, Standing};
pub(crate) use race::Race;
pub(crate) use results::{Growth, Measure, log_scale};
use search_spaces::SearchSpaces;
pub(crate) use table::{Entry, Table, bar};
