//! What the problems that build a list share: the list, its picture, and items to choose from.

mod decisions;
mod explain;
mod items;
mod list;
mod numbers;
mod picture;
mod recent_answers;
#[cfg(test)]
pub(crate) mod reference;
#[cfg(test)]
mod tests;

pub(crate) use decisions::{Decision, Decisions, TakeThenLeave};
pub(crate) use explain::{ListStyle, behind};
pub(crate) use items::{Items, items_or};
pub(crate) use list::Chosen;
pub(crate) use numbers::{SumArgs, numbers_within};
pub(crate) use picture::{outsider, passing_mark};
