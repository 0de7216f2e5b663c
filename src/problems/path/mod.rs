//! What the knight, the maze and the word search share: a path that never crosses itself.

pub(crate) mod answers;
pub(crate) mod candidates;

pub(crate) mod explain;
pub(crate) mod path_move;
pub(crate) mod picture;

#[cfg(test)]
pub(crate) mod reference;
pub(crate) mod squares;
pub(crate) mod story;

pub(crate) mod track;
pub(crate) mod trail;
pub(crate) mod walk;

pub(crate) use answers::{format_answer, listed_squares, table};
pub(crate) use candidates::Candidates;

pub(crate) use path_move::{Heading, PathMove};
pub(crate) use squares::Squares;
pub(crate) use story::{Story, on_board};
pub(crate) use track::Path;
pub(crate) use walk::{Rules, Walk};
