//! The variable of a program that is its board, and the pieces on it.

mod cells;
mod puzzles;

pub(super) use cells::{Slot, grid, pairs};
pub(super) use puzzles::{Game, GameBoard, Placement};
