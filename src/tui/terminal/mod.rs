//! The real terminal: what it can do, taking it over, and giving it back.

mod abilities;
mod colours;
mod guard;
mod output;
mod screen;
#[cfg(unix)]
mod signals;

pub(crate) use abilities::{Abilities, Depth};
pub(super) use screen::Screen;
