//! The one way to be on the screen.

use crate::search::Budget;
use crate::settings::CommandLine;
use crate::tree::MapView;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keys::Context;
use crate::tui::session::Session;

pub(crate) trait Mode {
    fn layer(&self) -> Layer;

    /// The parts of the key table that apply. The first that binds a key wins.
    fn keys(&self) -> &'static [Context];

    fn update(&mut self, action: Action, session: &mut Session) -> Reply;

    /// Everything but the hint line.
    fn draw(&self, canvas: &mut Canvas, session: &Session);

    /// Goes on with what takes longer than a frame.
    fn work(&mut self, _session: &mut Session, _budget: Budget) {}

    /// Whether [`Mode::work`] has anything to do now.
    fn is_busy(&self, _session: &Session) -> bool {
        false
    }

    /// The maps that it draws of the session's search. They are painted while it is in sight.
    fn maps(&self, _session: &Session) -> Vec<MapView> {
        Vec::new()
    }

    /// The command that resumes here, where that of the mode below would not.
    fn command(&self, _session: &Session) -> Option<CommandLine> {
        None
    }
}

/// Where a mode lies among those that are open, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    /// What the transport moves. There is always one, and it hears what the mode on top passes on.
    Base,
    /// Another way to look at the search, which goes on playing.
    View,
    /// It draws over what is below, and adds its keys to theirs.
    Guide,
    /// It pauses the search, and has the screen and the keys to itself.
    Activity,
    /// The same, but what is below still shows.
    Dialog,
}

impl Layer {
    pub(crate) fn hides_what_is_below(self) -> bool {
        matches!(self, Self::Base | Self::View | Self::Activity)
    }

    pub(crate) fn closes_on_escape(self) -> bool {
        matches!(self, Self::View | Self::Activity | Self::Dialog)
    }
}

/// What a mode makes of an action.
pub(crate) enum Reply {
    Done,
    /// It is not for this mode.
    Pass,
    /// Pass this on in its place.
    Instead(Action),
    Close,
    /// Close, and do this.
    Become(Action),
    /// Stay, and open these in place of all other modes.
    Show(Vec<Box<dyn Mode>>),
}

impl Reply {
    /// The reply of a base, from what its transport made of the action.
    pub(super) fn of_move(moved: Result<bool, &str>, notice: &mut Option<String>) -> Self {
        *notice = moved.err().map(String::from);
        if moved == Ok(false) { Self::Pass } else { Self::Done }
    }
}
