//! Text that people bring, turned into grids and graphs, with errors that name the line.

mod encoding;
mod source;

pub(crate) use source::{Source, quoted};
