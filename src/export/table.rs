//! The table of values left: a row for each choice.

use zeno::Point;

use super::Inks;
use super::cell::{self, CellArea};
use super::drawing::Drawing;
use super::outline::{Outline, Pen};
use super::text::{Align, Text};
use crate::scene::{Size, Table};

/// The most rows and columns in view.
pub(super) const ROOM: Size = Size::new(8, 9);
const SIDE: f32 = 60.0;
/// Room for the names of the rows and of the columns.
const GUTTER: Point = Point::new(96.0, 24.0);

pub(super) fn draw(table: &Table, inks: &Inks) -> Drawing {
    let place = |row: f32, col: f32| GUTTER + Point::new(col, row) * (SIDE + 4.0);
    let end = place(table.rows.len() as f32, table.heads.len() as f32);
    let mut drawing = Drawing::new(end.x + GUTTER.y, end.y);
    for (col, head) in table.heads.iter().enumerate() {
        let at = Point::new(place(0.0, col as f32 + 0.5).x, GUTTER.y / 2.0);
        drawing.text(at, Text::new(head, 15.0).bold().within(SIDE), inks.text);
    }
    if table.is_cut {
        drawing.text(Point::new(end.x + 12.0, 12.0), Text::new("…", 20.0), inks.palette.muted);
    }
    for (row, (name, cells)) in table.rows.iter().enumerate() {
        let name = Text::new(name, 15.0).aligned(Align::Start).within(GUTTER.x - 8.0);
        drawing.text(Point::new(0.0, place(row as f32 + 0.5, 0.0).y), name, inks.text);
        for (col, cell) in cells.iter().enumerate() {
            let middle = place(row as f32 + 0.5, col as f32 + 0.5);
            let paint = inks.palette.paint(cell, false);
            drawing.path(middle, &Outline::rounded(SIDE, SIDE, 6.0), Pen::Fill, paint.ground);
            let area = CellArea { middle, width: SIDE, height: SIDE };
            cell::draw(&mut drawing, area, cell, paint, inks);
        }
    }
    drawing
}
