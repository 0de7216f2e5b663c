//! A drawing as pixels, one for each of its units.

use zeno::{Cap, Join, Mask, Stroke, Style, Transform};

use super::drawing::{Drawing, Figure, PlacedFigure};
use super::font::{UNITS, glyph};
use super::text::Align;
use crate::theme::Rgb;

pub(super) struct Bitmap {
    pub(super) width: usize,
    pub(super) height: usize,
    /// In reading order.
    pub(super) pixels: Vec<Rgb>,
}

impl Bitmap {
    pub(super) fn of(drawing: &Drawing) -> Self {
        let (width, height) = (drawing.width as usize, drawing.height as usize);
        let mut bitmap = Self { width, height, pixels: vec![Rgb(0, 0, 0); width * height] };
        for shape in &drawing.shapes {
            bitmap.draw(shape);
        }
        bitmap
    }

    fn draw(&mut self, PlacedFigure { at, colour, figure }: &PlacedFigure) {
        match figure {
            Figure::Outline(path, pen) => {
                let place = Transform::scale(path.scale, path.scale).then_translate(at.x, at.y);
                let Some((width, dash)) = pen.stroke(path) else {
                    return self.paint(&path.data, Style::default(), place, *colour);
                };
                let dashes = dash.map_or(Vec::new(), |dash| vec![dash, dash]);
                let mut stroke = Stroke::new(width);
                stroke.cap(Cap::Round).join(Join::Round).dash(&dashes, 0.0);
                self.paint(&path.data, stroke.into(), place, *colour);
            }
            Figure::Text(text) => {
                let mut x = match text.align {
                    Align::Start => at.x,
                    Align::Middle => at.x - text.width() / 2.0,
                    Align::End => at.x - text.width(),
                };
                // A baseline between two rows of pixels would blur every letter.
                let (baseline, scale) = ((at.y + text.drop()).round(), text.size / UNITS);
                for character in text.words().chars() {
                    let place = Transform::scale(scale, -scale).then_translate(x, baseline);
                    let glyph = glyph(character, text.weight);
                    self.paint(&glyph.path, Style::default(), place, *colour);
                    x += text.advance(character);
                }
            }
        }
    }

    fn paint(&mut self, path: &str, style: Style, place: Transform, colour: Rgb) {
        let (mask, area) = Mask::new(path).style(style).transform(Some(place)).render();
        for (y, row) in (area.top..).zip(mask.chunks(area.width.max(1) as usize)) {
            for (x, &cover) in (area.left..).zip(row) {
                let inside = (x as usize) < self.width && (y as usize) < self.height;
                if cover == 0 || !inside {
                    continue;
                }
                let pixel = &mut self.pixels[y as usize * self.width + x as usize];
                *pixel = if cover == u8::MAX { colour } else { pixel.mixed(colour, cover) };
            }
        }
    }
}
