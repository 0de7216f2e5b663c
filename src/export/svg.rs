//! A drawing as SVG.

use zeno::Point;

use super::drawing::{Drawing, Figure, PlacedFigure};
use super::font::{FAMILY, Weight};
use super::text::Align;
use crate::text::printable;

/// Renderers refuse bitmaps with much longer sides, so a larger picture opens scaled down.
const LONGEST_SIDE: f32 = 16_000.0;

pub(super) fn svg(drawing: &Drawing, title: &str) -> String {
    let Drawing { width, height, .. } = *drawing;
    let scale = (LONGEST_SIDE / width.max(height)).min(1.0);
    let shapes: String = drawing.shapes.iter().map(element).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="0 0 {width:.0} {height:.0}" role="img" font-family="{FAMILY}" stroke-linecap="round" stroke-linejoin="round">
<title>{}</title>
{shapes}</svg>
"#,
        width * scale,
        height * scale,
        escaped(&printable(title)),
    )
}

pub(super) fn element(shape: &PlacedFigure) -> String {
    let (Point { x, y }, colour) = (shape.at, shape.colour);
    match &shape.figure {
        Figure::Outline(path, pen) => {
            let mut transform = format!("translate({x:.1} {y:.1})");
            if path.scale != 1.0 {
                transform += &format!(" scale({:.3})", path.scale);
            }
            let paint = match pen.stroke(path) {
                None => format!(r#"fill="{colour}""#),
                Some((width, dash)) => format!(
                    r#"fill="none" stroke="{colour}" stroke-width="{width:.1}"{}"#,
                    dash.map_or(String::new(), |dash| format!(r#" stroke-dasharray="{dash:.1}""#))
                ),
            };
            let data = path.data();
            format!("<path transform=\"{transform}\" d=\"{data}\" {paint}/>\n")
        }
        Figure::Text(text) => {
            let anchor = match text.align {
                Align::Start => "start",
                Align::Middle => "middle",
                Align::End => "end",
            };
            let weight = match text.weight {
                Weight::Regular => "",
                Weight::Bold => r#" font-weight="bold""#,
            };
            format!(
                "<text x=\"{x:.1}\" y=\"{:.1}\" font-size=\"{:.1}\" text-anchor=\"{anchor}\" fill=\"{colour}\"{weight}>{}</text>\n",
                y + text.drop(),
                text.size,
                escaped(text.words())
            )
        }
    }
}

/// For the content of an element, in HTML too.
pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
