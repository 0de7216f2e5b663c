//! Placing by hand. A position is a list of moves, and whatever is said of it comes from a search rooted there.

mod outlook;
mod position;
#[cfg(test)]
mod tests;

use outlook::Outlook;
pub(crate) use outlook::Prospect;
pub(crate) use position::Hand;
