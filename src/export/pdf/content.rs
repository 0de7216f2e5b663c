//! The operators that paint one page.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Str};
use zeno::{Command, PathData, Point};

use super::fonts::{self, Fonts};
use crate::export::drawing::{Drawing, Figure, PlacedFigure};
use crate::export::outline::Outline;
use crate::theme::Rgb;

/// With `scale` points for each of the drawing's units.
pub(super) fn of(drawing: &Drawing, scale: f32, fonts: &mut Fonts) -> Vec<u8> {
    let mut content = Content::new();
    // In a PDF, y runs up.
    content.transform([scale, 0.0, 0.0, -scale, 0.0, drawing.height * scale]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for shape in &drawing.shapes {
        content.save_state();
        paint(&mut content, shape, fonts);
        content.restore_state();
    }
    content.finish().into_vec()
}

fn paint(
    content: &mut Content,
    PlacedFigure { at, colour, figure }: &PlacedFigure,
    fonts: &mut Fonts,
) {
    let Rgb(red, green, blue) = *colour;
    let [red, green, blue] = [red, green, blue].map(|channel| f32::from(channel) / 255.0);
    match figure {
        Figure::Outline(outline, pen) => {
            content.transform([outline.scale, 0.0, 0.0, outline.scale, at.x, at.y]);
            let Some((width, dash)) = pen.stroke(outline) else {
                trace(content.set_fill_rgb(red, green, blue), outline).fill_nonzero();
                return;
            };
            content.set_stroke_rgb(red, green, blue).set_line_width(width);
            trace(content.set_dash_pattern(dash, 0.0), outline).stroke();
        }
        Figure::Text(text) => {
            content.set_fill_rgb(red, green, blue).begin_text();
            content.set_font(fonts::name(text.weight), text.size);
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x - text.lead(), at.y + text.drop()]);
            content.show(Str(&fonts.encode(text.words(), text.weight))).end_text();
        }
    }
}

fn trace<'c>(content: &'c mut Content, outline: &Outline) -> &'c mut Content {
    let mut pen = Point::ZERO;
    for command in (&*outline.data()).commands() {
        let mut curve = |[a, b, to]: [Point; 3]| {
            content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
            to
        };
        pen = match command {
            Command::CurveTo(a, b, to) => curve([a, b, to]),
            Command::QuadTo(bend, to) => {
                let [a, b] = [pen, to].map(|end| end + (bend - end) * (2.0 / 3.0));
                curve([a, b, to])
            }
            Command::MoveTo(to) => {
                content.move_to(to.x, to.y);
                to
            }
            Command::LineTo(to) => {
                content.line_to(to.x, to.y);
                to
            }
            Command::Close => {
                content.close_path();
                pen
            }
        };
    }
    content
}
