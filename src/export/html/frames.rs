//! The frames of some steps, packed so that a page is small and opens at once.
//!
//! A frame is a few slots, and a slot is a list of parts: shapes, lines of code or a sentence, each as
//! markup. Most parts come again in the next frame, so a block of frames holds each part once, and its
//! frames hold their numbers. Each block is compressed apart, and the player unpacks only what it shows.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::markup;
use crate::export::deflate::deflated;
use crate::export::drawing::{Drawing, PlacedFigure};
use crate::export::page::{Page, Room};
use crate::export::scene::Fit;
use crate::export::{Exporter, Pictured, gather, svg};
use crate::player::CodeStyle;
use crate::scene::Window;
use crate::search::{Event, Meter};
use crate::teaching::BugLab;

/// Few squares and large type, for a phone and for the back row.
pub(super) const FIT: Fit = Fit { window: Window::new(32, 32), size: 440.0 };
/// A longer block compresses better, and takes longer to unpack.
const SHAPES_A_BLOCK: usize = 600_000;
const FRAMES_A_BLOCK: RangeInclusive<usize> = 16..=2_048;
/// In all the frames together. More would take over half a minute.
const MOST_SHAPES: usize = 60_000_000;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Frames {
    /// The name and the size of each drawing.
    panes: Vec<(&'static str, f32, f32)>,
    /// The length of the longest line of code, or 0 if there is no code pane.
    columns: usize,
    /// For each frame: its step, its depth, and a letter for its event.
    steps: Vec<u64>,
    depths: Vec<usize>,
    events: String,
    frames_a_block: usize,
    blocks: Vec<String>,
}

/// What the frames show.
#[derive(Clone, Copy)]
pub(super) struct Contents<'a> {
    pub(super) pictured: &'a [Pictured],
    pub(super) code: Option<CodeStyle>,
}

#[derive(Default, Serialize)]
struct Block {
    parts: Vec<String>,
    /// Each has its counters and its slots: the sentence, the listing, the locals, and then the drawings.
    frames: Vec<([u64; 4], Vec<Vec<u32>>)>,
    #[serde(skip)]
    shapes: FxHashMap<PlacedFigure, u32>,
    #[serde(skip)]
    texts: FxHashMap<String, u32>,
}

/// One thread's share of the frames.
struct Share<'a> {
    exporter: Exporter,
    contents: Contents<'a>,
    /// What the bug lab adds to the sentence, by step.
    remarks: &'a HashMap<u64, String>,
    frames_a_block: usize,
    /// The first and last step of the whole page.
    range: [u64; 2],
}

impl Frames {
    /// There is at least one step, and they ascend. The exporter is left at the last.
    pub(super) fn new(
        exporter: &mut Exporter,
        contents: Contents,
        steps: Vec<u64>,
        lab: Option<&BugLab>,
    ) -> Result<Self> {
        let (mut frames, mut remarks) = (Self::default(), HashMap::new());
        for &step in &steps {
            gather::go_to(&mut *exporter.player, step)?;
            let at = exporter.player.position();
            frames.depths.push(at.depth);
            frames.events.push(letter(at.last));
            remarks.extend(lab.and_then(|lab| lab.remark(at)).map(|remark| (step, remark)));
        }
        let frames_a_block = block_length(exporter, contents, &steps)?;
        let (blocks, room) = record(exporter, contents, &steps, frames_a_block, &remarks)?;
        let lines = contents.code.into_iter().flat_map(|style| exporter.player.code(style).lines);
        let panes = contents.pictured.iter().zip(room.panes);
        Ok(Self {
            panes: panes.map(|(&pictured, size)| (name(pictured), size.x, size.y)).collect(),
            columns: lines.map(|line| line.text.chars().count()).max().unwrap_or(0),
            frames_a_block,
            steps,
            blocks,
            ..frames
        })
    }
}

/// It goes by the last frame, where a tree is largest.
fn block_length(exporter: &mut Exporter, contents: Contents, steps: &[u64]) -> Result<usize> {
    let last = steps[steps.len() - 1];
    let panes =
        exporter.panes_at(&exporter.gather(contents.pictured, [steps[0], last], FIT)?, last)?;
    let shapes = panes.iter().map(|pane| pane.shapes.len()).sum::<usize>().max(1);
    let most = (MOST_SHAPES / shapes).max(1);
    ensure!(steps.len() <= most, "the page would be too large: use --to {}", steps[most - 1]);
    Ok((SHAPES_A_BLOCK / shapes).clamp(*FRAMES_A_BLOCK.start(), *FRAMES_A_BLOCK.end()))
}

