//! A drawing as pixels.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use zeno::{Cap, Join, Mask, Point, Stroke, Style, Transform};

use super::drawing::{Drawing, Figure, PlacedFigure};
use super::outline::{Outline, Pen};
use crate::theme::Rgb;

/// Shapes are placed to within this part of a pixel, so that one stencil serves many of them.
const PHASES: i32 = 4;
const MOST_STENCILS: usize = 20_000;

pub(super) struct Bitmap {
    pub(super) width: usize,
    pub(super) height: usize,
    /// Red, green and blue, in reading order.
    pub(super) pixels: Vec<[u8; 3]>,
}

/// Pixels in a row that a shape covers alike.
struct Run {
    left: i32,
    top: i32,
    length: i32,
    cover: u8,
}

/// An outline, its pen, and where it lies within a pixel.
type Stencil = (Outline, Pen, [i32; 2]);

thread_local! {
    static STENCILS: RefCell<FxHashMap<Stencil, Vec<Run>>> = RefCell::default();
}

impl Bitmap {
    /// With `zoom` pixels for each of the drawing's units.
    pub(super) fn of(drawing: &Drawing, zoom: f32) -> Self {
        let [width, height] = [drawing.width, drawing.height].map(|side| (side * zoom) as usize);
        let mut bitmap = Self { width, height, pixels: vec![[0; 3]; width * height] };
        for shape in &drawing.shapes {
            bitmap.draw(shape, zoom);
        }
        bitmap
    }

    pub(super) fn colour(&self, pixel: usize) -> Rgb {
        rgb(self.pixels[pixel])
    }

    fn draw(&mut self, PlacedFigure { at, colour, figure }: &PlacedFigure, zoom: f32) {
        match figure {
            &Figure::Outline(mut outline, pen) => {
                outline.scale *= zoom;
                self.paint(outline, pen.scaled(zoom), *at * zoom, *colour);
            }
            Figure::Text(text) => {
                // A baseline between two rows of pixels would blur every letter.
                let baseline = ((at.y + text.drop()) * zoom).round();
                let mut x = at.x - text.lead();
                for character in text.words().chars() {
                    let letter = Outline::letter(character, text.weight, text.size * zoom);
                    self.paint(letter, Pen::Fill, Point::new(x * zoom, baseline), *colour);
                    x += text.advance(character);
                }
            }
        }
    }

    fn paint(&mut self, outline: Outline, pen: Pen, at: Point, colour: Rgb) {
        let fine = [at.x, at.y].map(|length| (length * PHASES as f32).round() as i32);
        let [x, y] = fine.map(|length| length.div_euclid(PHASES));
        let stencil = (outline, pen, fine.map(|length| length.rem_euclid(PHASES)));
        STENCILS.with_borrow_mut(|stencils| {
            if stencils.len() == MOST_STENCILS {
                stencils.clear();
            }
            for run in stencils.entry(stencil).or_insert_with(|| runs(stencil)) {
                let pixels = self.row(y + run.top, [x + run.left, x + run.left + run.length]);
                match run.cover {
                    u8::MAX => pixels.fill(channels(colour)),
                    cover => pixels
                        .iter_mut()
                        .for_each(|pixel| *pixel = channels(rgb(*pixel).mixed(colour, cover))),
                }
            }
        });
    }

    /// What the bitmap has of this stretch.
    fn row(&mut self, y: i32, ends: [i32; 2]) -> &mut [[u8; 3]] {
        let [from, to] = ends.map(|x| x.clamp(0, self.width as i32) as usize);
        match usize::try_from(y) {
            Ok(y) if y < self.height => &mut self.pixels[y * self.width..][from..to],
            _ => &mut [],
        }
    }
}

fn rgb([red, green, blue]: [u8; 3]) -> Rgb {
    Rgb(red, green, blue)
}

fn channels(Rgb(red, green, blue): Rgb) -> [u8; 3] {
    [red, green, blue]
}

fn runs((outline, pen, phase): Stencil) -> Vec<Run> {
    let [x, y] = phase.map(|phase| phase as f32 / PHASES as f32);
    let place = Transform::scale(outline.scale, outline.scale).then_translate(x, y);
    let (width, dash) = pen.stroke(&outline).unwrap_or_default();
    let dashes = dash.map_or(Vec::new(), |dash| vec![dash, dash]);
    let mut stroke = Stroke::new(width);
    stroke.cap(Cap::Round).join(Join::Round).dash(&dashes, 0.0);
    let style = if pen == Pen::Fill { Style::default() } else { stroke.into() };
    let (mask, area) = Mask::new(&*outline.data()).style(style).transform(Some(place)).render();

    let mut runs = Vec::new();
    for (top, row) in (area.top..).zip(mask.chunks(area.width.max(1) as usize)) {
        let mut left = area.left;
        for alike in row.chunk_by(u8::eq) {
            let (length, cover) = (alike.len() as i32, alike[0]);
            runs.extend((cover > 0).then_some(Run { left, top, length, cover }));
            left += length;
        }
    }
    runs
}
