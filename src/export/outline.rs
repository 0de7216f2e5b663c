//! The outlines that shapes have. They are cheap to make and to compare, and spelled out only when written.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::mem;

use zeno::Point;

use super::font::{self, Weight};

/// It lies around its own origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Outline {
    form: Form,
    pub(super) scale: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Icon(&'static str),
    Rectangle(Point),
    Rounded(Point, f32),
    Line(Point),
    Letter(char, Weight),
}

/// Widths are in the drawing's units, whatever the outline's scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pen {
    Fill,
    Solid(f32),
    Dashed(f32),
}

impl Outline {
    /// An outline that was drawn in a square from -50 to 50, at this size.
    pub(super) fn icon(data: &'static str, size: f32) -> Self {
        Self { form: Form::Icon(data), scale: size / 100.0 }
    }

    pub(super) fn rectangle(width: f32, height: f32) -> Self {
        Self { form: Form::Rectangle(Point::new(width, height)), scale: 1.0 }
    }

    /// A rectangle with round corners. They can meet, to make a pill or a circle.
    pub(super) fn rounded(width: f32, height: f32, radius: f32) -> Self {
        Self { form: Form::Rounded(Point::new(width, height), radius), scale: 1.0 }
    }

    pub(super) fn line(to: Point) -> Self {
        Self { form: Form::Line(to), scale: 1.0 }
    }

    /// Its origin is the start of its baseline.
    pub(super) fn letter(character: char, weight: Weight, size: f32) -> Self {
        Self { form: Form::Letter(character, weight), scale: size / font::UNITS }
    }

    /// In SVG's path notation, before scaling.
    pub(super) fn data(&self) -> Cow<'static, str> {
        match self.form {
            Form::Icon(data) => data.into(),
            Form::Letter(character, weight) => font::outline(character, weight).into(),
            Form::Line(Point { x, y }) => format!("M0 0L{x:.1} {y:.1}").into(),
            Form::Rectangle(Point { x: width, y: height }) => {
                let (left, top) = (-width / 2.0, -height / 2.0);
                format!("M{left} {top}h{width}v{height}h{}z", -width).into()
            }
            Form::Rounded(size, radius) => rounded(size.x / 2.0, size.y / 2.0, radius).into(),
        }
    }
}

fn rounded(x: f32, y: f32, r: f32) -> String {
    let corner = |to_x: f32, to_y: f32| format!("A{r:.1} {r:.1} 0 0 1 {to_x:.1} {to_y:.1}");
    format!(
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
    )
}

impl Pen {
    /// The width of the line and the length of its dashes, in the outline's own units.
    pub(super) fn stroke(self, outline: &Outline) -> Option<(f32, Option<f32>)> {
        match self {
            Self::Fill => None,
            Self::Solid(width) => Some((width / outline.scale, None)),
            Self::Dashed(width) => Some((width / outline.scale, Some(2.5 * width / outline.scale))),
        }
    }

    pub(super) fn scaled(self, factor: f32) -> Self {
        match self {
            Self::Fill => Self::Fill,
            Self::Solid(width) => Self::Solid(width * factor),
            Self::Dashed(width) => Self::Dashed(width * factor),
        }
    }
}

// Most shapes come again in the next frame, so the writers keep them in maps. No length is ever NaN.
impl Eq for Outline {}
impl Eq for Pen {}

impl Hash for Outline {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let size = match self.form {
            Form::Icon(data) => (data.len() as i32, 0),
            Form::Letter(character, weight) => (character as i32, weight as i32),
            Form::Rectangle(size) | Form::Rounded(size, _) | Form::Line(size) => {
                (size.x as i32, size.y as i32)
            }
        };
        size.hash(state);
    }
}

impl Hash for Pen {
    fn hash<H: Hasher>(&self, state: &mut H) {
        mem::discriminant(self).hash(state);
    }
}
