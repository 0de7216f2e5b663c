//! Drawings of one size as an animated GIF.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::drawing::Drawing;
use super::raster::Bitmap;
use crate::theme::Rgb;

/// A frame has 256 colours, and this one of them stands for "as before".
const UNCHANGED: u8 = u8::MAX;

#[derive(Default)]
pub(super) struct GifWriter {
    /// Compressed.
    frames: Vec<Frame<'static>>,
    previous: Option<Bitmap>,
}

impl GifWriter {
    pub(super) fn add(&mut self, drawing: &Drawing, seconds: f64) {
        let bitmap = Bitmap::of(drawing);
        let before = |pixel: usize| Some(self.previous.as_ref()?.pixels[pixel]);
        let changes: Vec<(usize, Rgb)> = (bitmap.pixels.iter().copied().enumerate())
            .filter(|&(pixel, colour)| before(pixel) != Some(colour))
            .collect();
        let (mut palette, indices) = palette(changes.iter().map(|&(_, colour)| colour));
        palette.resize(256, Rgb(0, 0, 0));
        let mut buffer = vec![UNCHANGED; bitmap.pixels.len()];
        for (pixel, colour) in changes {
            buffer[pixel] = indices[&colour];
        }
        let mut frame = Frame {
            // Browsers stretch any delay below two hundredths of a second to ten.
            delay: ((seconds * 100.0).round() as u16).max(2),
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            width: bitmap.width as u16,
            height: bitmap.height as u16,
            palette: Some(palette.iter().flat_map(|c| [c.0, c.1, c.2]).collect()),
            buffer: buffer.into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
        self.previous = Some(bitmap);
    }

    pub(super) fn finish(self) -> Result<Vec<u8>> {
        let (width, height) =
            (self.frames.first()).map_or((0, 0), |first| (first.width, first.height));
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        for frame in &self.frames {
            encoder.write_lzw_pre_encoded_frame(frame)?;
        }
        Ok(encoder.into_inner()?)
    }
}

/// The commonest colours, so that flat areas stay exact, and the nearest of them to each colour.
fn palette(colours: impl Iterator<Item = Rgb>) -> (Vec<Rgb>, HashMap<Rgb, u8>) {
    let mut counts = HashMap::new();
    for colour in colours {
        *counts.entry(colour).or_insert(0_u32) += 1;
    }
    let mut all: Vec<Rgb> = counts.keys().copied().collect();
    all.sort_by_key(|colour| (Reverse(counts[colour]), colour.0, colour.1, colour.2));
    let palette: Vec<_> = all.iter().copied().take(UNCHANGED.into()).collect();
    let nearest = |colour: Rgb| {
        let best = palette.iter().zip(0..).min_by_key(|(entry, _)| entry.distance(colour));
        (colour, best.map_or(0, |(_, index)| index))
    };
    let indices = all.into_iter().map(nearest).collect();
    (palette, indices)
}
