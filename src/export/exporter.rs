//! One export, from a search to the bytes of a file.

use anyhow::{Result, ensure};

use super::gather::{self, FrameRange};
use super::gif_writer::GifWriter;
use super::page::Page;
use super::pictures::{Picture, side_by_side};
use super::{Inks, Pictured, dot, svg};
use crate::player::Player;
use crate::scene::Window;
use crate::search::{Event, Meter};
use crate::text::{Notation, separated};

/// A larger board is cropped to the action. Each square of a GIF needs some pixels of its own.
const STILL_WINDOW: Window = Window::new(101, 101);
const GIF_WINDOW: Window = Window::new(64, 64);
const LONGEST_GIF_SIDE: f32 = 2_400.0;
/// How long an animation rests on a solution, and on its last frame.
const REST_SECONDS: f64 = 1.5;

pub(crate) struct Exporter {
    pub(crate) player: Box<dyn Player>,
    pub(crate) title: String,
    pub(crate) notation: Notation,
    pub(crate) inks: Inks,
}

impl Exporter {
    /// A step past the end gives the end, here and in the other formats.
    pub(crate) fn svg(&mut self, pictured: &[Pictured], step: u64) -> Result<String> {
        let pictures = self.gather(pictured, step, STILL_WINDOW)?;
        gather::go_to(&mut *self.player, step)?;
        let picture = side_by_side(&pictures, &*self.player, &self.inks);
        let page = self.page(pictured);
        let caption = page.caption_lines(picture.width);
        let drawing = page.around((picture.width, picture.height), caption, picture);
        Ok(svg::svg(&drawing, &page.heading()))
    }

    pub(crate) fn dot(&mut self, depth: Option<usize>, step: u64) -> Result<String> {
        let replay = gather::tree(&*self.player, step, depth)?;
        gather::go_to(&mut *self.player, replay.reached())?;
        Ok(dot::dot(&replay, &self.page(&[Pictured::Tree(depth)])))
    }

    pub(crate) fn gif(&mut self, pictured: &[Pictured], frames: FrameRange) -> Result<Vec<u8>> {
        let steps = frames.steps(&mut *self.player)?;
        let last = steps.last().copied().unwrap_or_default();
        let pictures = self.gather(pictured, last, GIF_WINDOW)?;

        // Every frame gets the room that the largest needs, so nothing jumps.
        let (mut width, mut height, mut caption) = (0.0, 0.0, 0);
        for &step in &steps {
            gather::go_to(&mut *self.player, step)?;
            let picture = side_by_side(&pictures, &*self.player, &self.inks);
            (width, height) = (picture.width.max(width), picture.height.max(height));
            caption = caption.max(self.page(pictured).caption_lines(width));
            ensure!(
                width.max(height) <= LONGEST_GIF_SIDE,
                "a frame would be more than {} pixels across: use a lower --to or --depth, or export an .svg",
                separated(LONGEST_GIF_SIDE)
            );
        }

        let mut gif = GifWriter::default();
        for (done, &step) in (0..).zip(&steps) {
            Meter::set_done(done, steps.len() as u64);
            gather::go_to(&mut *self.player, step)?;
            let picture = side_by_side(&pictures, &*self.player, &self.inks);
            let rests = step == last || self.player.position().last == Some(Event::Solution);
            let seconds = frames.frames_a_second.recip();
            gif.add(
                &self.page(pictured).around((width, height), caption, picture),
                if rests { seconds.max(REST_SECONDS) } else { seconds },
            );
        }
        gif.finish()
    }

    fn gather(&self, pictured: &[Pictured], last: u64, window: Window) -> Result<Vec<Picture>> {
        pictured
            .iter()
            .map(|&one| Picture::gather(one, &*self.player, last, window, self.notation))
            .collect()
    }

    fn page(&self, pictured: &[Pictured]) -> Page<'_> {
        Page::new(&self.title, pictured, &*self.player, &self.inks)
    }
}