/// The blocks, and the room that their drawings need.
fn record(
    exporter: &Exporter,
    contents: Contents,
    steps: &[u64],
    frames_a_block: usize,
    remarks: &HashMap<u64, String>,
) -> Result<(Vec<String>, Room)> {
    let range = [steps[0], steps[steps.len() - 1]];
    let share = steps.len().div_ceil(rayon::current_num_threads()).next_multiple_of(frames_a_block);
    let new_share =
        || Share { exporter: exporter.fork(), contents, remarks, frames_a_block, range };
    let shares = Vec::from_iter(steps.chunks(share).map(|steps| (new_share(), steps)));
    let done = AtomicU64::new(0);
    let count = || Meter::set_done(done.fetch_add(1, Ordering::Relaxed), steps.len() as u64);
    let shares = shares.into_par_iter().map(|(share, steps)| share.record(steps, count));

    let (mut blocks, mut room) = (Vec::new(), Room::default());
    for (more, needed) in shares.collect::<Result<Vec<_>>>()? {
        blocks.extend(more);
        room.widen(needed.panes.into_iter());
    }
    Ok((blocks, room))
}

impl Share<'_> {
    fn record(mut self, steps: &[u64], count: impl Fn()) -> Result<(Vec<String>, Room)> {
        let pictures = self.exporter.gather(self.contents.pictured, self.range, FIT)?;
        let (mut blocks, mut room) = (Vec::new(), Room::default());
        for steps in steps.chunks(self.frames_a_block) {
            let mut block = Block::default();
            for &step in steps {
                let panes = self.exporter.panes_at(&pictures, step)?;
                room.widen(panes.iter().map(Drawing::size));
                self.add_frame(&mut block, panes);
                count();
            }
            blocks.push(BASE64_STANDARD.encode(deflated(&serde_json::to_vec(&block)?)));
        }
        Ok((blocks, room))
    }

    fn add_frame(&self, block: &mut Block, panes: Vec<Drawing>) {
        let Exporter { player, inks, is_bare, .. } = &self.exporter;
        let (at, code) = (player.position(), self.contents.code.map(|style| player.code(style)));
        let caption = Page::new(&self.exporter, &[Pictured::Board]).caption;
        let remark = self.remarks.get(&at.totals.steps).map(|remark| format!(" {remark}"));
        let sentence = [caption].into_iter().chain(remark).filter(|_| !is_bare);
        let mut slots = vec![
            block.of_texts(sentence.map(|words| markup::text(&words))),
            block.of_texts(code.iter().flat_map(|code| markup::listing(code, at.last))),
            block.of_texts(code.iter().flat_map(markup::locals)),
        ];
        slots.extend(panes.into_iter().map(|pane| block.of_shapes(inks.print(pane))));
        let totals = at.totals;
        block
            .frames
            .push(([totals.placed, totals.pruned, totals.backtracks, totals.solutions], slots));
    }
}

impl Block {
    fn of_texts(&mut self, texts: impl Iterator<Item = String>) -> Vec<u32> {
        let Self { texts: known, parts, .. } = self;
        texts
            .map(|text| *known.entry(text).or_insert_with_key(|text| add(parts, text.clone())))
            .collect()
    }

    fn of_shapes(&mut self, drawing: Drawing) -> Vec<u32> {
        let Self { shapes: known, parts, .. } = self;
        let number =
            |shape| *known.entry(shape).or_insert_with_key(|shape| add(parts, svg::element(shape)));
        drawing.shapes.into_iter().map(number).collect()
    }
}

fn add(parts: &mut Vec<String>, part: String) -> u32 {
    parts.push(part);
    parts.len() as u32 - 1
}

/// As `assets/page/player.js` reads it.
fn letter(event: Option<Event>) -> char {
    match event {
        None => '-',
        Some(Event::Place(())) => 'p',
        Some(Event::Prune(())) => 'x',
        Some(Event::Backtrack(())) => 'b',
        Some(Event::Solution) => 's',
        Some(Event::Narrow) => 'n',
        Some(Event::Fail) => 'f',
    }
}

fn name(pictured: Pictured) -> &'static str {
    match pictured {
        Pictured::Board => "board",
        Pictured::Tree(_) | Pictured::Spine => "search tree",
        Pictured::Map => "map",
        Pictured::Table => "values left",
    }
}
