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
use crate::tree::{MapCache, MapView};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::jump::Jump;
use crate::tui::keys::Context;
use crate::tui::panes::map::Sheets;
use crate::tui::session::Session;
use crate::tui::transport::AT_ONCE;

pub(crate) struct RaceTrack {
    race: Race,
    /// A race that is over shows its results, unless it is turned over. With a bug or maps, it is the lanes
    /// that matter most.
    is_turned_over: bool,
    /// For each contestant.
    maps: Vec<MapCache>,
}

impl RaceTrack {
    /// The session's transport moves the race from now on, beginning with this jump.
    pub(crate) fn new(mut race: Race, opening: Jump, session: &mut Session) -> Self {
        session.narration_shown = race.is_duel();
        session.transport.jump(opening, &mut race, &session.view);
        let maps = race.contestants.iter().map(|_| MapCache::default()).collect();
        Self { race, is_turned_over: false, maps }
    }

    /// For each contestant, the map that its lane shows, if any.
    fn views(&self, session: &Session) -> Vec<Vec<MapView>> {
        let lanes = grid::lanes(session, &self.race).into_iter().zip(&self.race.contestants);
        lanes
            .map(|(lane, contestant)| Sheets::whole(lane.map, &*contestant.player).views())
            .collect()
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
        draw::draw(canvas, session, self);
    }

    fn work(&mut self, session: &mut Session, budget: Budget) {
        session.transport.work(&mut self.race, &session.view, session.now, budget);
        self.race.work(budget);
        let (views, share) = (self.views(session), AT_ONCE / self.maps.len().max(1) as u32);
        for ((maps, contestant), views) in
            self.maps.iter_mut().zip(&self.race.contestants).zip(views)
        {
            maps.work(&*contestant.player, &views, Budget::of(share));
        }
    }

    fn is_busy(&self, session: &Session) -> bool {
        let steps = self.race.contestants.iter().map(|one| one.player.position().totals.steps);
        let mut lanes = self.maps.iter().zip(self.views(session)).zip(steps);
        self.race.is_busy() || lanes.any(|((maps, views), now)| !maps.is_ready(&views, now))
    }

    fn command(&self, session: &Session) -> Option<CommandLine> {
        Some(self.race.command(&session.view))
    }
}
