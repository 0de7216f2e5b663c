//! The map of the whole space: one band a level.

use zeno::Point;

use super::Inks;
use super::cell::CROSS;
use super::drawing::Drawing;
use super::outline::{Outline, Pen};
use super::text::{Align, Text};
use crate::tree::{Band, Map, Patch, Region};

/// The most columns and levels that a map gets.
pub(super) const COLUMNS: usize = 256;
pub(super) const LEVELS: usize = 24;

const WIDTH: f32 = 768.0;
const HEIGHT: f32 = 380.0;
const TALLEST_BAND: f32 = 64.0;
/// Room for the names of the levels.
const GUTTER: f32 = 84.0;
const LEGEND: f32 = 44.0;
const DIAMOND: &str = "M0-50L40 0L0 50L-40 0z";

struct MapArtist<'a> {
    inks: &'a Inks,
    /// The size of one column of one band.
    unit: Point,
    drawing: Drawing,
}

pub(super) fn draw(map: &Map, inks: &Inks) -> Drawing {
    let levels = map.bands.len() as f32;
    let unit =
        Point::new(WIDTH / map.solutions.len() as f32, (HEIGHT / levels).min(TALLEST_BAND).floor());
    let bottom = levels * unit.y;
    let mut artist =
        MapArtist { inks, unit, drawing: Drawing::new(GUTTER + WIDTH, bottom + LEGEND) };
    for (level, band) in map.bands.iter().enumerate() {
        artist.band(band, (level as f32 + 0.5) * unit.y);
    }
    for (column, _) in map.solutions.iter().enumerate().filter(|(_, step)| step.is_some()) {
        artist.diamond(Point::new(artist.x(column as f32 + 0.5), bottom - unit.y / 2.0));
    }
    if map.is_cropped {
        artist.note(Point::new(0.0, bottom + 14.0), "↓ deeper");
    }
    artist.legend(bottom + LEGEND - 14.0);
    artist.drawing
}

impl MapArtist<'_> {
    fn x(&self, columns: f32) -> f32 {
        GUTTER + columns * self.unit.x
    }

    fn note(&mut self, at: Point, words: &str) -> f32 {
        let text = Text::new(words, 14.0).aligned(Align::Start).within(GUTTER - 8.0);
        let width = text.width();
        self.drawing.text(at, text, self.inks.palette.muted);
        width
    }

    fn band(&mut self, band: &Band, y: f32) {
        self.note(Point::new(0.0, y), &band.name);
        // Patches of one region are filled as one, or seams would show between them.
        for run in band.patches.chunk_by(|left, right| left.region == right.region) {
            let (start, end) = (run[0].columns.start as f32, run[run.len() - 1].columns.end as f32);
            let middle = Point::new(self.x(start.midpoint(end)), y);
            self.fill(middle, (end - start) * self.unit.x, self.unit.y + 0.5, run[0].region);
        }
        band.patches.iter().for_each(|patch| self.node(patch, y));
        for (column, _) in band.roots.iter().enumerate().filter(|(_, step)| step.is_some()) {
            self.fill(
                Point::new(self.x(column as f32 + 0.5), y),
                1.0,
                self.unit.y + 0.5,
                Region::Placed,
            );
        }
    }

    fn fill(&mut self, middle: Point, width: f32, height: f32, region: Region) {
        self.drawing.path(
            middle,
            &Outline::rectangle(width, height),
            Pen::Fill,
            self.inks.region(region),
        );
    }

    fn node(&mut self, patch: &Patch, y: f32) {
        let Some(node) = &patch.node else {
            return;
        };
        let [left, right] =
            [patch.columns.start, patch.columns.end].map(|edge| self.x(edge as f32));
        let (middle, room) = (Point::new(left.midpoint(right), y), right - left);
        let ink = self.inks.region(patch.region).ink();
        let label = Text::new(&node.choice.label, 14.0).bold();
        match patch.region {
            Region::Solution => self.diamond(middle),
            Region::Pruned if room >= 9.0 => {
                self.cross(middle, (0.5 * room).min(0.35 * self.unit.y))
            }
            Region::Placed if label.width() + 8.0 <= room => self.drawing.text(middle, label, ink),
            _ => {}
        }
        if room >= 9.0 {
            self.fill(Point::new(right, y), 1.0, self.unit.y, Region::Nothing);
        }
    }

    fn cross(&mut self, at: Point, size: f32) {
        let ink = self.inks.region(Region::Pruned).ink();
        self.drawing.path(at, &Outline::icon(CROSS, size), Pen::Solid((size / 6.0).max(1.2)), ink);
    }

    fn diamond(&mut self, at: Point) {
        let diamond = Outline::icon(DIAMOND, self.unit.y.min(16.0));
        self.drawing.path(at, &diamond, Pen::Solid(2.0), self.inks.paper);
        self.drawing.path(at, &diamond, Pen::Fill, self.inks.region(Region::Solution));
    }

    fn legend(&mut self, y: f32) {
        let mut at = Point::new(GUTTER + 9.0, y);
        for (region, word) in Region::LEGEND {
            match region {
                Region::Solution => self.diamond(at),
                _ => self.fill(at, 18.0, 18.0, region),
            }
            if region == Region::Pruned {
                self.cross(at, 8.0);
            }
            at.x += self.note(at + Point::new(16.0, 0.0), word) + 52.0;
        }
    }
}
