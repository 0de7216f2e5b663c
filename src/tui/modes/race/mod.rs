//! The race: a lane for each contestant and, at the end, the results.

mod draw;
mod grid;
mod lane;
mod results;
mod track;

use super::{Layer, Mode, Reply};
use crate::search::Budget;
use crate::settings::CommandLine;
use crate::teaching::Race;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::jump::Jump;
use crate::tui::keys::Context;
use crate::tui::session::Session;

pub(crate) struct RaceTrack {
    race: Race,
    /// A race that is over shows its results, and a duel its boards, unless it is turned over.
    is_turned_over: bool,
}

impl RaceTrack {
    /// The session's transport moves the race from now on, beginning with this jump.
    pub(crate) fn new(mut race: Race, opening: Jump, session: &mut Session) -> Self {
        session.narration_shown = race.is_duel();
        session.transport.jump(opening, &mut race, &session.view);
        Self { race, is_turned_over: false }
    }
}

impl Mode for RaceTrack {
    fn layer(&self) -> Layer {
        Layer::Base
    }

    fn keys(&self) -> &'static [Context] {
        &[Context::Transport, Context::Race, Context::Always]
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        if action == Action::TurnOver {
            self.is_turned_over ^= true;
            return Reply::Done;
        }
        let moved = session.transport.update(action, &mut self.race, &session.view);
        Reply::of_move(moved, &mut session.notice)
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        draw::draw(canvas, session, &self.race, self.is_turned_over);
    }

    fn work(&mut self, session: &mut Session, budget: Budget) {
        session.transport.work(&mut self.race, &session.view, session.now, budget);
        self.race.work(budget);
    }

    fn is_busy(&self, _: &Session) -> bool {
        self.race.is_busy()
    }

    fn command(&self, session: &Session) -> Option<CommandLine> {
        Some(self.race.command(&session.view))
    }
}
