//! The list of keys.

use super::Reply;
use crate::tui::action::{Action, Arrow};
use crate::tui::jump::Direction;
use crate::tui::keys::{Context, bindings};

pub(crate) struct Help {
    /// Those of the screen underneath.
    pub(crate) contexts: Vec<Context>,
    /// The row to keep in view, where not all fit.
    pub(crate) row: usize,
}

impl Help {
    pub(super) fn new(contexts: Vec<Context>) -> Self {
        Self { contexts, row: 0 }
    }

    pub(super) fn update(&mut self, action: Action) -> Reply {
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
        Reply::Stay
    }
}
