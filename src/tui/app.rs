//! The whole state of the screen, and how an action changes it.

use std::time::Instant;

use clap::ValueEnum;

use super::action::Action;
use super::jump::{Direction, Jump};
use super::keys::Context;
use super::modes::{Mode, Reply};
use super::session::Session;
use crate::search::{Counter, Event};
use crate::settings::{Look, Pane, Settings};
use crate::teaching::Race;

pub(crate) struct App {
    pub(super) session: Session,
    /// Those that are open. The last is on top.
    pub(super) modes: Vec<Mode>,
}

impl App {
    pub(crate) fn new(settings: Settings, look: Look) -> Self {
        Self {
            session: Session::new(settings, look),
            modes: Vec::new(),
        }
    }

    pub(crate) fn racing(race: Race) -> Self {
        let mut app = Self::new(race.settings.clone(), race.contest.look.clone());
        app.session.open_race(race);
        app
    }

    /// The command that resumes at the same place.
    pub(crate) fn command(&self) -> String {
        let own = self
            .modes
            .iter()
            .find_map(|mode| mode.command(&self.session));
        own.unwrap_or_else(|| self.session.command())
    }

    pub(super) fn contexts(&self) -> &'static [Context] {
        match (self.modes.last(), &self.session.race) {
            (Some(mode), _) => mode.contexts(),
            (None, Some(_)) => &[Context::Transport, Context::Race, Context::Always],
            (None, None) => &[
                Context::Transport,
                Context::Calls,
                Context::Watch,
                Context::Always,
            ],
        }
    }

    /// The open mode answers first. What it passes on means the same everywhere.
    pub(super) fn update(&mut self, action: Action) {
        self.session.notice = None;
        match self
            .modes
            .last_mut()
            .map_or(Reply::Pass, |mode| mode.update(action, &mut self.session))
        {
            Reply::Stay => {}
            Reply::Close => drop(self.modes.pop()),
            Reply::Pass => {
                self.open_or_close(action);
                self.change_view(action);
                self.move_on(action);
            }
        }
    }

    fn open_or_close(&mut self, action: Action) {
        let is_seeking = self.session.transport.long_move().is_some();
        let contexts = self.contexts();
        if action == Action::Cancel && (is_seeking || self.modes.pop().is_none()) {
            self.session.transport.stop();
        } else if let Some(mode) = Mode::opened_by(action, &mut self.session, contexts) {
            if mode.pauses() && !is_seeking {
                self.session.transport.stop();
            }
            self.modes.push(mode);
        }
    }

    fn change_view(&mut self, action: Action) {
        let Session {
            look,
            side,
            narration_shown,
            race_turned_over,
            ..
        } = &mut self.session;
        match action {
            Action::Faster => look.speed = look.speed.faster(),
            Action::Slower => look.speed = look.speed.slower(),
            Action::NextGrain => look.grain = next(look.grain),
            Action::NextLanguage => (look.language, *side) = (next(look.language), Pane::Code),
            Action::Toggle(pane) => look.panes = look.panes.toggled(pane),
            Action::ToggleNarration => *narration_shown ^= true,
            Action::TurnOver => *race_turned_over ^= true,
            Action::SwapSide => {
                *side = if *side == Pane::Tree {
                    Pane::Code
                } else {
                    Pane::Tree
                }
            }
            _ => {}
        }
    }

    fn move_on(&mut self, action: Action) {
        let session = &mut self.session;
        let at = session.position();
        let is_still = session.transport.next_work(&session.look).is_none();
        match action {
            Action::Jump(Jump::Next(counter, Direction::Back))
                if is_still
                    && at.totals.get(counter)
                        <= u64::from(at.last.is_some_and(|last| counter.counts(last))) =>
            {
                let event = if counter == Counter::Solutions {
                    Event::Solution
                } else {
                    Event::Backtrack(())
                };
                session.notice = Some(format!("There is no earlier {}.", event.name()));
            }
            Action::Jump(jump) => session.jump(jump),
            Action::Scrub(step) => session.jump(Jump::To(step)),
            Action::Play(direction) => session.transport.toggle_play(direction),
            Action::Resize(direction) => session.resize(direction),
            Action::FirstDifference => {
                match session.bug_lab.as_ref().map(|lab| lab.first_difference()) {
                    Some(Ok(step)) => session.jump(Jump::To(step)),
                    Some(Err(why_not)) => session.notice = Some(why_not.into()),
                    None => {
                        session.notice =
                            Some("This solver has no bug. The menu (m) has some.".into())
                    }
                }
            }
            _ => {}
        }
    }

    /// When [`App::work`] next has something to do. `None` means that only a key can change anything.
    pub(super) fn next_work(&self) -> Option<Instant> {
        if self.modes.iter().any(|mode| mode.is_busy(&self.session)) {
            Some(Instant::now())
        } else {
            self.session.next_work()
        }
    }

    pub(super) fn work(&mut self, now: Instant, deadline: Instant) {
        for mode in &mut self.modes {
            mode.work(&mut self.session, deadline);
        }
        self.session.work(now, deadline);
    }
}

fn next<T: ValueEnum + Copy + PartialEq>(value: T) -> T {
    let from_here = T::value_variants()
        .iter()
        .cycle()
        .skip_while(|&&other| other != value);
    from_here.copied().nth(1).unwrap_or(value)
}
