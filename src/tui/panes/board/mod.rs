//! A picture made of squares.

mod fences;
mod fitted;
mod miniature;
mod route;
mod ruling;
mod squares;

pub(super) use fitted::{draw, width_used, window};
pub(crate) use miniature::{draw_bare, draw_tiny};
