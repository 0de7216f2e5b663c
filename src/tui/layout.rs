//! Where each pane goes. It depends on the screen and the puzzle, and on the step only once the
//! counters outgrow their row.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::counters::counter_rows;
use crate::search::Totals;
use crate::settings::{Pane, Panes};

/// Below this, the screen only says what it needs.
pub(super) const SMALLEST: (u16, u16) = (40, 12);
/// From here up, the tree shows beside the board.
pub(super) const WIDTH_FOR_TWO: u16 = 72;
/// From here up, the board has a border and the tree and the code both show.
const ROOMY_HEIGHT: u16 = 30;
const TREE_WIDTH: u16 = 35;
const CODE_WIDTH: u16 = 45;
/// What the side keeps on a wide screen, however large the board.
const ROOMY_SIDE_WIDTH: u16 = 54;

/// The rows of the screen, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bands {
    pub(crate) title: Rect,
    pub(crate) stage: Rect,
    pub(crate) narration: Rect,
    pub(crate) status: Rect,
    pub(crate) timeline: Rect,
    pub(super) hints: Rect,
    pub(super) roomy: bool,
}

impl Bands {
    pub(crate) fn new(screen: Rect, narration_shown: bool, totals: Totals) -> Self {
        // The screen's right margin is worth a digit.
        let status_width = screen.width.saturating_sub(1);
        let status = counter_rows(totals, status_width).len() as u16;
        let roomy = screen.height >= ROOMY_HEIGHT;
        let narration = if narration_shown { 3 } else { 0 };
        let gap_from = |height| Length(u16::from(screen.height >= height));
        let rows = [
            Length(1),
            Fill(1),
            gap_from(40),
            Length(narration),
            Length(status),
            Length(1),
            gap_from(35),
            Length(1),
        ];
        let [title, stage, _, narration, status, timeline, _, hints] =
            Layout::vertical(rows).areas(screen);
        let [narration, status, timeline, hints] =
            [narration, status, timeline, hints].map(|band| band.inner(Margin::new(1, 0)));
        let status = Rect { width: status_width, ..status };
        Self { title, stage, narration, status, timeline, hints, roomy }
    }
}

/// The stage, shared out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stage {
    pub(super) board: Option<Rect>,
    pub(super) tree: Option<Rect>,
    pub(super) code: Option<Rect>,
    /// Tab would show the other of the tree and the code.
    pub(super) swappable: bool,
}

impl Stage {
    /// `board_width` says how much of a given room the board would use.
    pub(super) fn new(
        bands: Bands,
        panes: &Panes,
        side: Pane,
        code: Size,
        board_width: impl Fn(Rect) -> u16,
    ) -> Self {
        let area = bands.stage;
        let has_board = panes.shows(Pane::Board);
        let (mut has_tree, mut has_code) = (panes.shows(Pane::Tree), panes.shows(Pane::Code));
        if has_board && (area.width < WIDTH_FOR_TWO || !(has_tree || has_code)) {
            return Self { board: Some(area), ..Self::default() };
        }
        let side_by_side = !has_board && area.width >= TREE_WIDTH + CODE_WIDTH;
        let swappable = has_tree && has_code && !bands.roomy && !side_by_side;
        if swappable {
            (has_tree, has_code) = (side == Pane::Tree, side != Pane::Tree);
        }

        let least_side = match area.width {
            110.. => ROOMY_SIDE_WIDTH,
            _ if has_code => code.width.clamp(CODE_WIDTH, ROOMY_SIDE_WIDTH),
            _ => TREE_WIDTH,
        };
        let room = Rect { width: area.width.saturating_sub(least_side), ..area };
        let width = if has_board { board_width(room).clamp(room.width / 2, room.width) } else { 0 };
        let [board, rest] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
        let [tree, code] = match (has_tree && has_code, side_by_side) {
            (false, _) => [rest, rest],
            (true, true) => {
                Layout::horizontal([Fill(1), Length(CODE_WIDTH.max(rest.width / 2))]).areas(rest)
            }
            (true, false) => {
                let height = code.height.clamp(rest.height * 2 / 5, rest.height * 3 / 5);
                Layout::vertical([Fill(1), Length(height)]).areas(rest)
            }
        };
        Self {
            board: has_board.then_some(board),
            tree: has_tree.then_some(tree),
            code: has_code.then_some(code),
            swappable,
        }
    }
}
