//! Judging a student's work: the answers that a program printed, or its log.

mod answer_checker;
mod answer_reader;
mod batches;
mod claim;
mod echoes;
mod finding;
mod log;
mod readers;
mod surroundings;
mod suspects;
#[cfg(test)]
mod tests;

pub(crate) use answer_checker::{AnswerChecker, Exercise};
pub(crate) use answer_reader::AnswerReader;
pub(crate) use finding::{Finding, Grade};
pub(crate) use log::{Attempt, Breach, Log, logging_lines};
pub(crate) use readers::{KnapsackReader, ListReader, PathReader, SubsetSumReader};
#[cfg(any(test, fuzzing))]
pub(crate) use surroundings::barer_texts;
