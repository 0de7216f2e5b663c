//! SVG, DOT and GIF, from the same scenes and trees as the screen.

mod board;
mod cell;
mod dot;
mod drawing;
mod emblem;
mod file;
mod film;
mod font;
mod gather;
mod inks;
mod network;
mod order;
mod page;
mod raster;
mod strips;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod tree;

pub(crate) use file::write_whole;
pub(crate) use gather::Reel;
pub(crate) use inks::Inks;
pub(crate) use order::{Order, Subject};
