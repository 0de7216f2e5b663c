//! SVG, DOT and GIF, from the same scenes and trees as the screen.

mod board;
mod cell;
mod dot;
mod drawing;
mod exporter;
mod file;
mod font;
mod gather;
mod gauge;
mod gif_writer;
mod inks;
mod map;
mod network;
mod node_style;
mod page;
mod pictures;
mod raster;
mod strips;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod tree;

pub(crate) use exporter::Exporter;
pub(crate) use file::write_whole;
pub(crate) use gather::FrameRange;
pub(crate) use inks::Inks;
pub(crate) use pictures::Pictured;
