//! What the knight, the maze and the word search share: a path that never crosses itself.

mod answers;
mod explain;
mod headings;
mod moves;
mod path_move;
mod picture;
#[cfg(test)]
pub(crate) mod reference;
mod squares;
mod state;

pub(crate) use answers::{format_answer, table};
pub(crate) use explain::objection;
pub(crate) use headings::{Heading, Headings, JUMPS, SIDES, SIDES_AND_CORNERS};
pub(crate) use moves::Moves;
pub(crate) use path_move::PathMove;
pub(crate) use squares::Squares;
pub(crate) use state::Path;
