//! Running a lesson: it sets the screen up for each slide, and keeps the place while the lecturer explores.

use super::action::Action;
use super::jump::{Direction, Jump};
use super::keys::Context;
use super::modes::{Mode, WholeTree};
use super::session::Session;
use crate::problems::Form;
use crate::settings::{CommandLine, ViewOptions};
use crate::teaching::{Lesson, Question, Race, Response, Score, Slide, Subject};

pub(crate) struct Presenter {
    pub(crate) lesson: Lesson,
    pub(crate) index: usize,
    pub(crate) response: Response,
    pub(crate) score: Score,
    /// The screen has left the slide.
    pub(crate) is_exploring: bool,
    /// The lecturer's own view options, which apply where a slide has none.
    view: ViewOptions,
    /// For each slide, whether the class has seen its answer.
    revealed: Vec<bool>,
}

impl Presenter {
    pub(super) fn new(lesson: Lesson, index: usize, view: ViewOptions) -> Self {
        Self {
            revealed: vec![false; lesson.slides.len()],
            response: Response::Awaited,
            score: Score::default(),
            is_exploring: false,
            view: view.paused_at(0, true),
            lesson,
            index,
        }
    }

    pub(crate) fn slide(&self) -> &Slide {
        &self.lesson.slides[self.index]
    }

    fn open_question(&self) -> Option<&Question> {
        self.slide().question.as_ref().filter(|_| self.response == Response::Awaited)
    }

    /// The lesson's keys, which come before all others.
    pub(super) fn contexts(&self) -> &'static [Context] {
        match (self.is_exploring, self.open_question()) {
            (true, _) => &[Context::Exploring],
            (false, Some(_)) => &[Context::Guess, Context::Lesson],
            (false, None) => &[Context::Lesson],
        }
    }

    pub(super) fn command(&self) -> CommandLine {
        let fields = Form::read(|form| {
            form.file("lesson", &mut Some(self.lesson.name.clone()), "");
            form.value(
                "--slide",
                &mut Some(self.index + 1).filter(|&number| number > 1),
                "",
                str::parse,
            );
        });
        CommandLine::new(["lesson"]).with(fields).seen_with(&self.view)
    }

    /// Whether it has dealt with the action. Most others are a step away from the script.
    pub(super) fn update(
        &mut self,
        action: Action,
        session: &mut Session,
        modes: &mut Vec<Mode>,
    ) -> bool {
        let is_moving = session.transport.next_work(&session.view).is_some();
        let question = self.open_question();
        match action {
            Action::BackToSlide => self.come_back(session, modes),
            Action::Cancel
                if self.is_exploring
                    && modes.is_empty()
                    && session.transport.long_move().is_none() =>
            {
                self.come_back(session, modes)
            }
            _ if self.is_exploring => return false,

            Action::Pick(guess)
                if question.is_some_and(|question| guess < question.options.len()) =>
            {
                self.reveal(Response::Guessed(guess), session)
            }
            Action::Page(Direction::Forward) if question.is_some() => {
                self.reveal(Response::Revealed, session)
            }
            Action::Page(Direction::Forward)
                if is_moving && session.step() < self.slide().until =>
            {
                session.jump(Jump::To(self.slide().until))
            }
            Action::Page(Direction::Forward) if self.index + 1 == self.lesson.slides.len() => {
                session.notice = Some(self.farewell())
            }
            Action::Page(Direction::Forward) => self.turn_to(self.index + 1, session, modes),
            Action::Page(Direction::Back) => {
                self.turn_to(self.index.saturating_sub(1), session, modes)
            }
            // A clicker sends F5 and Esc in turn, and neither may lose the place.
            Action::Play(Direction::Forward) if question.is_some() => {}
            Action::Play(Direction::Forward)
                if !is_moving && session.step() >= self.slide().until =>
            {
                self.set_up(session, modes);
                self.play(session);
            }
            Action::Cancel | Action::Pick(_) => {}
            Action::Play(Direction::Forward) | Action::Faster | Action::Slower | Action::Help => {
                return false;
            }
            Action::SwapSide | Action::Toggle(_) | Action::NextLanguage => return false,
            _ => {
                self.explore(session);
                return false;
            }
        }
        true
    }

    /// Ends play where the slide's range does.
    pub(super) fn work(&self, session: &mut Session) {
        if !self.is_exploring
            && session.transport.playing().is_some()
            && session.step() >= self.slide().until
        {
            session.jump(Jump::To(self.slide().until));
        }
    }

    pub(super) fn turn_to(&mut self, index: usize, session: &mut Session, modes: &mut Vec<Mode>) {
        (self.index, self.response) = (index, Response::Awaited);
        self.set_up(session, modes);
        if self.open_question().is_none() {
            self.play(session);
        }
    }

    pub(super) fn explore(&mut self, session: &mut Session) {
        self.is_exploring = true;
        session.view.nonstop = self.view.nonstop;
    }

    /// To the slide as it ends, or to its question if that is still open.
    fn come_back(&mut self, session: &mut Session, modes: &mut Vec<Mode>) {
        // A theme chosen in the menu is a choice for the room, and not for one slide.
        if session.view.theme() != self.slide().view.over(&self.view).theme() {
            self.view.theme = session.view.theme;
        }
        self.set_up(session, modes);
        if self.open_question().is_none() {
            session.jump(Jump::To(self.slide().until));
        }
    }

    fn set_up(&mut self, session: &mut Session, modes: &mut Vec<Mode>) {
        self.is_exploring = false;
        let slide = self.slide();
        session.view = ViewOptions { nonstop: true, ..slide.view.over(&self.view) };
        session.narration_shown = true;
        session.open(slide.settings.clone(), slide.from);
        modes.clear();
        match &slide.subject {
            Subject::Search => {}
            Subject::WholeTree => modes.push(Mode::WholeTree(WholeTree::new(session).into())),
            Subject::Race(options) => match Race::new(slide.settings.clone(), options.clone()) {
                Ok(race) => {
                    session.open_race(race);
                    session.jump(Jump::To(slide.from));
                }
                Err(error) => session.notice = Some(format!("{error:#}")),
            },
        }
    }

    fn play(&self, session: &mut Session) {
        if self.slide().until > self.slide().from {
            session.transport.play(Direction::Forward);
        }
    }

    fn reveal(&mut self, response: Response, session: &mut Session) {
        if let (Response::Guessed(guess), Some(question), false) =
            (response, self.open_question(), self.revealed[self.index])
        {
            self.score.count(guess == question.right);
        }
        (self.response, self.revealed[self.index]) = (response, true);
        self.play(session);
    }

    fn farewell(&self) -> String {
        let score = match self.score {
            Score { answered: 0, .. } => String::new(),
            Score { right, answered } => format!(" Score: {right} of {answered}."),
        };
        format!("That was the last slide.{score} The menu (m) has more lessons.")
    }
}
