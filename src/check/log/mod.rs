//! Following a student's log with the problem's own rules, and replaying it.

mod backtracks;
mod best_habits;
mod chatter;
mod checker;
mod excuses;
mod forward_scan;
mod known;
mod layout;
mod logged;
mod readings;
mod replay;
mod review;
mod suspects;
mod toggles;
mod tree;
mod unreadable;
mod verdict;

pub(crate) use checker::Breach;
pub(crate) use logged::Attempt;
pub(super) use logged::Logged;
pub(super) use review::{Review, review, review_by_method};
pub(crate) use verdict::{Log, logging_lines};
