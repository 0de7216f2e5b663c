//! Why not this square?

use super::Reply;
use crate::player::Move;
use crate::scene::Spot;
use crate::tui::action::Action;
use crate::tui::cursor;
use crate::tui::session::Session;

pub(crate) struct WhyNot {
    pub(crate) asked: Move,
}

impl WhyNot {
    pub(super) fn new(session: &Session, spot: Option<Spot>) -> Self {
        let spot = spot.unwrap_or_else(|| cursor::first_spot(&*session.player));
        Self { asked: Move { spot, option: 0 } }
    }

    pub(super) fn update(&mut self, action: Action, session: &Session) -> Reply {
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
        Reply::Stay
    }
}
