//! One folder a problem. In each, `rules.rs` is the algorithm, `explain.rs` its picture and words,
//! and `command.rs` what is typed to get it.

pub(crate) mod color;
pub(crate) mod combination_sum;
mod custom;
mod facts;
mod form;
pub(crate) mod hamiltonian;
pub(crate) mod knapsack;
pub(crate) mod knight;
pub(crate) mod maze;
mod method;

pub(crate) mod permutations;
mod puzzle;
pub(crate) mod queens;
mod search_option;
pub(crate) mod shared;
pub(crate) mod subset_sum;
pub(crate) mod subsets;
pub(crate) mod sudoku;
pub(crate) mod word_break;
pub(crate) mod word_search;

pub(crate) use custom::Custom;
pub(crate) use facts::{Asks, Facts};
pub(crate) use form::{Field, FieldKind, Form, Incomplete, OFF, ON, naming_defaults, word};
pub(crate) use method::Method;
pub(crate) use puzzle::{Format, Puzzle};
pub(crate) use search_option::{Bug, Order, Pick, SearchOption, Strategy};
