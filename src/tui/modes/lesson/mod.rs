//! Running a lesson: it sets the screen up for each slide, and keeps the place while the lecturer explores.

mod draw;
mod slides;

use super::{Layer, Mode, Reply};
use crate::problems::Form;
use crate::settings::{CommandLine, NOTATION, ViewOptions};
use crate::teaching::{Lesson, Question, Response, Score, Slide};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::jump::{Direction, Jump};
use crate::tui::keys::Context;
use crate::tui::session::Session;

pub(crate) struct Presenter {
    lesson: Lesson,
    index: usize,
    response: Response,
    score: Score,
    /// The screen has left the slide.
    is_exploring: bool,
    /// The lecturer's own view options, which apply where a slide has none.
    view: ViewOptions,
    /// For each slide, whether the class has seen its answer.
    revealed: Vec<bool>,
}

impl Presenter {
    /// All the modes of a lesson that opens at the slide with this index.
    pub(crate) fn start(
        lesson: Lesson,
        index: usize,
        view: ViewOptions,
        session: &mut Session,
    ) -> Vec<Box<dyn Mode>> {
        let mut presenter = Self {
            revealed: vec![false; lesson.slides.len()],
            response: Response::Awaited,
            score: Score::default(),
            is_exploring: false,
            view: view.paused_at(0, true),
            lesson,
            index,
        };
        let mut modes = presenter.turn_to(index, session);
        modes.push(Box::new(presenter));
        modes
    }

    fn slide(&self) -> &Slide {
        &self.lesson.slides[self.index]
    }

    fn open_question(&self) -> Option<&Question> {
        self.slide().question.as_ref().filter(|_| self.response == Response::Awaited)
    }

    fn farewell(&self) -> String {
        let score = match self.score {
            Score { answered: 0, .. } => String::new(),
            Score { right, answered } => format!(" Score: {right} of {answered}."),
        };
        format!("That was the last slide.{score} The menu (m) has more lessons.")
    }
}

impl Mode for Presenter {
    fn layer(&self) -> Layer {
        Layer::Guide
    }

    fn keys(&self) -> &'static [Context] {
        match (self.is_exploring, self.open_question()) {
            (true, _) => &[Context::Exploring],
            (false, Some(_)) => &[Context::Guess, Context::Lesson],
            (false, None) => &[Context::Lesson],
        }
    }

    /// Most actions that are not its own are a step away from the script.
    fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        let is_moving = session.transport.next_work(&session.view).is_some();
        let (question, until) = (self.open_question(), self.slide().until);
        let is_played_out = session.transport.step >= until;
        match action {
            Action::BackToSlide => return Reply::Show(self.come_back(session)),
            _ if self.is_exploring => return Reply::Pass,

            Action::Pick(guess)
                if question.is_some_and(|question| guess < question.options.len()) =>
            {
                self.reveal(Response::Guessed(guess), session)
            }
            Action::Page(Direction::Forward) if question.is_some() => {
                self.reveal(Response::Revealed, session)
            }
            Action::Page(Direction::Forward) if is_moving && !is_played_out => {
                return Reply::Instead(Action::Jump(Jump::To(until)));
            }
            Action::Page(Direction::Forward) if self.index + 1 == self.lesson.slides.len() => {
                session.notice = Some(self.farewell())
            }
            Action::Page(Direction::Forward) => {
                return Reply::Show(self.turn_to(self.index + 1, session));
            }
            Action::Page(Direction::Back) => {
                return Reply::Show(self.turn_to(self.index.saturating_sub(1), session));
            }

            // A clicker sends F5 and Esc in turn, and neither may lose the place.
            Action::Play(Direction::Forward) if question.is_some() => {}
            Action::Play(Direction::Forward) if !is_moving && is_played_out => {
                return Reply::Show(self.show(session));
            }
            Action::Cancel | Action::Pick(_) => {}

            Action::Play(Direction::Forward)
            | Action::Faster
            | Action::Slower
            | Action::Help
            | Action::SwapSide
            | Action::Toggle(_)
            | Action::NextLanguage => {
                return Reply::Pass;
            }
            _ => {
                self.is_exploring = true;
                (session.view.nonstop, session.transport.range_end) = (self.view.nonstop, None);
                return Reply::Pass;
            }
        }
        Reply::Done
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        if !self.is_exploring {
            draw::draw(canvas, self, session);
        }
    }

    fn command(&self, _: &Session) -> Option<CommandLine> {
        let fields = Form::read(|form| {
            form.file("lesson", &mut Some(self.lesson.name.clone()), "");
            form.value(
                "--slide",
                &mut Some(self.index + 1).filter(|&number| number > 1),
                "",
                str::parse,
            );
            form.choice(NOTATION, &mut self.lesson.notation.clone(), None, |_| true);
        });
        (!self.is_exploring)
            .then(|| CommandLine::new(["lesson"]).with(fields).seen_with(&self.view))
    }
}
