//! How the whole tree shares the stage.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::scene::{Scene, Window};
use crate::settings::Pane;
use crate::tui::panes::map::Sheets;
use crate::tui::session::Session;

/// From here up, a small board shows beside the tree.
const WIDTH_FOR_A_BOARD: u16 = 120;
const NAMES: u16 = 8;

#[derive(Clone, Copy)]
pub(crate) struct TreeAreas {
    pub(crate) board: Option<Rect>,
    /// Its first row has the title, the root and the legend. A border would cost 8-queens its last level.
    pub(crate) pane: Rect,
    /// For the names of the levels.
    pub(crate) names: Rect,
    pub(crate) plot: Rect,
}

impl TreeAreas {
    pub(crate) fn new(session: &Session) -> Self {
        let stage = session.bands(session.narration_shown).stage;
        // Graphs and sequences cannot be read in so little room.
        let has_board = stage.width >= WIDTH_FOR_A_BOARD
            && session.view.panes().shows(Pane::Board)
            && matches!(session.player.scene(Window::new(1, 1)), Scene::Board(_));
        let width = if has_board { stage.width / 5 } else { 0 };
        let [board, pane] = Layout::horizontal([Length(width), Fill(1)]).areas(stage);
        let [names, plot] =
            Layout::horizontal([Length(NAMES), Fill(1)]).areas(pane.inner(Margin::new(1, 0)));
        Self { board: has_board.then_some(board), pane, names, plot }
    }

    /// Where the map goes, under the first row and above its legend.
    pub(crate) fn sheets(self, session: &Session) -> Sheets {
        Sheets::with_close_up(self.pane.inner(Margin::new(1, 1)), &*session.player)
    }
}
