//! The whole state of the screen, and how an action changes it.

use std::time::Instant;

use clap::ValueEnum;

use super::action::Action;
use super::jump::{Direction, Jump, stride};
use super::keys::Context;
use super::modes::{Mode, Reply};
use super::presenter::Presenter;
use super::session::Session;
use crate::search::{Budget, Counter, Event, Goal};
use crate::settings::{CommandLine, Pane, Settings, ViewOptions, problems_that};
use crate::teaching::{Lesson, Race};

pub(crate) struct App {
    pub(super) session: Session,
    /// Those that are open. The last is on top.
    pub(super) modes: Vec<Mode>,
    pub(super) presenter: Option<Presenter>,
}

impl App {
    pub(crate) fn new(settings: Settings, view: ViewOptions) -> Self {
        Self { session: Session::new(settings, view), modes: Vec::new(), presenter: None }
    }

    pub(crate) fn racing(race: Race) -> Self {
        let mut app = Self::new(race.settings.clone(), race.options.view.clone());
        app.session.open_race(race);
        app
    }

    /// A lesson, at the slide with this index. `--step` and `--play` go off its script.
    pub(crate) fn teaching(lesson: Lesson, index: usize, view: ViewOptions) -> Self {
        let ViewOptions { step, play, .. } = view;
        let mut app = Self::new(lesson.slides[index].settings.clone(), ViewOptions::default());
        app.present(Presenter::new(lesson, index, view));
        if let Some(step) = step {
            app.update(Action::Jump(Jump::To(step)));
        }
        if let (true, Some(presenter)) = (play, &mut app.presenter) {
            presenter.explore(&mut app.session);
            app.session.transport.play(Direction::Forward);
        }
        app
    }

    fn present(&mut self, mut presenter: Presenter) {
        presenter.turn_to(presenter.index, &mut self.session, &mut self.modes);
        self.presenter = Some(presenter);
    }

    /// The lesson, while its slide is what the screen shows.
    pub(super) fn on_script(&self) -> Option<&Presenter> {
        self.presenter.as_ref().filter(|presenter| !presenter.is_exploring)
    }

    /// Whether the keys go to a mode alone, and not to the search and the lesson behind it.
    fn is_modal(&self) -> bool {
        self.modes.last().is_some_and(Mode::pauses)
    }

    /// The command that resumes at the same place.
    pub(crate) fn command(&self) -> CommandLine {
        let own = self.modes.iter().find_map(|mode| mode.command(&self.session));
        own.or(self.on_script().map(Presenter::command)).unwrap_or_else(|| self.session.command())
    }

    pub(super) fn contexts(&self) -> Vec<Context> {
        let presenter = self.presenter.as_ref().filter(|_| !self.is_modal());
        [presenter.map_or(&[][..], Presenter::contexts), self.screen_contexts()].concat()
    }

    fn screen_contexts(&self) -> &'static [Context] {
        match (self.modes.last(), &self.session.race) {
            (Some(mode), _) => mode.contexts(),
            (None, Some(_)) => &[Context::Transport, Context::Race, Context::Always],
            (None, None) => &[Context::Transport, Context::Calls, Context::Watch, Context::Always],
        }
    }

    /// The open mode answers first. What it passes on means the same everywhere.
    pub(super) fn update(&mut self, action: Action) {
        self.session.notice = None;
        if !self.is_modal()
            && let Some(presenter) = &mut self.presenter
            && presenter.update(action, &mut self.session, &mut self.modes)
        {
            return;
        }
        match self
            .modes
            .last_mut()
            .map_or(Reply::Pass, |mode| mode.update(action, &mut self.session))
        {
            Reply::Stay => {}
            Reply::Close => drop(self.modes.pop()),
            Reply::Become(action) => {
                self.modes.pop();
                self.open_or_close(action);
            }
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
        } else if let Action::Lesson(index) = action {
            let ViewOptions { theme, language, ascii, no_mouse, .. } = self.session.view;
            let view = ViewOptions { theme, language, ascii, no_mouse, ..ViewOptions::default() };
            match Lesson::open(Lesson::catalogue()[index].0) {
                Ok(lesson) => self.present(Presenter::new(lesson, 0, view)),
                Err(error) => self.session.notice = Some(format!("{error:#}")),
            }
        } else if let Some(mode) = Mode::opened_by(action, &mut self.session, contexts) {
            if mode.pauses() && !is_seeking {
                self.session.transport.stop();
            }
            self.modes.push(mode);
        }
    }

    fn change_view(&mut self, action: Action) {
        let Session { view, side, narration_shown, race_turned_over, .. } = &mut self.session;
        match action {
            Action::Faster => view.speed = Some(view.speed().faster()),
            Action::Slower => view.speed = Some(view.speed().slower()),
            Action::NextGrain => view.grain = Some(next(view.grain())),
            Action::NextLanguage => {
                (view.language, *side) = (Some(next(view.code_style().language)), Pane::Code)
            }
            Action::Toggle(pane) => view.panes = Some(view.panes().toggled(pane)),
            Action::ToggleNarration => *narration_shown ^= true,
            Action::TurnOver => *race_turned_over ^= true,
            Action::SwapSide => *side = if *side == Pane::Tree { Pane::Code } else { Pane::Tree },
            _ => {}
        }
    }

    fn move_on(&mut self, action: Action) {
        let session = &mut self.session;
        let at = session.position();
        let is_still = session.transport.next_work(&session.view).is_none();
        let none_earlier =
            |counter| stride(at, counter, Direction::Back, 1) == Goal::Reach(counter, 0);
        match action {
            Action::NextLanguage
                if session.player.code(session.view.code_style()).language
                    != session.view.code_style().language =>
            {
                session.view.language = None;
                session.notice = Some(format!(
                    "This solver is in pseudocode only. Plain {} has more.",
                    problems_that(|facts| facts.has_languages)
                ));
            }
            Action::Jump(Jump::Next(counter, Direction::Back))
                if is_still && none_earlier(counter) =>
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

    pub(super) fn work(&mut self, now: Instant, budget: Budget) {
        for mode in &mut self.modes {
            mode.work(&mut self.session, budget);
        }
        self.session.work(now, budget);
        if let Some(presenter) = &self.presenter {
            presenter.work(&mut self.session);
        }
    }
}

fn next<T: ValueEnum + Copy + PartialEq>(value: T) -> T {
    let from_here = T::value_variants().iter().cycle().skip_while(|&&other| other != value);
    from_here.copied().nth(1).unwrap_or(value)
}
