//! The state-space tree, as textbooks draw it.

use std::collections::BTreeMap;

use zeno::Point;

use super::Inks;
use super::cell::CROSS;
use super::drawing::{Drawing, Outline, Pen};
use super::node_style::{NodeStyle, fold_lines};
use super::text::{Align, Text};
use crate::tree::{Fate, Layout, Metrics, Node, Replay, Shown, Slot, level_name};

const NODE: f32 = 28.0;
const WIDEST_LABEL: f32 = 160.0;
/// Room for the names of the levels.
const GUTTER: f32 = 96.0;
const TRIANGLE: &str = "M0-50L50 50H-50z";
const FOLD: f32 = 34.0;
const LEGEND: [(Fate, &str); 6] = [
    (Fate::Open, "current path"),
    (Fate::Pruned, "pruned"),
    (Fate::Failed, "failed"),
    (Fate::DeadEnd, "dead end"),
    (Fate::Fruitful, "leads to a solution"),
    (Fate::Solution, "solution"),
];

/// The nodes up to step `now`, each where it will stand at the replay's end.
pub(super) fn draw(replay: &Replay, now: u64, inks: &Inks) -> Drawing {
    let end = replay.reached();
    let fold_width = |node: &Node| {
        let lines = fold_lines(node, end).into_iter();
        lines.fold(FOLD, |widest, line| widest.max(small(line).width())) as i32 + 4
    };
    let metrics =
        Metrics { node: &|node| label_width(&label(node)) as i32, fold: &fold_width, gap: 8 };
    let layout = Layout::new(replay.nodes(), |_| Shown::Unfolded, metrics);
    // Long branches need a steeper fall to stay apart.
    let pitch = (layout.width as f32 / 16.0).clamp(64.0, 240.0).round();
    let middle = |slot: &Slot| {
        Point::new(GUTTER + slot.x as f32, NODE / 2.0 + slot.node.depth as f32 * pitch)
    };
    let bottom = |slot: &Slot| middle(slot).y + if slot.folded { 104.0 } else { 36.0 };
    let height = layout.slots.iter().map(bottom).fold(0.0, f32::max);
    let mut drawing = Drawing::new(GUTTER + layout.width as f32, height);

    let grown = || layout.slots.iter().filter(|slot| slot.node.step() <= now);
    for slot in grown() {
        let Some(parent) = slot.parent.map(|parent| &layout.slots[parent]) else {
            continue;
        };
        let fate = slot.node.fate(now);
        let style = NodeStyle::of(fate, inks);
        let pen = match fate {
            Fate::Pruned => Pen::Dashed(1.2),
            _ if style.heavy => Pen::Solid(3.2),
            _ => Pen::Solid(1.5),
        };
        let radius = Point::new(0.0, NODE / 2.0);
        drawing.line(middle(parent) + radius, middle(slot) - radius, pen, style.line);
    }
    for slot in grown() {
        let fate = slot.node.fate(now);
        if slot.folded && slot.node.step() < now {
            draw_fold(&mut drawing, middle(slot), slot.node, now, inks);
        }
        draw_node(&mut drawing, middle(slot), label(slot.node), fate, inks);
    }

    let mut levels = BTreeMap::<_, Vec<_>>::new();
    for slot in &layout.slots {
        levels.entry(slot.node.depth).or_default().push(slot);
    }
    for (depth, slots) in levels {
        let name = level_name(depth, slots.iter().flat_map(|slot| &slot.node.tried));
        let name = Text::new(name, 14.0).aligned(Align::Start).within(GUTTER - 8.0);
        drawing.text(Point::new(0.0, middle(slots[0]).y), name, inks.palette.muted);
    }
    draw_legend(&mut drawing, replay, now < end, inks);
    drawing
}

fn label(node: &Node) -> Text {
    Text::new(node.list(), 14.0).bold().within(WIDEST_LABEL)
}

fn label_width(label: &Text) -> f32 {
    (label.width() + 10.0).max(NODE).ceil()
}

fn small(words: String) -> Text {
    Text::new(words, 12.0)
}

fn draw_node(drawing: &mut Drawing, at: Point, label: Text, fate: Fate, inks: &Inks) {
    let style = NodeStyle::of(fate, inks);
    let pill = |inset: f32| {
        let height = NODE - inset;
        Outline::rounded(label_width(&label) - inset, height, height / 2.0)
    };
    let outline = if style.heavy { 2.6 } else { 1.4 };
    drawing.path(at, &pill(0.0), Pen::Fill, style.fill);
    drawing.path(at, &pill(0.0), Pen::Solid(outline), style.line);
    if fate == Fate::Solution {
        drawing.path(at, &pill(4.0), Pen::Solid(1.4), inks.paper);
    }
    if style.crossed_out {
        // Pale, so that the label can be read through it.
        let pale = style.line.mixed(inks.paper, 110);
        drawing.path(at, &Outline::icon(CROSS, NODE - 3.0), Pen::Solid(2.6), pale);
    }
    drawing.text(at, label, style.ink);
}

fn draw_fold(drawing: &mut Drawing, at: Point, node: &Node, now: u64, inks: &Inks) {
    let colour = NodeStyle::of(node.fate(now), inks).line;
    let middle = at + Point::new(0.0, (NODE + FOLD) / 2.0);
    drawing.path(middle, &Outline::icon(TRIANGLE, FOLD), Pen::Solid(1.5), colour);
    for (line, drop) in fold_lines(node, now).into_iter().zip([12.0, 27.0]) {
        let at = middle + Point::new(0.0, FOLD / 2.0 + drop);
        drawing.text(at, small(line), inks.text);
    }
}

/// Explains the kinds of node that the tree has. It takes the same room at every step.
fn draw_legend(drawing: &mut Drawing, replay: &Replay, is_growing: bool, inks: &Inks) {
    let (mut x, y) = (0.0, drawing.height + NODE / 2.0);
    for (fate, name) in LEGEND {
        let has_it = |node: &Node| node.depth > 0 && node.fate(replay.reached()) == fate;
        if (fate == Fate::Open && is_growing) || replay.nodes().iter().any(has_it) {
            let name = Text::new(name, 13.0).aligned(Align::Start);
            let width = NODE + 26.0 + name.width();
            let middle = Point::new(x + NODE / 2.0 + 2.0, y);
            draw_node(drawing, middle, Text::new("", 1.0), fate, inks);
            drawing.text(Point::new(x + NODE + 10.0, y), name, inks.palette.muted);
            x += width;
        }
    }
    drawing.width = drawing.width.max(x);
    drawing.height += NODE;
}
