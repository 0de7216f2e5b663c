//! Drawings of one size as an animated GIF.

use std::cmp::Reverse;
use std::{iter, mem};

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::drawing::Drawing;
use super::lzw;
use super::raster::Bitmap;
use crate::theme::Rgb;

/// A frame has 256 colours, and this one of them stands for "as before".
const UNCHANGED: u8 = u8::MAX;
/// So many frames are painted and compressed side by side.
const BATCH: usize = 16;
const STRETCH: usize = 64;

#[derive(Default)]
pub(super) struct GifWriter {
    /// Compressed.
    frames: Vec<Frame<'static>>,
    previous: Option<Bitmap>,
    /// Each with the seconds that it shows for.
    waiting: Vec<(Drawing, f64)>,
}

impl GifWriter {
    pub(super) fn add(&mut self, drawing: Drawing, seconds: f64) {
        self.waiting.push((drawing, seconds));
        if self.waiting.len() == BATCH {
            self.paint_the_waiting();
        }
    }

    pub(super) fn finish(mut self) -> Result<Vec<u8>> {
        self.paint_the_waiting();
        let (width, height) =
            (self.frames.first()).map_or((0, 0), |first| (first.width, first.height));
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        for frame in &self.frames {
            encoder.write_lzw_pre_encoded_frame(frame)?;
        }
        Ok(encoder.into_inner()?)
    }

    fn paint_the_waiting(&mut self) {
        let waiting = mem::take(&mut self.waiting);
        let mut bitmaps: Vec<_> =
            waiting.par_iter().map(|(drawing, _)| Bitmap::of(drawing, 1.0)).collect();
        self.frames.par_extend((0..waiting.len()).into_par_iter().map(|at| {
            let before = at.checked_sub(1).map_or(self.previous.as_ref(), |at| bitmaps.get(at));
            frame(&bitmaps[at], before, waiting[at].1)
        }));
        self.previous = bitmaps.pop();
    }
}

fn frame(bitmap: &Bitmap, before: Option<&Bitmap>, seconds: f64) -> Frame<'static> {
    let changes = changes(bitmap, before);
    let (palette, indices) = palette(changes.iter().map(|&pixel| bitmap.colour(pixel)));
    let mut buffer = vec![UNCHANGED; bitmap.pixels.len()];
    for pixel in changes {
        buffer[pixel] = indices[&bitmap.colour(pixel)];
    }
    let channels = palette.iter().flat_map(|&Rgb(red, green, blue)| [red, green, blue]);
    Frame {
        // Browsers stretch any delay below two hundredths of a second to ten.
        delay: ((seconds * 100.0).round() as u16).max(2),
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        width: bitmap.width as u16,
        height: bitmap.height as u16,
        palette: Some(channels.chain(iter::repeat(0)).take(3 * 256).collect()),
        buffer: lzw::encode(&buffer, UNCHANGED).into(),
        ..Frame::default()
    }
}

/// The pixels that differ. Most stretches have none, and are quick to compare whole.
fn changes(Bitmap { pixels, .. }: &Bitmap, before: Option<&Bitmap>) -> Vec<usize> {
    let Some(Bitmap { pixels: before, .. }) = before else { return (0..pixels.len()).collect() };
    let stretches =
        (0..pixels.len()).step_by(STRETCH).map(|start| start..pixels.len().min(start + STRETCH));
    let changed = stretches.filter(|stretch| pixels[stretch.clone()] != before[stretch.clone()]);
    changed.flatten().filter(|&pixel| pixels[pixel] != before[pixel]).collect()
}

/// The commonest colours, so that flat areas stay exact, and the nearest of them to each colour.
fn palette(colours: impl Iterator<Item = Rgb>) -> (Vec<Rgb>, FxHashMap<Rgb, u8>) {
    let mut counts = FxHashMap::default();
    for colour in colours {
        *counts.entry(colour).or_insert(0_u32) += 1;
    }
    let mut all: Vec<Rgb> = counts.keys().copied().collect();
    all.sort_by_cached_key(|colour| (Reverse(counts[colour]), colour.0, colour.1, colour.2));
    let rare = all.split_off(all.len().min(UNCHANGED.into()));
    let entries = || all.iter().copied().zip(0..);
    let nearest = |colour: Rgb| {
        let best = entries().min_by_key(|(entry, _)| entry.distance(colour));
        (colour, best.map_or(0, |(_, index)| index))
    };
    let indices = entries().chain(rare.into_iter().map(nearest)).collect();
    (all, indices)
}
