//! The constraint core: variables, values, and rules between pairs of variables.
//!
//! A puzzle gives its [`Rules`], and gets every strategy, pick and order from [`Constraints`].
//! If it is also a [`Subject`], with words and a picture, that search can be watched.

mod domains;
mod explain;
mod inference;
mod methods_to_compare;
mod moment;
mod queries;
mod rules;
mod search;
mod sentences;
mod subject;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use methods_to_compare::methods_to_compare;
pub(crate) use moment::Moment;
pub(crate) use rules::{Assignment, Rules};
pub(crate) use search::Constraints;
pub(crate) use subject::{Nouns, Subject};
