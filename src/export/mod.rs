//! Pictures, slides, pages that step and worksheets, from the same scenes and trees as the screen.

mod board;
mod cell;
mod deflate;
mod dot;
mod drawing;
mod exporter;
mod file;
mod font;
mod gather;
mod gauge;
mod gif_writer;
mod html;
mod inks;
mod lzw;
mod map;
mod network;
mod node;
mod node_style;
mod outline;
mod page;
mod pdf;
mod pictures;
mod png;
mod raster;
mod scene;
mod spine;
mod strips;
mod svg;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod tree_options;
mod worksheet;

pub(crate) use exporter::Exporter;
pub(crate) use file::{Draft, write_whole};
pub(crate) use gather::FrameRange;
pub(crate) use html::{lesson_html, search_html};
use inks::Inks;
pub(crate) use pictures::Pictured;
pub(crate) use tree_options::TreeOptions;
pub(crate) use worksheet::{check_fits_on_paper, sheet_and_answers};
