//! A bar, under the words that say what its parts are.

use zeno::Point;

use super::Inks;
use super::drawing::Drawing;
use super::outline::{Outline, Pen};
use super::text::{Align, Text};
use crate::scene::Gauge;
use crate::theme::Accent;

const SAMPLE: f32 = 14.0;
const BAR: f32 = 22.0;
const BAR_MIDDLE: f32 = 44.0;

pub(super) fn draw(gauge: &Gauge, width: f32, inks: &Inks) -> Drawing {
    let mut drawing = Drawing::new(width, BAR_MIDDLE + BAR);
    let [held, reach] = Accent::of_gauge(gauge).map(|accent| inks.accent(accent));
    let parts = [
        (Some(&gauge.held), Pen::Fill, held),
        (gauge.reach.as_ref(), Pen::Dashed(2.0), reach),
        (gauge.limit.as_ref(), Pen::Solid(3.0), inks.text),
    ];
    let whole = Outline::rectangle(width, BAR);
    drawing.path(Point::new(width / 2.0, BAR_MIDDLE), &whole, Pen::Solid(1.0), inks.palette.rule);
    let mut left = 0.0;
    for (reading, pen, colour) in parts {
        let Some(reading) = reading else { continue };
        // The limit is a line across the bar, and the others fill it up to their ends.
        let mut draw = |start: Point, length: f32, height: f32| match pen {
            Pen::Solid(_) => {
                let (end, half) = (start + Point::new(length, 0.0), Point::new(0.0, 0.7 * height));
                drawing.line(end - half, end + half, pen, colour);
            }
            _ => {
                let middle = start + Point::new(length / 2.0, 0.0);
                drawing.path(middle, &Outline::rectangle(length, height), pen, colour);
            }
        };
        draw(Point::new(0.0, BAR_MIDDLE), (gauge.part(reading) as f32 * width).round(), BAR);
        draw(Point::new(left, 14.0), SAMPLE, SAMPLE);
        let words = Text::new(&reading.words, 15.0).bold().aligned(Align::Start);
        let next = left + 3.0 * SAMPLE + words.width();
        drawing.text(Point::new(left + SAMPLE + 8.0, 14.0), words, inks.text);
        left = next;
    }
    drawing
}
