//! Each problem's reader of printouts.

mod blank_items;
mod color;
mod color_sentences;
mod hamiltonian;
mod knapsack;
mod lists;
mod path;
mod printed_graph;
mod queens;
mod sack_labels;
mod subset_sum;
mod sudoku;

pub(crate) use knapsack::KnapsackReader;
pub(crate) use lists::ListReader;
pub(crate) use path::PathReader;
pub(crate) use subset_sum::SubsetSumReader;
