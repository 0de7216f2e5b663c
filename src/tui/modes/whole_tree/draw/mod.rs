//! The border of the whole tree, with what is in view and what is selected.

mod diagram;
mod map;

use ratatui::layout::{Margin, Rect};

use super::WholeTree;
use super::areas::TreeAreas;
use super::plot::Plot;
use crate::player::{Player, Tried};
use crate::text::{counted, separated};
use crate::theme::Accent;
use crate::tree::{Fate, Node};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row};
use crate::tui::modes::Mode;
use crate::tui::panes::links;
use crate::tui::session::Session;

pub(super) fn draw(canvas: &mut Canvas, areas: TreeAreas, tree: &WholeTree, session: &Session) {
    canvas.pane(areas.pane, "Whole tree", &remark(tree, session));
    canvas.on_click(areas.pane, Action::Grab);
    let Some(plot) = tree.plot(session).filter(|_| !areas.plot.is_empty()) else {
        return;
    };
    let selected = tree.selected.and_then(|step| Some(plot.nearest(step)?.step));
    let player = &*session.player;
    match &plot {
        Plot::Diagram(plot) => diagram::draw(canvas, areas, plot, player, selected),
        Plot::Map { overview, bands, solutions } => {
            map::draw(canvas, areas, overview, (bands, solutions), player, selected);
        }
    }

    let border: Rect = areas.pane.inner(Margin::new(2, 0));
    let foot = row(border, usize::from(border.height.saturating_sub(1)));
    let skin = canvas.skin;
    match (selected, &plot) {
        (Some(step), _) => {
            let words = format!(" {} ", selection(&plot, step, session.step()));
            canvas.text(foot, &words, skin.badge(Accent::Narrow));
        }
        (None, Plot::Diagram(_)) => links::draw_legend(canvas, foot),
        (None, Plot::Map { overview, .. }) => {
            let sampled = if overview.is_sampled() { " (sampled)" } else { "" };
            let scale = counted(overview.scale(), "step");
            let words = format!(" ░▒▓█ nodes placed{sampled}  ◆ solutions  a column is {scale} ");
            canvas.text(foot, &words, skin.muted());
        }
    }
}

fn remark(tree: &WholeTree, session: &Session) -> String {
    let now = session.step();
    let steps = tree.camera.steps(now);
    let (first, last) = (*steps.start(), now.min(*steps.end()));
    let view = if (first, last) == (0, now) {
        format!("all {}", counted(now, "step"))
    } else {
        format!("steps {} to {} of {}", separated(first), separated(last), separated(now))
    };
    let is_late = tree.is_busy(session) && session.transport.playing().is_none();
    if is_late { format!("replaying {view}…") } else { view }
}

fn selection(plot: &Plot, step: u64, now: u64) -> String {
    let named = |tried: &Tried| format!("{}, {}", tried.level, tried.choice.phrase);
    let what = match plot {
        Plot::Diagram(diagram) => {
            let node = diagram.nodes.iter().find(|node| node.step() == step);
            match node.and_then(|node| Some((node, node.tried.as_ref()?))) {
                Some((node, tried)) => format!("{}: {}", named(tried), outcome(node, now)),
                None => "the start".into(),
            }
        }
        Plot::Map { bands, solutions, .. } => {
            let mut bars = bands.iter().flat_map(|band| &band.bars);
            match solutions.iter().find(|patch| patch.step == step) {
                Some(patch) => format!("{} here", counted(patch.count, "solution")),
                None => (bars.find(|bar| bar.tried.step == step))
                    .map_or("the first node here".into(), |bar| named(bar.tried)),
            }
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

/// Where "move 10097" has no room, the number is what matters.
fn draw_name(canvas: &mut Canvas, area: Rect, name: &str) {
    let fits = canvas.width(name) < area.width.into();
    let number = name.rsplit(' ').next().filter(|_| !fits);
    canvas.text(area, number.unwrap_or(name), canvas.skin.muted());
}

/// Whether the choice made at this step, so deep, is still in place.
fn is_in_place(player: &dyn Player, depth: usize, step: u64) -> bool {
    depth == 0
        || (depth <= player.position().depth
            && player.tried(depth - 1).is_some_and(|tried| tried.step == step))
}
