//! The whole state of the screen, and which mode hears an action.

use std::time::Instant;

use anyhow::Result;

use super::action::Action;
use super::jump::{Direction, Jump};
use super::keys::Context;
use super::modes;
use super::modes::{Layer, Mode, Presenter, RaceTrack, Reply, Watch};
use super::session::Session;
use super::transport::AT_ONCE;
use crate::search::Budget;
use crate::settings::{CommandLine, Settings, ViewOptions};
use crate::teaching::{Lesson, Race};
use crate::tree::MapView;

pub(crate) struct App {
    pub(super) session: Session,
    /// Those that are open, in the order of their layers.
    pub(super) modes: Vec<Box<dyn Mode>>,
}

impl App {
    pub(crate) fn new(settings: Settings, view: ViewOptions) -> Self {
        Self { session: Session::new(settings, view), modes: vec![Box::new(Watch)] }
    }

    /// A race, as its own `--step` and `--play` say. A duel opens where the two first differ.
    pub(crate) fn racing(race: Race) -> Self {
        let ViewOptions { step, play, .. } = race.options.view;
        let mut session =
            Session::new(race.settings.clone(), race.options.view.paused_at(0, false));
        let opening = if race.is_duel() && !play { Jump::ToSolution(1) } else { Jump::To(0) };
        let track = RaceTrack::new(race, step.map_or(opening, Jump::To), &mut session);
        if play {
            session.transport.play(Direction::Forward);
        }
        Self { session, modes: vec![Box::new(track)] }
    }

    /// A lesson, at the slide with this index. `--step` and `--play` go off its script.
    pub(crate) fn teaching(lesson: Lesson, index: usize, view: ViewOptions) -> Self {
        let ViewOptions { step, play, .. } = view;
        let mut session =
            Session::new(lesson.slides[index].settings.clone(), ViewOptions::default());
        let mut app = Self { modes: Presenter::start(lesson, index, view, &mut session), session };
        if let Some(step) = step {
            app.update(Action::Jump(Jump::To(step)));
        }
        if play {
            app.update(Action::LeaveSlide);
            app.session.transport.play(Direction::Forward);
        }
        app
    }

    /// The command that resumes at the same place.
    pub(crate) fn command(&self) -> CommandLine {
        let own = self.modes.iter().rev().find_map(|mode| mode.command(&self.session));
        own.unwrap_or_else(|| self.session.command())
    }

    /// The positions of the modes whose keys apply, from the top down.
    fn on_top(&self) -> impl Iterator<Item = usize> + use<> {
        let lowest = self.modes.iter().rposition(|mode| mode.layer() != Layer::Guide);
        (lowest.unwrap_or(0)..self.modes.len()).rev()
    }

    /// From the bottom up.
    pub(super) fn modes_in_sight(&self) -> &[Box<dyn Mode>] {
        let lowest = self.modes.iter().rposition(|mode| mode.layer().hides_what_is_below());
        &self.modes[lowest.unwrap_or(0)..]
    }

    fn maps_in_sight(&self) -> Vec<MapView> {
        self.modes_in_sight().iter().flat_map(|mode| mode.maps(&self.session)).collect()
    }

    pub(super) fn keys(&self) -> Vec<Context> {
        self.on_top().flat_map(|position| self.modes[position].keys()).copied().collect()
    }

    /// The modes on top answer first, then the base. What all pass on means the same everywhere.
    pub(super) fn update(&mut self, mut action: Action) {
        self.session.notice = None;
        for position in self.on_top().filter(|&position| position > 0).chain([0]) {
            match self.modes[position].update(action, &mut self.session) {
                Reply::Pass => continue,
                Reply::Instead(other) => {
                    action = other;
                    continue;
                }
                Reply::Done => {}
                Reply::Close => drop(self.modes.remove(position)),
                Reply::Become(other) => {
                    self.modes.remove(position);
                    self.update(other);
                }
                Reply::Show(others) => {
                    self.modes = vec![self.modes.remove(position)];
                    others.into_iter().for_each(|mode| self.open(mode));
                }
            }
            return;
        }
        if let Err(why_not) = self.obey(action) {
            self.session.notice = Some(format!("{why_not:#}"));
        }
    }

    fn obey(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Cancel => self.escape(),
            Action::Lesson(index) => {
                let ViewOptions { theme, language, ascii, no_mouse, .. } = self.session.view;
                let view =
                    ViewOptions { theme, language, ascii, no_mouse, ..ViewOptions::default() };
                let lesson = Lesson::open(
                    Lesson::catalogue()[index].0,
                    self.session.settings.request().notation,
                )?;
                self.modes = Presenter::start(lesson, 0, view, &mut self.session);
            }
            _ => {
                let keys = self.keys();
                match modes::opened_by(action, &mut self.session, keys)? {
                    Some(mode) => self.open(mode),
                    None => self.session.change_view(action),
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, mode: Box<dyn Mode>) {
        if mode.layer() >= Layer::Activity && self.session.transport.long_move().is_none() {
            self.session.transport.stop();
        }
        let position = self.modes.partition_point(|other| other.layer() <= mode.layer());
        self.modes.insert(position, mode);
    }

    /// Ends one thing: a long move, or else the top mode, or else play and any digression.
    fn escape(&mut self) {
        match self.modes.iter().rposition(|mode| mode.layer().closes_on_escape()) {
            _ if self.session.transport.long_move().is_some() => self.session.transport.cancel(),
            Some(position) => drop(self.modes.remove(position)),
            None => {
                self.session.transport.stop();
                self.update(Action::BackToSlide);
            }
        }
    }

    /// When [`App::work`] next has something to do. `None` means that only a key can change anything.
    pub(super) fn next_work(&self) -> Option<Instant> {
        let is_painted = || self.session.maps.is_ready(&self.maps_in_sight(), self.session.step());
        if self.modes.iter().any(|mode| mode.is_busy(&self.session)) || !is_painted() {
            Some(Instant::now())
        } else {
            self.session.transport.next_work(&self.session.view)
        }
    }

    pub(super) fn work(&mut self, now: Instant, budget: Budget) {
        self.session.now = now;
        for mode in self.modes.iter_mut().rev() {
            mode.work(&mut self.session, budget);
        }
        // The maps get a slice of their own, as fast play leaves none over.
        let (views, Session { maps, player, transport, .. }) =
            (self.maps_in_sight(), &mut self.session);
        if transport.long_move().is_none() {
            maps.work(&**player, &views, Budget::of(AT_ONCE));
        }
    }
}
