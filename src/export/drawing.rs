//! A picture as a list of shapes, from which both SVG and GIF are made.

use std::borrow::Cow;

use zeno::Point;

use super::text::Text;
use crate::theme::Rgb;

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

/// An outline in SVG's path notation, around its own origin.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Outline {
    pub(super) data: Cow<'static, str>,
    pub(super) scale: f32,
}

/// Widths are in the drawing's units, whatever the path's scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pen {
    Fill,
    Solid(f32),
    Dashed(f32),
}

impl Pen {
    /// The width of the line and the length of its dashes, in the path's own units.
    pub(super) fn stroke(self, path: &Outline) -> Option<(f32, Option<f32>)> {
        match self {
            Self::Fill => None,
            Self::Solid(width) => Some((width / path.scale, None)),
            Self::Dashed(width) => Some((width / path.scale, Some(2.5 * width / path.scale))),
        }
    }
}

impl Outline {
    /// An outline that was drawn in a square from -50 to 50, at this size.
    pub(super) fn icon(data: &'static str, size: f32) -> Self {
        Self { data: data.into(), scale: size / 100.0 }
    }

    pub(super) fn rectangle(width: f32, height: f32) -> Self {
        let (left, top) = (-width / 2.0, -height / 2.0);
        Self::of(format!("M{left} {top}h{width}v{height}h{}z", -width))
    }

    /// A rectangle with round corners. They can meet, to make a pill or a circle.
    pub(super) fn rounded(width: f32, height: f32, radius: f32) -> Self {
        let (x, y, r) = (width / 2.0, height / 2.0, radius);
        let corner = |to_x: f32, to_y: f32| format!("A{r:.1} {r:.1} 0 0 1 {to_x:.1} {to_y:.1}");
        Self::of(format!(
            "M{:.1} {:.1}{}V{:.1}{}H{:.1}{}V{:.1}{}z",
            x - r,
            -y,
            corner(x, r - y),
            y - r,
            corner(x - r, y),
            r - x,
            corner(-x, y - r),
            r - y,
            corner(r - x, -y),
        ))
    }

    fn of(data: String) -> Self {
        Self { data: data.into(), scale: 1.0 }
    }
}

impl Drawing {
    pub(super) fn new(width: f32, height: f32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub(super) fn path(&mut self, at: Point, path: &Outline, pen: Pen, colour: Rgb) {
        let figure = Figure::Outline(path.clone(), pen);
        self.shapes.push(PlacedFigure { at, colour, figure });
    }

    pub(super) fn line(&mut self, from: Point, to: Point, pen: Pen, colour: Rgb) {
        let Point { x, y } = to - from;
        self.path(from, &Outline::of(format!("M0 0L{x:.1} {y:.1}")), pen, colour);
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
}
