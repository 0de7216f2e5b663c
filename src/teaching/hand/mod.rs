//! Placing by hand. A position is a list of moves, and whatever is said of it comes from a search rooted there.

mod position;
mod solvability;
#[cfg(test)]
mod tests;

pub(crate) use position::Hand;
pub(crate) use solvability::Prospect;
use solvability::Solvability;
