//! A picture as a list of shapes, from which every format but DOT is made.

use std::hash::{Hash, Hasher};

use zeno::Point;

use super::outline::{Outline, Pen};
use super::text::Text;
use crate::theme::Rgb;

/// Smaller type is only dirt on the picture.
pub(super) const SMALLEST_TYPE: f32 = 5.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Drawing {
    pub(super) width: f32,
    pub(super) height: f32,
    /// From the back to the front.
    pub(super) shapes: Vec<PlacedFigure>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct PlacedFigure {
    pub(super) at: Point,
    pub(super) colour: Rgb,
    pub(super) figure: Figure,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Figure {
    Outline(Outline, Pen),
    Text(Text),
}

impl Eq for PlacedFigure {}

impl Hash for PlacedFigure {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.at.x as i32, self.at.y as i32, self.colour).hash(state);
        match &self.figure {
            Figure::Outline(outline, pen) => (outline, pen).hash(state),
            Figure::Text(text) => text.words().hash(state),
        }
    }
}

impl Drawing {
    pub(super) fn new(width: f32, height: f32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    /// An empty page.
    pub(super) fn sheet(width: f32, height: f32, paper: Rgb) -> Self {
        let mut sheet = Self::new(width, height);
        sheet.path(sheet.size() * 0.5, &Outline::rectangle(width, height), Pen::Fill, paper);
        sheet
    }

    pub(super) fn size(&self) -> Point {
        Point::new(self.width, self.height)
    }

    pub(super) fn path(&mut self, at: Point, path: &Outline, pen: Pen, colour: Rgb) {
        let figure = Figure::Outline(*path, pen);
        self.shapes.push(PlacedFigure { at, colour, figure });
    }

    pub(super) fn line(&mut self, from: Point, to: Point, pen: Pen, colour: Rgb) {
        self.path(from, &Outline::line(to - from), pen, colour);
    }

    pub(super) fn text(&mut self, at: Point, text: Text, colour: Rgb) {
        if !text.words().is_empty() {
            let figure = Figure::Text(text);
            self.shapes.push(PlacedFigure { at, colour, figure });
        }
    }

    /// Adds another drawing, with its top left corner here.
    pub(super) fn insert(&mut self, corner: Point, other: Self) {
        let moved = |shape: PlacedFigure| PlacedFigure { at: shape.at + corner, ..shape };
        self.shapes.extend(other.shapes.into_iter().map(moved));
    }

    /// Shrunk, if need be, to fit this much room.
    pub(super) fn within(mut self, room: Point) -> Self {
        let factor = (room.x / self.width).min(room.y / self.height).min(1.0);
        self.shapes.retain_mut(|shape| {
            shape.at = shape.at * factor;
            match &mut shape.figure {
                Figure::Outline(outline, pen) => {
                    outline.scale *= factor;
                    *pen = pen.scaled(factor);
                    true
                }
                Figure::Text(text) => {
                    text.size *= factor;
                    text.size >= SMALLEST_TYPE
                }
            }
        });
        Self { width: self.width * factor, height: self.height * factor, ..self }
    }
}
