//! Panning, zooming and selecting.

use std::ops::RangeInclusive;

use super::plot::Target;
use super::{Diagram, Plot, TreeAreas, draw};
use crate::search::Budget;
use crate::theme::Accent;
use crate::tree::{Camera, MapView, Replay};
use crate::tui::action::{Action, Arrow};
use crate::tui::canvas::{Canvas, row};
use crate::tui::jump::{Direction, Jump};
use crate::tui::keys::Context;
use crate::tui::modes::{Layer, Mode, Reply};
use crate::tui::panes::map::Sheet;
use crate::tui::panes::{narration, scene, stage};
use crate::tui::session::Session;
use crate::tui::transport::AT_ONCE;

pub(crate) struct WholeTree {
    pub(crate) camera: Camera,
    /// A step.
    pub(crate) selected: Option<u64>,
    /// The depth at the top of the view, once the user has chosen one.
    top: Option<usize>,
    /// The nodes in view. There are none while the map shows.
    replay: Option<Replay>,
    /// The search that they are of. The menu can open another under it.
    search: u64,
}

impl Mode for WholeTree {
    fn layer(&self) -> Layer {
        Layer::View
    }

    /// The left and right arrows step, until there is a selection for them to move.
    fn keys(&self) -> &'static [Context] {
        use Context::*;
        match self.selected {
            Some(_) => &[Selection, WholeTree, Transport, Watch, Always],
            None => &[NoSelection, WholeTree, Transport, Watch, Always],
        }
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        let now = session.step();
        if matches!(action, Action::Arrow(_) | Action::Confirm) {
            // Keys can come faster than frames, and these go by what the last one brought into view.
            self.work(session, Budget::of(AT_ONCE));
            let views = self.maps(session);
            session.maps.work(&*session.player, &views, Budget::of(AT_ONCE));
        }
        match action {
            Action::WholeTree => return Reply::Close,
            Action::Cancel if self.selected.is_some() => self.selected = None,
            Action::Arrow(arrow) => self.select(arrow, session),
            Action::Zoom(Direction::Forward, pointer) => {
                let around = pointer.or(self.selected).unwrap_or(self.camera.focus(now));
                self.camera.zoom_in(now, around);
                self.top = None;
            }
            Action::Zoom(Direction::Back, _) => self.camera.zoom_out(now),
            Action::Pan(rows, columns) => self.pan(rows, columns, session),
            Action::Unzoom => (self.camera, self.top) = (Camera::default(), None),
            Action::Confirm => {
                let plot = self.plot(session);
                let target = self.selected.and_then(|step| plot?.nearest(step));
                if let Some(target) = target {
                    self.follow(now);
                    session.jump(Jump::To(target.step));
                }
            }
            Action::Jump(Jump::To(_)) | Action::Scrub(_) => {
                self.follow(now);
                return Reply::Pass;
            }
            _ => return Reply::Pass,
        }
        Reply::Done
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let (bands, areas) = (session.bands(session.narration_shown), TreeAreas::new(session));
        if let Some(area) = areas.board {
            let area = canvas.pane(area, "Board", "");
            scene::draw_fitted(canvas, area, None, |window| session.player.scene(window));
        }
        match draw::draw(canvas, areas, self, session) {
            Some(selection) => {
                let area =
                    if session.narration_shown { bands.narration } else { row(areas.pane, 0) };
                canvas.clear(area);
                narration::say(canvas, area, "SELECTED", Accent::Narrow, &[selection]);
            }
            None => narration::draw(canvas, bands.narration, session),
        }
        stage::draw_surroundings(canvas, bands, session);
    }

    fn work(&mut self, session: &mut Session, budget: Budget) {
        if !self.is_of(session) {
            *self = Self::new(session);
        }
        if session.transport.long_move().is_some() {
            return;
        }
        let wanted = self.wanted(session);
        if self.replay.as_ref().map(Replay::steps) != wanted.as_ref() {
            self.replay = wanted.map(|steps| Replay::new(&*session.player, steps));
        }
        // A tree that is half replayed would be laid out anew once it is whole.
        if let Some(replay) = &mut self.replay {
            replay.work(Budget::of(budget.left().max(AT_ONCE)));
        }
    }

    fn is_busy(&self, session: &Session) -> bool {
        let is_aimed = self.replay.as_ref().map(Replay::steps) == self.wanted(session).as_ref();
        !self.is_of(session)
            || !is_aimed
            || self.replay.as_ref().is_some_and(|replay| !replay.is_done())
    }

    fn maps(&self, session: &Session) -> Vec<MapView> {
        match self.wanted(session) {
            Some(_) => Vec::new(),
            None => TreeAreas::new(session).sheets(session).views(),
        }
    }
}

