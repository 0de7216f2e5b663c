//! What a click means: each frame leaves a list of the places that can be clicked.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::tui::action::{Action, Arrow};
use crate::tui::jump::{Direction, Jump};

/// Later ones lie on top.
pub(crate) type Targets = Vec<(Rect, Action)>;

#[derive(Default)]
pub(crate) struct Mouse {
    pub(crate) targets: Targets,
    /// The button went down on the timeline, and is still down.
    scrubbing: bool,
    /// The button went down on something that can be dragged: where the pointer was last, and
    /// what letting go does if it has not moved.
    grip: Option<(Position, Option<Action>)>,
}

impl Mouse {
    pub(crate) fn action_for(&mut self, event: MouseEvent) -> Option<Action> {
        let at = Position::new(event.column, event.row);
        let can_grab = (self.targets.iter())
            .any(|&(area, action)| action == Action::Grab && area.contains(at));
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                let action = self
                    .targets
                    .iter()
                    .rev()
                    .find(|(area, _)| area.contains(at))
                    .map(|target| target.1);
                self.scrubbing = matches!(action, Some(Action::Scrub(_)));
                self.grip = can_grab.then_some((at, action));
                action.filter(|_| !can_grab)
            }
            MouseEventKind::Up(MouseButton::Left) => self.grip.take()?.1,
            MouseEventKind::Drag(MouseButton::Left) if self.grip.is_some() => {
                let (from, _) = self.grip.replace((at, None))?;
                let against = |from: u16, to: u16| from as isize - to as isize;
                Some(Action::Pan(against(from.y, at.y), against(from.x, at.x)))
            }
            MouseEventKind::ScrollUp if can_grab => {
                Some(Action::Zoom(Direction::Forward, self.step_near(at)))
            }
            MouseEventKind::ScrollDown if can_grab => Some(Action::Zoom(Direction::Back, None)),
            // A drag may wander off the line, or past its ends.
            MouseEventKind::Drag(MouseButton::Left) if self.scrubbing => {
                let timeline =
                    self.targets.iter().filter(|(_, action)| matches!(action, Action::Scrub(_)));
                timeline.min_by_key(|(area, _)| area.x.abs_diff(at.x)).map(|target| target.1)
            }
            MouseEventKind::ScrollUp => Some(Action::Arrow(Arrow::Up)),
            MouseEventKind::ScrollDown => Some(Action::Arrow(Arrow::Down)),
            _ => None,
        }
    }

    /// Where a click on the nearest node would go.
    fn step_near(&self, at: Position) -> Option<u64> {
        let jumps = self.targets.iter().filter_map(|&(area, action)| match action {
            Action::Jump(Jump::To(step)) if !area.is_empty() => Some((area, step)),
            _ => None,
        });
        let distance = |(area, _): &(Rect, u64)| area.x.abs_diff(at.x) + area.y.abs_diff(at.y);
        jumps.min_by_key(distance).map(|(_, step)| step)
    }
}
