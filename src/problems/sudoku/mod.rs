//! Fill a grid so that each row, column and box holds every digit once.

mod answers;
mod command;
mod explain;
mod givens;
mod picture;
mod random;
mod rules;
mod shape;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use answers::symbol;
pub(crate) use command::{FACTS, SudokuArgs};
pub(crate) use givens::{clash, starved_cell};
pub(crate) use rules::Sudoku;
pub(crate) use shape::Shape;
