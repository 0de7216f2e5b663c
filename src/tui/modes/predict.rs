//! The class guesses what comes next.

use super::Reply;
use crate::search::{Budget, Goal};
use crate::teaching::{Prediction, Response, Score};
use crate::tui::action::Action;
use crate::tui::jump::Direction;
use crate::tui::session::Session;

/// Going back reaches this many questions.
const REMEMBERED: usize = 100;

pub(crate) struct Predict {
    pub(crate) prediction: Prediction,
    pub(crate) response: Response,
    pub(crate) score: Score,
    /// The steps at which the latest questions were asked. The last is this one's.
    asked_at: Vec<u64>,
    /// The class has seen the search up to here, so earlier questions score nothing.
    seen: u64,
}

impl Predict {
    pub(super) fn new(session: &mut Session) -> Result<Self, String> {
        session.transport.stop();
        Ok(Self {
            prediction: ask(session).ok_or(
                "The search is over, so there is nothing to predict. Home goes to its start.",
            )?,
            response: Response::Awaited,
            score: Score::default(),
            asked_at: vec![session.step()],
            seen: session.step(),
        })
    }

    pub(super) fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        let is_open = self.response == Response::Awaited;
        let question = &self.prediction.question;
        match action {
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
                if is_open && self.asked_at.len() > 1 {
                    self.asked_at.pop();
                }
                return self.pose(session);
            }
            Action::Predict | Action::Cancel => return self.close(session),
            Action::Help => return Reply::Pass,
            _ => {}
        }
        Reply::Stay
    }

    fn pose(&mut self, session: &mut Session) -> Reply {
        if let Some(&step) = self.asked_at.last() {
            session.player.seek(Goal::step(step), Budget::unlimited());
        }
        match ask(session) {
            Some(prediction) => (self.prediction, self.response) = (prediction, Response::Awaited),
            None => return self.close(session),
        }
        Reply::Stay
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
