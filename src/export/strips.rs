//! Rows of items, one under another, each with its title.

use zeno::Point;

use super::cell::{self, CellArea};
use super::drawing::Drawing;
use super::outline::{Outline, Pen};
use super::text::{Align, Text};
use super::{Inks, gauge};
use crate::scene::{Cell, Piece, Role, Strip};
use crate::text::Notation;

const FULL_WIDTH: f32 = 720.0;
const NARROWEST: f32 = 420.0;
const TITLE: f32 = 30.0;
const GAP: f32 = 6.0;
/// Room for the position under each item of the input.
const NUMBER: f32 = 20.0;

pub(super) fn draw(strips: &[Strip], zoom: f32, notation: Notation, inks: &Inks) -> Drawing {
    let room = (zoom * FULL_WIDTH).max(NARROWEST).round();
    let mut drawing = Drawing::new(room, 0.0);
    for strip in strips {
        let part = match &strip.gauge {
            Some(gauge) => gauge::draw(gauge, room, inks),
            None => draw_strip(strip, room, notation, inks),
        };
        let top = drawing.height;
        drawing.height += part.height + 2.0 * GAP;
        drawing.insert(Point::new(0.0, top), part);
    }
    drawing
}

fn draw_strip(strip: &Strip, room: f32, notation: Notation, inks: &Inks) -> Drawing {
    let (height, below) = match strip.role {
        // Smaller boxes, if that keeps the input on one line.
        Role::Input => {
            ((room / strip.length.max(1) as f32 - GAP).clamp(32.0, 54.0).floor(), NUMBER)
        }
        Role::Working => (54.0, 0.0),
        Role::Aside => (32.0, 0.0),
    };
    let mut drawing = Drawing::new(room, 0.0);
    let title = Text::new(&strip.title, 15.0).bold().aligned(Align::Start);
    let muted = inks.palette.muted;
    drawing.text(Point::new(0.0, 14.0), title.within(room), muted);

    let mut corner = Point::new(0.0, TITLE);
    // The middle of the next box, which starts a new line if it must.
    let mut next = |width: f32| {
        if corner.x + width > room {
            corner = Point::new(0.0, corner.y + height + below + GAP);
        }
        corner.x += width + GAP;
        corner + Point::new(-width / 2.0 - GAP, height / 2.0)
    };
    let dots = || Text::new("…", 20.0);
    if strip.cells.first().is_some_and(|&(position, _)| position > 0) {
        drawing.text(next(24.0), dots(), muted);
    }
    for (position, cell) in &strip.cells {
        let width = width(cell, height).min(room);
        let (middle, paint) = (next(width), inks.palette.paint(cell, false));
        drawing.path(middle, &Outline::rounded(width, height, 6.0), Pen::Fill, paint.ground);
        cell::draw(&mut drawing, CellArea { middle, width, height }, cell, paint, inks);
        if strip.role == Role::Input {
            let at = middle + Point::new(0.0, (height + NUMBER) / 2.0 + 2.0);
            drawing.text(at, Text::new(notation.number(strip.place(*position)), 13.0), muted);
        }
    }
    if strip.cells.last().is_some_and(|&(position, _)| position + 1 < strip.length) {
        drawing.text(next(24.0), dots(), muted);
    }
    drawing.height = corner.y + height + below;
    drawing
}

fn width(cell: &Cell, height: f32) -> f32 {
    let words = match &cell.piece {
        Piece::Text(words) => Text::new(words, height / 2.0).bold().width(),
        _ => 0.0,
    };
    (words + height / 2.0).max(height).ceil()
}
