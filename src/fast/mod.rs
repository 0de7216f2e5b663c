//! Solvers and counters that nobody watches. Tests hold each of them to the engine.

mod color;
mod hamiltonian;
mod knight;
mod lists;
mod maze;
mod path;
mod queens;
mod solver;
mod sudoku;
#[cfg(test)]
mod tests;
mod word_search;

pub(crate) use queens::count_subtree;
pub(crate) use solver::{FastSolver, Tally};
pub(crate) use sudoku::count_sudokus;
pub(crate) use word_search::FastWordSearch;
