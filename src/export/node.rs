//! One node of a tree, the branch that leads to it, and the legend of their kinds.

use zeno::Point;

use super::Inks;
use super::cell::CROSS;
use super::drawing::Drawing;
use super::node_style::NodeStyle;
use super::outline::{Outline, Pen};
use super::text::{Align, Text};
use crate::tree::Fate;

/// The height of a node that has only a label.
pub(super) const NODE: f32 = 28.0;
pub(super) const TRIANGLE: &str = "M0-50L50 50H-50z";
/// Between a node's small board and its frame.
const MOUNT: f32 = 10.0;
const LEGEND: [(Fate, &str); 6] = [
    (Fate::Open, "current path"),
    (Fate::Pruned, "pruned"),
    (Fate::Failed, "failed"),
    (Fate::DeadEnd, "dead end"),
    (Fate::Fruitful, "leads to a solution"),
    (Fate::Solution, "solution"),
];

/// What a node shows.
pub(super) enum Face {
    Label(Text),
    Board(Drawing),
}

impl Face {
    pub(super) fn label(words: &str, room: f32) -> Self {
        Self::Label(Text::new(words, 14.0).bold().within(room))
    }

    pub(super) fn size(&self) -> Point {
        match self {
            Self::Label(label) => Point::new((label.width() + 10.0).max(NODE).ceil(), NODE),
            Self::Board(board) => (board.size() + Point::new(MOUNT, MOUNT)).ceil(),
        }
    }

    /// With no fate, it is still to be tried.
    pub(super) fn draw(&self, drawing: &mut Drawing, at: Point, fate: Option<Fate>, inks: &Inks) {
        let (style, size) =
            (fate.map_or(NodeStyle::untried(inks), |fate| NodeStyle::of(fate, inks)), self.size());
        let frame = |inset: f32| {
            let radius = if let Self::Label(_) = self { NODE } else { MOUNT };
            Outline::rounded(size.x - inset, size.y - inset, (radius - inset) / 2.0)
        };
        drawing.path(at, &frame(0.0), Pen::Fill, style.fill);
        drawing.path(at, &frame(0.0), Pen::Solid(if style.heavy { 2.6 } else { 1.4 }), style.line);
        if fate == Some(Fate::Solution) {
            drawing.path(at, &frame(4.0), Pen::Solid(1.4), inks.paper);
        }
        match self {
            Self::Label(label) => {
                if style.crossed_out {
                    // Pale, so that the label can be read through it.
                    let pale = style.line.mixed(inks.paper, 110);
                    drawing.path(at, &Outline::icon(CROSS, NODE - 3.0), Pen::Solid(2.6), pale);
                }
                drawing.text(at, label.clone(), style.ink);
            }
            Self::Board(board) => {
                drawing.insert(at - board.size() * 0.5, board.clone());
                if style.crossed_out {
                    let below = at + Point::new(0.0, size.y / 2.0 + 12.0);
                    drawing.path(below, &Outline::icon(CROSS, 12.0), Pen::Solid(2.6), style.line);
                }
            }
        }
    }
}

pub(super) fn draw_branch(
    drawing: &mut Drawing,
    [from, to]: [Point; 2],
    fate: Option<Fate>,
    inks: &Inks,
) {
    let style = fate.map_or(NodeStyle::untried(inks), |fate| NodeStyle::of(fate, inks));
    let pen = match fate {
        None => Pen::Solid(0.8),
        Some(Fate::Pruned) => Pen::Dashed(1.2),
        _ if style.heavy => Pen::Solid(3.2),
        _ => Pen::Solid(1.5),
    };
    drawing.line(from, to, pen, style.line);
}

/// Adds a row below the drawing, which explains the kinds of node that it `has`.
pub(super) fn draw_legend(drawing: &mut Drawing, has: impl Fn(Fate) -> bool, inks: &Inks) {
    let (mut x, y) = (0.0, drawing.height + NODE / 2.0);
    for (fate, name) in LEGEND.into_iter().filter(|&(fate, _)| has(fate)) {
        let name = Text::new(name, 13.0).aligned(Align::Start);
        let width = NODE + 26.0 + name.width();
        Face::label("", NODE).draw(drawing, Point::new(x + NODE / 2.0 + 2.0, y), Some(fate), inks);
        drawing.text(Point::new(x + NODE + 10.0, y), name, inks.palette.muted);
        x += width;
    }
    drawing.width = drawing.width.max(x);
    drawing.height += NODE + 2.0;
}
