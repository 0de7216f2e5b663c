//! The class guesses what comes next.

use anyhow::{Context as _, Result};

use super::{Layer, Mode, Reply};
use crate::search::{Budget, Goal};
use crate::teaching::{Prediction, Response, Score};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::jump::{Direction, Jump};
use crate::tui::keys::Context;
use crate::tui::panes::{question, stage};
use crate::tui::session::Session;

/// Going back reaches this many questions.
const REMEMBERED: usize = 100;

pub(super) struct Predict {
    prediction: Prediction,
    response: Response,
    score: Score,
    /// The steps at which the latest questions were asked. The last is this one's.
    asked_at: Vec<u64>,
    /// The class has seen the search up to here, so earlier questions score nothing.
    seen: u64,
    /// The place in `asked_at` to which the search is on its way back, which can be a long move.
    returning_to: Option<usize>,
}

impl Mode for Predict {
    fn layer(&self) -> Layer {
        Layer::Activity
    }

    fn keys(&self) -> &'static [Context] {
        &[Context::Guess, Context::Predict, Context::Always]
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        let is_open = self.response == Response::Awaited;
        let question = &self.prediction.question;
        match action {
            Action::Cancel if self.returning_to.is_some() => return Reply::Pass,
            Action::Predict | Action::Cancel => return self.close(session),
            Action::Help => return Reply::Pass,
            _ if self.returning_to.is_some() => {}
            Action::Pick(guess) if is_open && guess < question.options.len() => {
                if session.step() >= self.seen {
                    self.score.count(guess == question.right);
                }
                self.reveal(Response::Guessed(guess), session);
            }
            Action::Page(Direction::Forward) if is_open => self.reveal(Response::Revealed, session),
            Action::Page(Direction::Forward) => {
                if self.asked_at.len() == REMEMBERED {
                    self.asked_at.remove(0);
                }
                self.asked_at.push(session.step());
                return self.pose(session);
            }
            Action::Page(Direction::Back) => {
                let place = (self.asked_at.len() - 1).saturating_sub(is_open.into());
                session.jump(Jump::To(self.asked_at[place]));
                self.returning_to = Some(place);
                self.pose_if_back(session);
            }
            _ => {}
        }
        Reply::Done
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        if self.returning_to.is_some() {
            return stage::draw_surroundings(canvas, session.bands(true), session);
        }
        question::draw(canvas, session, &self.prediction.question, self.response, self.score);
    }

    fn work(&mut self, session: &mut Session, _: Budget) {
        self.pose_if_back(session);
    }

    fn is_busy(&self, _: &Session) -> bool {
        self.returning_to.is_some()
    }
}

impl Predict {
    pub(super) fn new(session: &mut Session) -> Result<Self> {
        session.stop()?;
        Ok(Self {
            prediction: ask(session).context(
                "The search is over, so there is nothing to predict. Home goes to its start.",
            )?,
            response: Response::Awaited,
            score: Score::default(),
            asked_at: vec![session.step()],
            seen: session.step(),
            returning_to: None,
        })
    }

    /// A move that was called off ends where it began, and leaves the question as it was.
    fn pose_if_back(&mut self, session: &mut Session) {
        let ended = self.returning_to.take_if(|_| session.transport.long_move().is_none());
        if let Some(place) = ended.filter(|&place| self.asked_at[place] == session.step()) {
            self.asked_at.truncate(place + 1);
            // There was a question here before, so there is one now.
            self.pose(session);
        }
    }

    fn pose(&mut self, session: &mut Session) -> Reply {
        match ask(session) {
            Some(prediction) => (self.prediction, self.response) = (prediction, Response::Awaited),
            None => return self.close(session),
        }
        Reply::Done
    }

    fn reveal(&mut self, response: Response, session: &mut Session) {
        session.player.seek(Goal::step(self.prediction.answered_at), Budget::unlimited());
        self.seen = self.seen.max(session.step());
        self.response = response;
    }

    fn close(&self, session: &mut Session) -> Reply {
        let Score { right, answered } = self.score;
        session.notice = (answered > 0).then(|| format!("Final score: {right} of {answered}."));
        Reply::Close
    }
}

fn ask(session: &Session) -> Option<Prediction> {
    Prediction::new(&*session.player, session.settings.method())
}
