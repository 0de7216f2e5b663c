//! The race: a lane for each contestant and, at the end, the results.

mod grid;
mod lane;
mod results;
mod screen;

pub(crate) use screen::draw;
