//! What stands on one square, vertex or item.

use zeno::Point;

use super::Inks;
use super::drawing::{Drawing, SMALLEST_TYPE};
use super::outline::{Outline, Pen};
use super::text::{Align, Text};
use crate::scene::{Cell, Mark, Pencil, PencilMark, Piece};
use crate::theme::{Accent, Paint, sign};

const QUEEN: &str = "M-27 38h54v-8h-54zM-24 27h48l-2-9h-44z\
    M-22 15L-34-18L-17 1L-17-27L-6-2L0-31L6-2L17-27L17 1L34-18L22 15z\
    M-39-21a5 5 0 0 1 10 0a5 5 0 0 1-10 0zM-22-30a5 5 0 0 1 10 0a5 5 0 0 1-10 0z\
    M-5-35a5 5 0 0 1 10 0a5 5 0 0 1-10 0zM12-30a5 5 0 0 1 10 0a5 5 0 0 1-10 0z\
    M29-21a5 5 0 0 1 10 0a5 5 0 0 1-10 0z";
const KNIGHT: &str = "M-25 38h56v-8h-56z\
    M-18 27C-18 13-4 8-2-5C-8-1-13-1-17 2C-20 5-22 9-26 9C-31 8-35 4-34-1C-30-9-25-16-21-23\
    C-19-26-16-28-14-29L-14-39L-6-32L-1-40L3-31C23-27 29-3 28 27z\
    M-16-18a2.6 2.6 0 0 0 5.2 0a2.6 2.6 0 0 0-5.2 0z";
pub(super) const CROSS: &str = "M-50-50L50 50M50-50L-50 50";

/// Where a cell is drawn.
#[derive(Clone, Copy)]
pub(super) struct CellArea {
    pub(super) middle: Point,
    pub(super) width: f32,
    pub(super) height: f32,
}

/// Draws the cell's piece, its sign and its note, but not its ground.
pub(super) fn draw(drawing: &mut Drawing, place: CellArea, cell: &Cell, paint: Paint, inks: &Inks) {
    let CellArea { middle, width, height } = place;
    // What is refused or lifted is not there, so it is never drawn as what is.
    let mut figure = |data| match cell.mark {
        Mark::Refused => {}
        Mark::Lifted => {
            drawing.path(middle, &Outline::icon(data, height), Pen::Solid(height / 36.0), paint.ink)
        }
        _ => drawing.path(middle, &Outline::icon(data, height), Pen::Fill, paint.ink),
    };
    match &cell.piece {
        Piece::None => {}
        Piece::Queen => figure(QUEEN),
        Piece::Knight => figure(KNIGHT),
        Piece::Text(words) => text(drawing, place, words, cell.mark, paint),
        Piece::Pencil(values) => pencil(drawing, place, values, paint, inks),
    }
    let corner =
        |x: f32, y: f32| middle + Point::new(x * (width / 2.0 - 0.14 * height), y * 0.36 * height);
    match (sign(cell.mark), &cell.piece) {
        (Some('✗'), Piece::None | Piece::Queen | Piece::Knight) => {
            draw_sign(drawing, middle, '✗', 0.8 * height, paint)
        }
        (Some(sign), Piece::None) => draw_sign(drawing, middle, sign, 0.42 * height, paint),
        (Some(sign), _) => draw_sign(drawing, corner(1.0, -1.0), sign, 0.22 * height, paint),
        (None, _) => {}
    }
    if let Some(note) = cell.note.as_ref().filter(|_| height / 5.0 >= SMALLEST_TYPE) {
        let note = Text::new(note, height / 5.0).aligned(Align::End);
        let at = corner(1.0, 1.0) + Point::new(0.08 * height, 0.0);
        drawing.text(at, note.within(0.86 * width), paint.ink);
    }
}

fn text(drawing: &mut Drawing, place: CellArea, words: &str, mark: Mark, paint: Paint) {
    let CellArea { middle, width, height } = place;
    let text = Text::new(words, height / 2.0);
    let text = match mark {
        Mark::None | Mark::Placed | Mark::Pruned | Mark::DeadEnd | Mark::Refused | Mark::Lifted => {
            text
        }
        _ => text.bold(),
    };
    let text = text.within(0.86 * width);
    if mark == Mark::Refused {
        let slash = Point::new(text.width() / 2.0 + 0.14 * height, -0.24 * height);
        drawing.line(middle - slash, middle + slash, Pen::Solid(height / 16.0), paint.ink);
    } else if mark == Mark::Lifted {
        let frame = Outline::rectangle(text.width() + 0.2 * height, 0.6 * height);
        drawing.path(middle, &frame, Pen::Dashed(height / 36.0), paint.ink);
    }
    let fade = if mark == Mark::Lifted { 110 } else { 0 };
    drawing.text(middle, text, paint.ink.mixed(paint.ground, fade));
}

fn draw_sign(drawing: &mut Drawing, at: Point, sign: char, size: f32, paint: Paint) {
    if sign == '✗' {
        let cross = Outline::icon(CROSS, 0.7 * size);
        drawing.path(at, &cross, Pen::Solid(size / 6.0), paint.ink);
    } else {
        drawing.text(at, Text::new(sign, size).bold(), paint.ink);
    }
}

/// Each value keeps its own place, so that a gap shows what is gone.
fn pencil(drawing: &mut Drawing, place: CellArea, values: &[Pencil], paint: Paint, inks: &Inks) {
    let across = (values.len() as f32).sqrt().ceil();
    let down = (values.len() as f32 / across).ceil();
    let pitch = (0.78 * place.height / across).min(place.height / 3.0);
    if pitch < SMALLEST_TYPE {
        return;
    }
    for (position, value) in values.iter().enumerate() {
        let (row, col) = ((position as f32 / across).floor(), position as f32 % across);
        let offset = Point::new(col - (across - 1.0) / 2.0, row - (down - 1.0) / 2.0);
        let at = place.middle + offset * pitch;
        let symbol = Text::new(value.symbol, 0.85 * pitch);
        match value.mark {
            PencilMark::Left => drawing.text(at, symbol, paint.ink),
            PencilMark::JustRemoved => {
                let (disc, half) = (Outline::rounded(pitch, pitch, pitch / 2.0), pitch / 3.0);
                let (accent, slash) = (inks.accent(Accent::Narrow), Point::new(half, -half));
                drawing.path(at, &disc, Pen::Fill, accent.ink());
                drawing.text(at, symbol, accent);
                drawing.line(at - slash, at + slash, Pen::Solid(pitch / 12.0), accent);
            }
            PencilMark::Gone => {}
        }
    }
}
