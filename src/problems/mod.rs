//! One module a problem: its rules, its picture, its sentences, and any fast solver.

pub(crate) mod color;

mod custom;
pub(crate) mod knight;
mod marking;
pub(crate) mod maze;
mod method;
mod path;
mod puzzle;
pub(crate) mod queens;
pub(crate) mod sequences;
pub(crate) mod shared;
pub(crate) mod sudoku;
pub(crate) mod word_search;

pub(crate) use custom::Custom;
pub(crate) use marking::{AnswerReader, Printed, Replayed, Review};
pub(crate) use method::{Bug, Method, Order, Pick, Strategy, word};
pub(crate) use puzzle::{Answers, Format, Puzzle, Puzzles, Tally};
