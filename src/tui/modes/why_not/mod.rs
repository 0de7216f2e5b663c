//! Why not this square?

mod draw;

use super::{Layer, Mode, Reply};
use crate::player::Move;
use crate::scene::Spot;
use crate::tree::MapView;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::cursor;
use crate::tui::keys::Context;
use crate::tui::panes::stage;
use crate::tui::session::Session;

pub(super) struct WhyNot {
    asked: Move,
}

impl Mode for WhyNot {
    fn layer(&self) -> Layer {
        Layer::Activity
    }

    fn keys(&self) -> &'static [Context] {
        &[Context::WhyNot, Context::Transport, Context::Calls, Context::Always]
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        let Move { spot, option } = self.asked;
        let options = session.player.probe(spot).len().max(1);
        self.asked = match action {
            Action::Arrow(arrow) => {
                Move { spot: cursor::moved(&*session.player, spot, arrow), option }
            }
            Action::Point(other) if other != spot => Move { spot: other, option },
            Action::Point(_) | Action::Confirm => Move { spot, option: (option + 1) % options },
            Action::WhyNot => return Reply::Close,
            _ => return Reply::Pass,
        };
        if self.asked.option >= session.player.probe(self.asked.spot).len() {
            self.asked.option = 0;
        }
        Reply::Done
    }

    fn maps(&self, session: &Session) -> Vec<MapView> {
        stage::map_views(session.bands(true), session)
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let (bands, asked) = (session.bands(true), self.asked);
        stage::draw(canvas, bands, session, Some(asked.spot), |window| {
            session.player.probe_scene(asked, window)
        });
        draw::draw(
            canvas,
            bands.narration,
            &session.player.probe(asked.spot),
            asked.option,
            session.settings.coordinates(),
        );
        stage::draw_surroundings(canvas, bands, session);
    }
}

impl WhyNot {
    pub(super) fn new(session: &Session, spot: Option<Spot>) -> Self {
        let spot = spot.unwrap_or_else(|| cursor::first_spot(&*session.player));
        Self { asked: Move { spot, option: 0 } }
    }
}
