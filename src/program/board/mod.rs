//! The variable of a program that is its board, and the pieces on it.

mod cells;
mod finding;
mod game;
mod plain;
mod tried;

pub(super) use cells::{Slot, grid, pairs};
pub(super) use game::{Game, GameBoard, Placement};
