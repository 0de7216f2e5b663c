//! One export, from a search to the bytes of a file.

use anyhow::{Result, ensure};

use super::drawing::Drawing;
use super::gather::{self, FrameRange};
use super::gif_writer::GifWriter;
use super::page::{Page, Room};
use super::pdf::PdfWriter;
use super::pictures::Picture;
use super::scene::{FULL_SIZE, Fit};
use super::{Inks, Pictured, TreeOptions, dot, png, svg};
use crate::player::Player;
use crate::scene::Window;
use crate::search::{Event, Meter};
use crate::settings::{Settings, ThemeName};
use crate::text::{Notation, separated};

const STILL: Fit = Fit { window: Window::new(101, 101), size: FULL_SIZE };
/// Each square of a GIF needs some pixels of its own.
const MOVING: Fit = Fit { window: Window::new(64, 64), size: FULL_SIZE };
const LONGEST_GIF_SIDE: f32 = 2_400.0;
const MOST_FRAMES: usize = 1_000;
/// How long an animation rests on a solution, and on its last frame.
const REST_SECONDS: f64 = 1.5;

pub(crate) struct Exporter {
    pub(crate) player: Box<dyn Player>,
    pub(crate) title: String,
    pub(crate) notation: Notation,
    pub(super) inks: Inks,
    /// With no heading, caption, counters or shading.
    pub(crate) is_bare: bool,
}

impl Exporter {
    pub(crate) fn new(settings: &Settings, player: Box<dyn Player>, theme: ThemeName) -> Self {
        let (title, notation) = (settings.title(), settings.notation());
        Self { player, title, notation, inks: Inks::named(theme), is_bare: false }
    }

    pub(super) fn fork(&self) -> Self {
        Self { player: self.player.fork(), title: self.title.clone(), ..*self }
    }

    /// A step past the end gives the end, here and in the other formats.
    pub(crate) fn svg(&mut self, pictured: &[Pictured], step: u64) -> Result<String> {
        let drawing = self.still(pictured, step)?;
        Ok(svg::svg(&drawing, &Page::new(self, pictured).heading()))
    }

    pub(crate) fn png(&mut self, pictured: &[Pictured], step: u64) -> Result<Vec<u8>> {
        png::png(&self.still(pictured, step)?)
    }

    pub(crate) fn pdf(&mut self, pictured: &[Pictured], step: u64) -> Result<Vec<u8>> {
        let mut pdf = PdfWriter::new(&self.title);
        pdf.add(&self.still(pictured, step)?);
        pdf.finish()
    }

    pub(crate) fn dot(&mut self, options: TreeOptions, step: u64) -> Result<String> {
        let replay = gather::tree(&*self.player, [step; 2], options)?;
        gather::go_to(&mut *self.player, replay.reached())?;
        Ok(dot::dot(&replay, options, &Page::new(self, &[Pictured::Tree(options)])))
    }

    pub(crate) fn pdf_of_frames(
        &mut self,
        pictured: &[Pictured],
        frames: FrameRange,
    ) -> Result<Vec<u8>> {
        let mut pdf = PdfWriter::new(&self.title);
        self.each_frame(pictured, frames, f32::INFINITY, |page, _| pdf.add(&page))?;
        pdf.finish()
    }

    pub(crate) fn gif(&mut self, pictured: &[Pictured], frames: FrameRange) -> Result<Vec<u8>> {
        let (mut gif, seconds) = (GifWriter::default(), frames.frames_a_second.recip());
        self.each_frame(pictured, frames, LONGEST_GIF_SIDE, |page, rests| {
            gif.add(page, if rests { seconds.max(REST_SECONDS) } else { seconds });
        })?;
        gif.finish()
    }

    fn still(&mut self, pictured: &[Pictured], step: u64) -> Result<Drawing> {
        let pictures = self.gather(pictured, [step, step], STILL)?;
        let (panes, mut room) = (self.panes_at(&pictures, step)?, Room::default());
        let page = Page::new(self, pictured);
        room.make_way_for(&page, &panes);
        Ok(page.around(panes, &room))
    }

    /// Hands over each frame's page, and whether an animation should rest on it.
    fn each_frame(
        &mut self,
        pictured: &[Pictured],
        frames: FrameRange,
        longest_side: f32,
        mut take: impl FnMut(Drawing, bool),
    ) -> Result<()> {
        let steps = frames.steps(&mut *self.player, MOST_FRAMES)?;
        let last = steps.last().copied().unwrap_or_default();
        let pictures = self.gather(pictured, [frames.from, last], MOVING)?;

        let mut room = Room::default();
        for &step in &steps {
            let panes = self.panes_at(&pictures, step)?;
            room.make_way_for(&Page::new(self, pictured), &panes);
            ensure!(
                room.size().x.max(room.size().y) <= longest_side,
                "a frame would be more than {} pixels across: use a lower --to or --depth, or write a .pdf",
                separated(longest_side)
            );
        }
        for (done, &step) in (0..).zip(&steps) {
            Meter::set_done(done, steps.len() as u64);
            let panes = self.panes_at(&pictures, step)?;
            let rests = step == last || self.player.position().last == Some(Event::Solution);
            take(Page::new(self, pictured).around(panes, &room), rests);
        }
        Ok(())
    }

    pub(super) fn panes_at(&mut self, pictures: &[Picture], step: u64) -> Result<Vec<Drawing>> {
        gather::go_to(&mut *self.player, step)?;
        Ok(pictures.iter().map(|picture| self.draw(picture)).collect())
    }
}
