//! Each problem's reader of printouts.

mod color;
mod lists;
mod path;
mod queens;
mod sudoku;

pub(crate) use lists::ListReader;
pub(crate) use path::PathReader;
