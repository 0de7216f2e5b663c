//! Lessons: a text file of slides, each of which is a command line, a step and a caption.

mod caption;
mod library;
mod script;
mod slide;
mod stop;
#[cfg(test)]
mod tests;

pub(crate) use library::Lesson;
pub(crate) use slide::{Showing, Slide};
