//! Following a student's log with the problem's own rules, and replaying it.

mod checker;
mod excuses;
mod known;
mod logged;
mod replay;
mod review;
mod suspects;
mod tree;
mod verdict;

pub(crate) use checker::Breach;
pub(crate) use logged::Attempt;
pub(super) use logged::Logged;
pub(super) use review::{Review, review, review_by_method};
pub(crate) use verdict::{Log, logging_lines};
