//! Paragraphs, one under another.

use zeno::Point;

use crate::export::Inks;
use crate::export::drawing::Drawing;
use crate::export::outline::{Outline, Pen};
use crate::export::text::{Align, Text};

/// Only the user's own text can be longer, and it must leave room on the page.
const MOST_LINES: usize = 24;
const TICK: &str = "M-45 0L-10 40L60-60";

pub(super) struct Column<'a> {
    pub(super) drawing: Drawing,
    inks: &'a Inks,
}

impl<'a> Column<'a> {
    pub(super) fn new(width: f32, inks: &'a Inks) -> Self {
        Self { drawing: Drawing::new(width, 0.0), inks }
    }

    pub(super) fn write(&mut self, text: Text) {
        self.write_from(0.0, text);
    }

    /// With a box to tick before it.
    pub(super) fn offer(&mut self, text: Text, is_ticked: bool) {
        let middle = Point::new(8.0, self.drawing.height + 0.7 * text.size);
        self.drawing.path(middle, &Outline::rectangle(13.0, 13.0), Pen::Solid(1.2), self.inks.text);
        if is_ticked {
            self.drawing.path(middle, &Outline::icon(TICK, 14.0), Pen::Solid(2.6), self.inks.text);
        }
        self.write_from(24.0, if is_ticked { text.bold() } else { text });
    }

    fn write_from(&mut self, indent: f32, text: Text) {
        let (pitch, drawing) = (1.4 * text.size, &mut self.drawing);
        for line in text.aligned(Align::Start).wrapped(drawing.width - indent, MOST_LINES) {
            drawing.text(Point::new(indent, drawing.height + pitch / 2.0), line, self.inks.text);
            drawing.height += pitch;
        }
        drawing.height += 0.4 * pitch;
    }
}
