//! The constraint core: variables, values, and rules between pairs of variables.
//!
//! A puzzle states its [`Constraints`], and a [`Csp`] searches them with any strategy, pick and
//! order. Its words and its picture come from the puzzle, through [`ExplainCsp`].

mod candidates;
mod checks;
mod constraints;
mod domains;
mod explain;
mod inference;

mod moment;
mod queries;
mod rules;
mod sentences;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod tournament;
mod words;

pub(crate) use constraints::{Assignment, Constraints, Rule};

pub(crate) use moment::Moment;
pub(crate) use rules::Csp;
pub(crate) use words::{ExplainCsp, Nouns};
