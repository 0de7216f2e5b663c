//! See backtracking as it happens.
#![allow(dead_code, unused_imports)]

mod cli;
mod export;
mod input;
mod player;
mod problems;
mod scene;
mod search;
mod settings;
mod teaching;
mod theme;
mod tui;

pub use cli::run;
pub use player::{Account, Explain};
pub use scene::{Board, Cell, Mark, Piece, Scene, Size, Spot, Square, Window};
pub use search::{Event, Problem, Status};
