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
/// From here up, the board has a border.
const ROOMY_HEIGHT: u16 = 30;
const TREE_WIDTH: u16 = 35;
const CODE_WIDTH: u16 = 45;
/// Seven variables with three values each.
const TABLE_WIDTH: u16 = 38;
/// What a pane has at 80×24. The first of a stack never gets less, and the others get `LOW_PANE`.
const FULL_PANE: u16 = 17;
const LOW_PANE: u16 = 12;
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
    /// The rows that long counters have taken from the stage.
    pub(super) borrowed: u16,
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
            gap_from(37),
            Length(1),
        ];
        let borrowed = status - 1;
        let [title, stage, _, narration, status, timeline, _, hints] =
            Layout::vertical(rows).areas(screen);
        let [narration, status, timeline, hints] =
            [narration, status, timeline, hints].map(|band| band.inner(Margin::new(1, 0)));
        let status = Rect { width: status_width, ..status };
        Self { title, stage, narration, status, timeline, hints, roomy, borrowed }
    }
}

/// The stage, shared out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stage {
    pub(super) board: Option<Rect>,
    pub(super) sides: Vec<(Pane, Rect)>,
    /// What Tab would bring into view.
    pub(super) next: Option<Pane>,
}

impl Stage {
    /// The `favourite` shows where not all do. `board_width` says how much of a room the board would use.
    pub(super) fn new(
        Bands { stage: area, borrowed, .. }: Bands,
        panes: &Panes,
        favourite: Pane,
        code: Size,
        board_width: impl Fn(Rect) -> u16,
    ) -> Self {
        let (has_board, mut sides) = (panes.shows(Pane::Board), panes.sides());
        if has_board && (area.width < WIDTH_FOR_TWO || sides.is_empty()) {
            return Self { board: Some(area), ..Self::default() };
        }
        let first = sides.iter().position(|&pane| pane == favourite).unwrap_or(0);
        sides.rotate_left(first);
        let least_width = |pane: Pane| {
            if matches!(pane, Pane::Code | Pane::Table) { CODE_WIDTH } else { TREE_WIDTH }
        };
        let abreast = (1..=sides.len()).rfind(|&count| {
            !has_board && sides[..count].iter().copied().map(least_width).sum::<u16>() <= area.width
        });
        let stacked =
            1 + usize::from((area.height + borrowed).saturating_sub(FULL_PANE) / LOW_PANE);
        let count = abreast.unwrap_or(0).max(stacked).min(sides.len());
        let (favourite, next) = (sides[0], sides.get(count).copied());
        sides.truncate(count);
        sides.sort();

        let least_side = match area.width {
            110.. => ROOMY_SIDE_WIDTH,
            _ if sides.contains(&Pane::Code) => code.width.clamp(CODE_WIDTH, ROOMY_SIDE_WIDTH),
            _ if sides.contains(&Pane::Table) => TABLE_WIDTH,
            _ => TREE_WIDTH,
        };
        let room = Rect { width: area.width.saturating_sub(least_side), ..area };
        let width = if has_board { board_width(room).clamp(room.width / 2, room.width) } else { 0 };
        let [board, rest] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
        let areas = if abreast == Some(count) {
            Layout::horizontal(sides.iter().map(|&pane| Fill(least_width(pane)))).split(rest)
        } else {
            // The others get what a listing needs, but never the favourite's rows.
            let most = (rest.height.saturating_sub(FULL_PANE) / (count as u16 - 1).max(1))
                .min(rest.height / count as u16);
            let other = |pane| {
                Length(if pane == Pane::Code {
                    code.height.max(rest.height * 2 / 5).min(most)
                } else {
                    most
                })
            };
            Layout::vertical(
                sides.iter().map(|&pane| if pane == favourite { Fill(1) } else { other(pane) }),
            )
            .split(rest)
        };
        Self {
            board: has_board.then_some(board),
            sides: sides.into_iter().zip(areas.iter().copied()).collect(),
            next,
        }
    }

    pub(super) fn area_of(&self, pane: Pane) -> Option<Rect> {
        self.sides.iter().find(|side| side.0 == pane).map(|side| side.1)
    }
}
