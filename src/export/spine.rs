//! The tree's spine, for a tree too large to draw: the current path, its siblings, and what is cut off.

use zeno::Point;

use super::Inks;
use super::drawing::Drawing;
use super::node::{Face, NODE, TRIANGLE, draw_branch, draw_legend};
use super::outline::{Outline, Pen};
use super::text::{Align, Text};
use crate::player::{Level, Player, Position};
use crate::scene::scroll;
use crate::search::{Event, Outcome};
use crate::tree::{Fate, Region};

const WIDTH: f32 = 480.0;
/// Room for the names of the levels.
const GUTTER: f32 = 76.0;
const PITCH: f32 = 54.0;
const MOST_LEVELS: usize = 8;
const MOST_SIBLINGS: usize = 10;
const WIDEST_LABEL: f32 = 110.0;
const CONE: f32 = 56.0;

pub(super) fn draw(player: &dyn Player, inks: &Inks) -> Drawing {
    let at = player.position();
    let rows = player.space().levels().map_or(MOST_LEVELS, |all| all.clamp(1, MOST_LEVELS));
    let is_leaf = at.depth > 0 && player.level(at.depth, 0).candidates == 0;
    let in_use = at.depth + usize::from(!is_leaf);
    // It turns by three levels, so that most steps move no node.
    let first = in_use.saturating_sub(rows).next_multiple_of(rows.div_ceil(3));
    let mut drawing = Drawing::new(WIDTH, NODE + rows as f32 * PITCH + CONE);

    let root = Point::new(GUTTER.midpoint(WIDTH), NODE / 2.0 + 2.0);
    let words = if first > 0 { "⋮" } else { "" };
    Face::label(words, NODE).draw(&mut drawing, root, Some(Fate::Open), inks);
    let mut parent = Some(root);
    for depth in first..in_use {
        let y = root.y + (depth - first + 1) as f32 * PITCH;
        let level = player.level(depth, MOST_SIBLINGS);
        parent = draw_level(&mut drawing, &level, (depth, at), y, parent, inks);
    }
    if let (Some(apex), Some(space)) = (parent, player.narration().cut_off) {
        let middle = apex + Point::new(0.0, (NODE + CONE) / 2.0);
        drawing.path(
            middle,
            &Outline::icon(TRIANGLE, CONE),
            Pen::Fill,
            inks.region(Region::CutOff),
        );
        let size = space.in_full().map_or("cut off".into(), |size| format!("{size} cut off"));
        let (align, side) = if apex.x > root.x { (Align::End, -1.0) } else { (Align::Start, 1.0) };
        let words = Text::new(size, 14.0).bold().aligned(align).within(root.x - GUTTER);
        drawing.text(middle + Point::new(side * CONE / 2.0, 6.0), words, inks.text);
    }
    draw_legend(
        &mut drawing,
        |fate| matches!(fate, Fate::Pruned | Fate::DeadEnd | Fate::Fruitful),
        inks,
    );
    drawing
}

/// Returns the middle of the current node, if the level has one.
fn draw_level(
    drawing: &mut Drawing,
    level: &Level,
    (depth, at): (usize, Position),
    y: f32,
    parent: Option<Point>,
    inks: &Inks,
) -> Option<Point> {
    let name = Text::new(&level.name, 14.0).aligned(Align::Start).within(GUTTER - 8.0);
    drawing.text(Point::new(0.0, y), name, inks.palette.muted);
    let faces =
        level.siblings.iter().map(|sibling| Face::label(&sibling.choice.label, WIDEST_LABEL));
    let faces = Vec::from_iter(faces);
    let widest = faces.iter().map(|face| face.size().x).fold(NODE, f32::max);
    let room = WIDTH - GUTTER - NODE;
    let latest = level.siblings.iter().rposition(|sibling| sibling.outcome != Outcome::Untried);
    let view = scroll(
        faces.len(),
        ((room / (widest + 4.0)) as usize).min(MOST_SIBLINGS),
        latest.unwrap_or(0),
    );
    let pitch = (room / view.len() as f32).min(widest + 48.0).floor();
    let x = |place: f32| GUTTER.midpoint(WIDTH) + (place - (view.len() as f32 - 1.0) / 2.0) * pitch;

    let before = level.turn.saturating_sub(latest.map_or(0, |latest| latest + 1)) + view.start;
    for (is_cut, x) in
        [(before > 0, GUTTER + 4.0), (before + view.len() < level.candidates, WIDTH - 8.0)]
    {
        drawing.text(
            Point::new(x, y),
            Text::new(if is_cut { "…" } else { "" }, 14.0),
            inks.palette.muted,
        );
    }
    let (radius, mut current) = (Point::new(0.0, NODE / 2.0), None);
    for (place, position) in view.clone().enumerate() {
        let (middle, outcome) = (Point::new(x(place as f32), y), level.siblings[position].outcome);
        let news = at.last.filter(|_| depth == at.active_depth() && Some(position) == latest);
        let fate = fate(outcome, news);
        if let Some(parent) = parent {
            draw_branch(drawing, [parent + radius, middle - radius], fate, inks);
        }
        faces[position].draw(drawing, middle, fate, inks);
        current = current.or(Some(middle).filter(|_| news.is_some() || outcome == Outcome::Open));
    }
    current
}

/// `news` is the step's event, if it is about this candidate.
fn fate(outcome: Outcome, news: Option<Event>) -> Option<Fate> {
    Some(match outcome {
        Outcome::Untried => return None,
        Outcome::Pruned => Fate::Pruned,
        Outcome::Open if news == Some(Event::Solution) => Fate::Solution,
        Outcome::Open if news == Some(Event::Fail) => Fate::Failed,
        Outcome::Open => Fate::Open,
        Outcome::Finished(branch) if branch.solutions > 0 => Fate::Fruitful,
        Outcome::Finished(_) => Fate::DeadEnd,
    })
}
