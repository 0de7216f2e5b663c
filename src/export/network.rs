//! A graph: its edges, and its vertices with their names.

use zeno::Point;

use super::Inks;
use super::cell::{self, CellArea};
use super::drawing::Drawing;
use super::outline::{Outline, Pen};
use super::text::{Align, Text};
use crate::scene::{Mark, Network, Vertex};
use crate::text::separated;
use crate::theme::Accent;

/// Room for a vertex at the very edge, and for its name.
const BORDER: Point = Point::new(64.0, 58.0);
const NAME_WIDTH: f32 = 124.0;

/// Small, on paper of its own, and with no names.
pub(super) fn bare(network: &Network, inks: &Inks) -> Drawing {
    let mut nameless = network.clone();
    nameless.nodes.iter_mut().for_each(|node| node.name.clear());
    let whole = draw(&nameless, 0.3, inks);
    let spare = BORDER - Point::new(30.0, 36.0);
    let mut drawing =
        Drawing::sheet(whole.width - 2.0 * spare.x, whole.height - 2.0 * spare.y, inks.paper);
    drawing.insert(Point::new(0.0, 12.0) - spare, whole);
    drawing
}

pub(super) fn draw(network: &Network, zoom: f32, inks: &Inks) -> Drawing {
    let crowd = (network.nodes.len() as f32).sqrt();
    let area = Point::new(1.0, 0.8) * (zoom.sqrt() * (150.0 * crowd).clamp(480.0, 1_100.0)).round();
    let side = (zoom.sqrt() * (220.0 / crowd).clamp(36.0, 60.0)).round();
    let mut drawing = Drawing::new(area.x + 2.0 * BORDER.x, area.y + 2.0 * BORDER.y);
    let middle = |node: &Vertex| BORDER + Point::from(node.position) * area - Point::new(0.0, 12.0);

    let mut edges = network.edges.clone();
    edges.sort_by_key(|edge| edge.mark != Mark::None);
    for edge in edges {
        let (pen, colour) = match Accent::lining(edge.mark) {
            Some(accent) => (Pen::Solid(5.0), inks.accent(accent)),
            None => (Pen::Solid(1.5), inks.palette.rule),
        };
        let [from, to] = [edge.ends.0, edge.ends.1].map(|end| middle(&network.nodes[end]));
        drawing.line(from, to, pen, colour);
    }

    let disc = Outline::rounded(side, side, side / 2.0);
    for node in &network.nodes {
        let (middle, paint) = (middle(node), inks.palette.paint(&node.fill(), false));
        if let Some(accent) =
            Accent::lining(node.cell.mark).filter(|_| node.cell.mark != Mark::Placed)
        {
            let ring = Outline::rounded(side + 10.0, side + 10.0, side / 2.0 + 5.0);
            let pen =
                if node.cell.mark == Mark::Lifted { Pen::Dashed(3.5) } else { Pen::Solid(4.5) };
            drawing.path(middle, &ring, pen, inks.accent(accent));
        }
        drawing.path(middle, &disc, Pen::Fill, paint.ground);
        drawing.path(middle, &disc, Pen::Solid(1.5), inks.palette.wall);
        // The square that fits in the disc.
        let (width, height) = (0.78 * side, 0.78 * side);
        let place = CellArea { middle, width, height };
        cell::draw(&mut drawing, place, &node.cell, paint, inks);
    }
    for node in network.nodes.iter().filter(|node| !node.name.is_empty()) {
        let name = Text::new(&node.name, 15.0).within(NAME_WIDTH);
        let at = middle(node) + Point::new(0.0, side / 2.0 + 18.0);
        let plate = Outline::rounded(name.width() + 6.0, 18.0, 3.0);
        drawing.path(at, &plate, Pen::Fill, inks.paper);
        drawing.text(at, name, inks.text);
    }
    if network.hidden > 0 {
        let words = format!("{} more out of view", separated(network.hidden));
        let at = Point::new(drawing.width, drawing.height - 6.0);
        drawing.text(at, Text::new(words, 14.0).aligned(Align::End), inks.palette.muted);
    }
    drawing
}
