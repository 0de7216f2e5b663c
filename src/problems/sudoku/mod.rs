//! Fill a grid so that each row, column and box holds every digit once.

mod answers;
mod args;
mod checking;
mod explain;
mod givens;
mod picture;
mod puzzle;
mod rules;
mod shape;
mod solver;

#[cfg(test)]
mod tests;

pub(crate) use args::SudokuArgs;
