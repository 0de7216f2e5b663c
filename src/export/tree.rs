//! The state-space tree, as textbooks draw it.

use std::collections::{BTreeMap, HashMap};

use zeno::Point;

use super::drawing::Drawing;
use super::node::{Face, NODE, TRIANGLE, draw_branch, draw_legend};
use super::node_style::{NodeStyle, fold_lines};
use super::outline::{Outline, Pen};
use super::text::{Align, Text};
use super::{Inks, TreeOptions};
use crate::tree::{Fate, Layout, Metrics, Node, Shown, level_name};

const WIDEST_LABEL: f32 = 160.0;
/// Room for the names of the levels.
const GUTTER: f32 = 96.0;
const FOLD: f32 = 34.0;

/// A tree that is laid out once, so that each node stands from the start where it will at the end.
pub(super) struct TreePicture {
    /// In the order of their steps.
    nodes: Vec<PlacedNode>,
    /// The names of the levels, and the legend.
    frame: Drawing,
}

struct PlacedNode {
    node: Node,
    face: Face,
    number: Option<Text>,
    middle: Point,
    /// Where its branch leaves its parent.
    fork: Option<Point>,
}

impl TreePicture {
    /// For pictures from the `first` step to the `end`. Nodes without a small `board` have their labels.
    pub(super) fn new(
        all: &[Node],
        options: TreeOptions,
        [first, end]: [u64; 2],
        mut board: impl FnMut(&Node) -> Option<Drawing>,
        inks: &Inks,
    ) -> Self {
        let shown = || all.iter().filter(|node| options.shows(node));
        let looks = shown().zip(options.numbers(shown(), end)).map(|(node, number)| {
            let face =
                board(node).map_or_else(|| Face::label(&node.list(), WIDEST_LABEL), Face::Board);
            (
                node.step(),
                (face, number.map(|number| small(number.to_string()).aligned(Align::End))),
            )
        });
        let mut looks: HashMap<_, _> = looks.collect();

        let node_width = |node: &Node| {
            let (face, number) = &looks[&node.step()];
            // A number stands to the upper left, and the node stays in the middle of its room.
            let overhang = number.as_ref().map_or(0.0, |number| (number.width() - 8.0).max(0.0));
            (face.size().x + 2.0 * overhang) as i32
        };
        let fold_width = |node: &Node| {
            let lines = fold_lines(node, end).into_iter();
            lines.fold(FOLD, |widest, line| widest.max(small(line).width())) as i32 + 4
        };
        let layout = Layout::new(
            all,
            |node| if options.shows(node) { Shown::Unfolded } else { Shown::No },
            Metrics { node: &node_width, fold: &fold_width, gap: 8 },
        );
        let tall = looks.values().map(|(face, _)| face.size().y).fold(NODE, f32::max);
        // Long branches need a steeper fall to stay apart.
        let pitch = (layout.width as f32 / 16.0).clamp(64.0, 240.0).round() + tall - NODE;
        let headroom = if options.has_numbers { 14.0 } else { 0.0 };

        let mut nodes: Vec<PlacedNode> = Vec::new();
        for slot in &layout.slots {
            let Some((face, number)) = looks.remove(&slot.node.step()) else { continue };
            let y = headroom
                + tall / 2.0
                + (slot.node.depth - layout.slots[0].node.depth) as f32 * pitch;
            let middle = Point::new(GUTTER + slot.x as f32, y);
            let fork = slot.parent.map(|parent| nodes[parent].edge(1.0));
            nodes.push(PlacedNode { node: slot.node.clone(), face, number, middle, fork });
        }
        let frame = frame(&nodes, GUTTER + layout.width as f32, [first, end], inks);
        Self { nodes, frame }
    }

    pub(super) fn width(&self) -> f32 {
        self.frame.width
    }

    /// The nodes up to step `now`.
    pub(super) fn draw(&self, now: u64, inks: &Inks) -> Drawing {
        let mut drawing = self.frame.clone();
        let grown = || self.nodes.iter().take_while(|placed| placed.node.step() <= now);
        for placed in grown() {
            if let Some(fork) = placed.fork {
                draw_branch(
                    &mut drawing,
                    [fork, placed.edge(-1.0)],
                    Some(placed.node.fate(now)),
                    inks,
                );
            }
        }
        for placed in grown() {
            if placed.node.cut && placed.node.step() < now {
                draw_fold(&mut drawing, placed.edge(1.0), &placed.node, now, inks);
            }
            placed.face.draw(&mut drawing, placed.middle, Some(placed.node.fate(now)), inks);
            if let Some(number) = &placed.number {
                let corner = placed.middle - placed.face.size() * 0.5 + Point::new(5.0, -6.0);
                let plate = Outline::rounded(number.width() + 2.0, 12.0, 3.0);
                drawing.path(
                    corner - Point::new(number.width() / 2.0, 0.0),
                    &plate,
                    Pen::Fill,
                    inks.paper,
                );
                drawing.text(corner, number.clone(), inks.text);
            }
        }
        drawing
    }
}

impl PlacedNode {
    /// The middle of its bottom for 1, and of its top for -1.
    fn edge(&self, side: f32) -> Point {
        self.middle + Point::new(0.0, side * self.face.size().y / 2.0)
    }
}

fn small(words: String) -> Text {
    Text::new(words, 12.0)
}

/// What is the same at each step from the `first` to the `end`.
fn frame(nodes: &[PlacedNode], width: f32, [first, end]: [u64; 2], inks: &Inks) -> Drawing {
    let bottom =
        |placed: &PlacedNode| placed.edge(1.0).y + if placed.node.cut { 90.0 } else { 26.0 };
    let mut frame = Drawing::new(width, nodes.iter().map(bottom).fold(0.0, f32::max));
    let mut levels = BTreeMap::<_, Vec<_>>::new();
    for placed in nodes {
        levels.entry(placed.node.depth).or_default().push(placed);
    }
    for (depth, level) in levels {
        let name = level_name(depth, level.iter().flat_map(|placed| &placed.node.tried));
        let name = Text::new(name, 14.0).aligned(Align::Start).within(GUTTER - 8.0);
        frame.text(Point::new(0.0, level[0].middle.y), name, inks.palette.muted);
    }
    let has = |fate| {
        (fate == Fate::Open && first < end)
            || nodes.iter().skip(1).any(|placed| placed.node.fate(end) == fate)
    };
    draw_legend(&mut frame, has, inks);
    frame
}

fn draw_fold(drawing: &mut Drawing, apex: Point, node: &Node, now: u64, inks: &Inks) {
    let colour = NodeStyle::of(node.fate(now), inks).line;
    let middle = apex + Point::new(0.0, FOLD / 2.0);
    drawing.path(middle, &Outline::icon(TRIANGLE, FOLD), Pen::Solid(1.5), colour);
    for (line, drop) in fold_lines(node, now).into_iter().zip([12.0, 27.0]) {
        let at = middle + Point::new(0.0, FOLD / 2.0 + drop);
        drawing.text(at, small(line), inks.text);
    }
}
