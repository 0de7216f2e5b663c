//! Palettes and sprites, for the screen and for exported pictures alike.

mod colour;
mod paint;
mod palette;
mod sprite;

pub(crate) use colour::{ANSI, Rgb};
pub(crate) use paint::{Accent, Paint, sign};
pub(crate) use palette::Palette;
pub(crate) use sprite::Sprite;
