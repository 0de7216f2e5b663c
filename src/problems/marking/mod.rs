//! What the problems share to judge a student's work: its answers by an [`AnswerReader`], its log by the problem's own rules.
//!
//! A log is judged here, and not in `teaching/`, because that takes the problem's own types.

mod answer_reader;
mod checker;
mod logged;
mod replay;
mod replayed;
mod review;
mod suspects;
mod tree;

pub(crate) use answer_reader::{AnswerReader, Printed, first_number};
pub(crate) use logged::{Attempt, Logged};
pub(crate) use replayed::Replayed;
pub(crate) use review::{Review, review, review_by_method};
