//! Judging a student's work: the answers that a program printed, or its log.

mod answers;
mod finding;
mod log;
mod suspects;
#[cfg(test)]
mod tests;

pub(crate) use answers::AnswerChecker;
pub(crate) use finding::{Finding, Outcome};
pub(crate) use log::{check_log, logging_lines};
