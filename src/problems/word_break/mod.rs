//! Break a text into words, with or without a memo of the positions that led nowhere.

mod command;
mod dictionary;
mod explain;
mod picture;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use command::{FACTS, WordBreakArgs};
pub(crate) use dictionary::Dictionary;
pub(crate) use rules::{Prefix, WordBreak};
