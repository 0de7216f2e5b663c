//! What the knight, the maze and the word search share: a path that never crosses itself.

mod answers;
mod candidates;
mod checking;
mod count;
mod explain;
mod path_move;
mod picture;
mod printed;
#[cfg(test)]
pub(super) mod reference;
mod squares;
mod story;
mod tracing;
mod track;
mod trail;
mod walk;

pub(super) use answers::{answers, format_answer, listed_squares, table};
pub(super) use candidates::Candidates;
pub(super) use count::count;
pub(super) use path_move::{Heading, PathMove};
pub(super) use squares::Squares;
pub(super) use story::{Story, on_board};
pub(super) use track::Path;
pub(super) use walk::{Rules, Walk};
