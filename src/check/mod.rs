//! Judging a student's work: the answers that a program printed, or its log.

mod answer_checker;
mod answer_reader;
mod asides;
mod batches;
mod caption;
mod claim;
mod coordinates;
mod counts;
mod crash_report;
mod denial;
mod empty_list;
mod exercise;
mod finding;
mod frames;
mod guesses;
mod layout;
mod log;
mod margins;
mod marking;
mod passage;
mod products;
mod question;
mod readers;
mod reading;
mod rereading;
mod role;
mod stretches;
mod surroundings;
mod suspects;
mod tally;
#[cfg(test)]
mod tests;
mod weak_denials;
mod wide_signs;

pub(crate) use answer_checker::AnswerChecker;
pub(crate) use answer_reader::AnswerReader;
pub(crate) use exercise::Exercise;
pub(crate) use finding::{Finding, Grade};
pub(crate) use log::{Attempt, Breach, Log, logging_lines};
pub(crate) use readers::{KnapsackReader, ListReader, PathReader, SubsetSumReader};
