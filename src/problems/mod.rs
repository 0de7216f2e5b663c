//! One module a problem: its rules, its picture, its sentences, and any faster road.

pub(crate) mod color;
mod constraints;
mod method;
mod puzzle;
pub(crate) mod queens;
pub(crate) mod sequences;
pub(crate) mod sudoku;

pub(crate) use method::{Bug, Method, Order, Pick, Strategy, word};
pub(crate) use puzzle::{Answers, Format, Puzzle, Puzzles, Tally};
