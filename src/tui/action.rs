//! Everything that a key or a click can ask for.

use tui_input::InputRequest;

use super::jump::{Direction, Jump};
use crate::scene::Spot;
use crate::settings::Pane;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Jump(Jump),
    /// Play, or pause if playing.
    Play(Direction),
    Faster,
    Slower,
    NextGrain,
    NextLanguage,
    /// N + 1 or N − 1.
    Resize(Direction),
    Toggle(Pane),
    ToggleNarration,
    /// Favour the next of the panes beside the board.
    SwapSide,
    /// Swap the boards and the results of a race that is over.
    TurnOver,
    FirstDifference,

    GoTo,
    Help,
    WhyNot,
    Gallery,
    WholeTree,
    Menu,
    Predict,
    YouChoose,
    /// Start the n-th built-in lesson.
    Lesson(usize),
    BackToSlide,
    /// Go off a lesson's script, and do nothing else.
    LeaveSlide,

    Arrow(Arrow),
    Page(Direction),
    Type(char),
    Erase,
    /// Move or delete within a line of text.
    Edit(InputRequest),
    Confirm,
    NextValue,
    /// Ask whether a position can still be completed.
    Verdict,
    /// Lift every piece.
    Clear,
    /// Let the solver go on from a position made by hand.
    HandOver,
    Cancel,
    /// A click on a part of the scene.
    Point(Spot),
    /// A click on the n-th entry of whatever is open.
    Pick(usize),
    /// A click or a drag on the timeline.
    Scrub(u64),
    /// Marks an area that a drag pans and the wheel zooms.
    Grab,
    /// Forward is in, around the step under the pointer if there is one.
    Zoom(Direction, Option<u64>),
    Unzoom,
    /// Levels down, and columns to the right.
    Pan(isize, isize),

    Repaint,
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

impl Arrow {
    /// Rows down, and columns to the right.
    pub(crate) fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }
}
