//! The whole tree or its map, with what is in view and what is selected.

mod diagram;

use ratatui::layout::Rect;

use super::WholeTree;
use super::areas::TreeAreas;
use super::plot::Plot;
use crate::player::Tried;
use crate::text::{counted, separated};
use crate::theme::Accent;
use crate::tree::{Fate, Node, Region};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row};
use crate::tui::modes::Mode;
use crate::tui::panes::{legend, map};
use crate::tui::session::Session;

/// Returns what there is to say about the selection.
pub(super) fn draw(
    canvas: &mut Canvas,
    areas: TreeAreas,
    tree: &WholeTree,
    session: &Session,
) -> Option<String> {
    canvas.on_click(areas.pane, Action::Grab);
    let (skin, player, top) = (canvas.skin, &*session.player, row(areas.pane, 0));
    let plot = tree.plot(session).filter(|_| !areas.plot.is_empty())?;
    let selected = tree.selected.and_then(|step| Some(plot.nearest(step)?.step));
    let middle = areas.plot.x + areas.plot.width / 2;
    let mut heading = top;
    match &plot {
        Plot::Diagram(diagram) => {
            heading.width = middle.saturating_sub(top.x + 2);
            let right = Rect { x: middle + 2, ..top }.intersection(top);
            if diagram.depths.start > 0 {
                canvas.glyph(middle, top.y, '↑', skin.accent(Accent::Place));
            }
            let entries = legend::of_nodes(canvas, right.width > 56);
            let indent = right.width.saturating_sub(legend::width(&entries) as u16 + 1);
            legend::draw(
                canvas,
                Rect { x: right.x + indent, ..right }.intersection(right),
                &entries,
            );
            diagram::draw(canvas, areas, diagram, player, selected);
        }
        Plot::Maps(_) => {
            map::draw(canvas, &areas.sheets(session), player, &session.maps, selected);
            let (foot, entries) = (usize::from(areas.pane.height) - 1, map::legend_entries(canvas));
            legend::draw(canvas, row(areas.pane, foot), &entries);
            heading = canvas.text_right(top, &format!("{} ", map::title(player)), skin.strong());
        }
    }
    let rest = canvas.text(heading, " Whole tree", skin.strong());
    canvas.text(rest, &format!(" · {}", remark(tree, session)), skin.muted());
    selected.map(|step| selection(&plot, step, session.step()))
}

fn remark(tree: &WholeTree, session: &Session) -> String {
    let now = session.step();
    let steps = tree.camera.steps(now);
    let is_late = tree.is_busy(session) || !session.maps.is_ready(&tree.maps(session), now);
    match (*steps.start(), now.min(*steps.end())) {
        _ if is_late && session.transport.playing().is_none() => "replaying…".into(),
        (0, last) if last == now => format!("all {}", counted(now, "step")),
        (first, last) => format!("steps {} to {}", separated(first), separated(last)),
    }
}

fn selection(plot: &Plot, step: u64, now: u64) -> String {
    let named =
        |tried: &Tried, outcome| format!("{}, {}: {outcome}", tried.level, tried.choice.phrase);
    let what = match plot {
        Plot::Diagram(diagram) => {
            let node = diagram.nodes.iter().find(|node| node.step() == step);
            node.and_then(|node| Some(named(node.tried.as_ref()?, outcome(node, now))))
                .unwrap_or("the start".into())
        }
        Plot::Maps(maps) => {
            let patches =
                maps.iter().flat_map(|(_, map)| &map.bands).flat_map(|band| &band.patches);
            let node = patches.filter(|patch| patch.step == Some(step)).find_map(|patch| {
                let (_, word) = Region::LEGEND.into_iter().find(|entry| entry.0 == patch.region)?;
                Some(named(patch.node.as_ref()?, word.into()))
            });
            node.unwrap_or("the first solution here".into())
        }
    };
    format!("step {} · {what}", separated(step))
}

fn outcome(node: &Node, now: u64) -> String {
    let below = counted(node.descendants(now).unwrap_or(0), "node");
    let solutions = node.finished(now).map_or(0, |branch| branch.solutions);
    match node.fate(now) {
        Fate::Open => "placed".into(),
        Fate::Pruned => "pruned".into(),
        Fate::Failed => "failed".into(),
        Fate::Solution => "a solution".into(),
        Fate::DeadEnd => format!("a dead end, {below} below"),
        Fate::Fruitful => format!("{}, {below} below", counted(solutions, "solution")),
    }
}
