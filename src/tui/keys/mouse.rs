//! What a click means: each frame leaves a list of the places that can be clicked.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::tui::action::{Action, Arrow};

/// Later ones lie on top.
pub(crate) type Targets = Vec<(Rect, Action)>;

#[derive(Default)]
pub(crate) struct Mouse {
    pub(crate) targets: Targets,
    /// The button went down on the timeline, and is still down.
    scrubbing: bool,
}

impl Mouse {
    pub(crate) fn action_for(&mut self, event: MouseEvent) -> Option<Action> {
        let at = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                let action = self
                    .targets
                    .iter()
                    .rev()
                    .find(|(area, _)| area.contains(at))
                    .map(|target| target.1);
                self.scrubbing = matches!(action, Some(Action::Scrub(_)));
                action
            }
            // A drag may wander off the line, or past its ends.
            MouseEventKind::Drag(MouseButton::Left) if self.scrubbing => {
                let timeline = self
                    .targets
                    .iter()
                    .filter(|(_, action)| matches!(action, Action::Scrub(_)));
                timeline
                    .min_by_key(|(area, _)| area.x.abs_diff(at.x))
                    .map(|target| target.1)
            }
            MouseEventKind::ScrollUp => Some(Action::Arrow(Arrow::Up)),
            MouseEventKind::ScrollDown => Some(Action::Arrow(Arrow::Down)),
            _ => None,
        }
    }
}
