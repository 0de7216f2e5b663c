//! The list of keys.

mod draw;

use super::{Layer, Mode, Reply};
use crate::tui::action::{Action, Arrow};
use crate::tui::canvas::Canvas;
use crate::tui::jump::Direction;
use crate::tui::keys::{Context, bindings};
use crate::tui::session::Session;

pub(super) struct Help {
    /// Those of the screen underneath.
    contexts: Vec<Context>,
    /// The row to keep in view, where not all fit.
    row: usize,
}

impl Mode for Help {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn keys(&self) -> &'static [Context] {
        &[Context::Help, Context::Always]
    }

    fn update(&mut self, action: Action, _: &mut Session) -> Reply {
        let rows = self.contexts.iter().flat_map(|&context| bindings(context)).count();
        match action {
            Action::Arrow(Arrow::Up | Arrow::Left) | Action::Page(Direction::Back) => {
                self.row = self.row.saturating_sub(4)
            }
            Action::Arrow(_) | Action::Page(_) => {
                self.row = (self.row + 4).min(rows.saturating_sub(1))
            }
            _ => return Reply::Close,
        }
        Reply::Done
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        draw::draw(canvas, session.bands(false).stage, self);
    }
}

impl Help {
    pub(super) fn new(contexts: Vec<Context>) -> Self {
        Self { contexts, row: 0 }
    }
}