impl WholeTree {
    pub(crate) fn new(session: &Session) -> Self {
        Self {
            camera: Camera::default(),
            selected: None,
            top: None,
            replay: None,
            search: session.searches_opened,
        }
    }

    pub(crate) fn plot(&self, session: &Session) -> Option<Plot<'_>> {
        let (areas, now) = (TreeAreas::new(session), session.step());
        if self.camera.shows_nodes(now) {
            let replay = self.replay.as_ref().filter(|_| self.is_of(session))?;
            return Some(Plot::Diagram(Diagram::new(
                replay,
                areas.plot,
                now,
                self.camera.focus(now),
                self.top,
            )));
        }
        let painted = |&sheet: &Sheet| Some((sheet, session.maps.map(sheet.view, now)?));
        Some(Plot::Maps(areas.sheets(session).each().filter_map(painted).collect()))
    }

    fn follow(&mut self, now: u64) {
        self.camera.look_at(now, now);
        (self.selected, self.top) = (None, None);
    }

    fn pan(&mut self, levels: isize, columns: isize, session: &Session) {
        if let (true, Some(Plot::Diagram(diagram))) = (levels != 0, self.plot(session)) {
            self.top = Some(diagram.depths.start.saturating_add_signed(levels));
        }
        if columns != 0 {
            let width = TreeAreas::new(session).plot.width.max(1);
            (self.camera).pan(session.step(), columns as f64 / f64::from(width));
        }
    }

    /// The first arrow selects what is at the focus, and the next ones move on from there.
    fn select(&mut self, arrow: Arrow, session: &Session) {
        let (now, width) = (session.step(), TreeAreas::new(session).plot.width);
        let Some(plot) = self.plot(session) else {
            return;
        };
        let Some(from) = plot.nearest(self.selected.unwrap_or(self.camera.focus(now))) else {
            return;
        };
        let next = match self.selected {
            Some(_) => neighbour(&plot, from, arrow, now),
            None => Some(from.step),
        };
        let is_in_view = |step| {
            let target = plot.nearest(step).filter(|target| target.step == step);
            target.is_some_and(|target| (0..width.into()).contains(&target.column))
        };
        match next {
            Some(step) if is_in_view(step) => {}
            Some(step) => {
                self.camera.look_at(now, step);
                self.top = None;
            }
            None => self.pan(0, arrow.offset().1 * width as isize / 2, session),
        }
        self.selected = next.or(Some(from.step));
    }

    fn is_of(&self, session: &Session) -> bool {
        self.search == session.searches_opened
    }

    /// The steps to show as nodes, if they are few enough.
    fn wanted(&self, session: &Session) -> Option<RangeInclusive<u64>> {
        self.camera.shows_nodes(session.step()).then(|| self.camera.steps(session.step()))
    }
}

/// In a diagram, up and down lead to the parent and the first child, in view or not.
fn neighbour(plot: &Plot, from: Target, arrow: Arrow, now: u64) -> Option<u64> {
    if let (Plot::Diagram(Diagram { nodes, .. }), Arrow::Up | Arrow::Down) = (plot, arrow) {
        let index = nodes.iter().position(|node| node.step() == from.step)?;
        let relative = match arrow {
            Arrow::Up => nodes.get(nodes[index].parent?),
            _ => nodes.get(index + 1).filter(|next| next.parent == Some(index)),
        };
        return relative.map(|node| node.step()).filter(|&step| step <= now);
    }
    let lies_that_way = |target: &Target| match arrow {
        Arrow::Up => target.level < from.level,
        Arrow::Down => target.level > from.level,
        Arrow::Left => target.level == from.level && target.column < from.column,
        Arrow::Right => target.level == from.level && target.column > from.column,
    };
    let distance = |to: &Target| (to.level.abs_diff(from.level), to.column.abs_diff(from.column));
    let nearest = plot.targets().into_iter().filter(lies_that_way).min_by_key(distance);
    nearest.map(|target| target.step)
}
