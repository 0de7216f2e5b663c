//! The screen: `App::update` changes the state, `draw` shows it, and no pane does both.

mod action;

mod app;
mod canvas;
mod counters;
mod cursor;
mod draw;
mod event_loop;
mod jump;
mod keys;
mod layout;
mod modes;
mod panes;

mod session;
mod skin;
mod terminal;
#[cfg(test)]
mod tests;
mod transport;

pub(crate) use app::App;
pub(crate) use event_loop::show;
pub(crate) use terminal::Abilities;
