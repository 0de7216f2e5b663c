//! The middle of the screen, shared out among the panes, and the bands round it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::{code, scene, spine, status, timeline, title};
use crate::scene::{Scene, Spot, Window};
use crate::settings::{Pane, Panes};
use crate::tui::canvas::Canvas;
use crate::tui::layout::{Bands, Stage, WIDTH_FOR_TWO};
use crate::tui::session::Session;

/// Where a card cannot stand beside the board, it takes this many rows below it.
const CARD_HEIGHT: u16 = 9;

/// The title bar, the status line and the timeline.
pub(crate) fn draw_surroundings(canvas: &mut Canvas, bands: Bands, session: &Session) {
    title::draw(canvas, bands.title, session);
    status::draw(canvas, bands.status, session.player.position().totals);
    timeline::draw(canvas, bands.timeline, session);
}

/// The board, the tree and the code, with the board showing `picture`.
pub(crate) fn draw(
    canvas: &mut Canvas,
    bands: Bands,
    session: &Session,
    cursor: Option<Spot>,
    picture: impl Fn(Window) -> Scene,
) {
    let player = &*session.player;
    let listing = player.code(session.view.code_style());
    let stage = board(
        canvas,
        bands,
        &session.view.panes(),
        session.side,
        code::size(&listing),
        cursor,
        picture,
    );
    if let Some(area) = stage.tree {
        let remark = if stage.swappable { "Tab: code" } else { "t: whole tree" };
        spine::draw(canvas, area, player, remark);
    }
    if let Some(area) = stage.code {
        code::draw(canvas, area, player, &listing, stage.swappable);
    }
}

/// Draws the board, and returns the room for the card.
pub(crate) fn draw_board_and_card(
    canvas: &mut Canvas,
    bands: Bands,
    cursor: Option<Spot>,
    picture: impl Fn(Window) -> Scene,
) -> Rect {
    let panes = Panes::default().toggled(Pane::Code);
    let [above, below] = Layout::vertical([Fill(1), Length(CARD_HEIGHT)]).areas(bands.stage);
    let stage = if bands.stage.width < WIDTH_FOR_TWO { above } else { bands.stage };
    board(canvas, Bands { stage, ..bands }, &panes, Pane::Tree, Size::ZERO, cursor, picture)
        .tree
        .unwrap_or(below)
}

/// Shares out the stage, and draws the board in its part.
fn board(
    canvas: &mut Canvas,
    bands: Bands,
    panes: &Panes,
    side: Pane,
    code: Size,
    cursor: Option<Spot>,
    picture: impl Fn(Window) -> Scene,
) -> Stage {
    // On a low screen the border would cost 8-queens half its height.
    let border = if bands.roomy { Margin::new(1, 1) } else { Margin::new(0, 0) };
    let shape = picture(Window::new(1, 1));
    let board_width =
        |room: Rect| scene::width_used(&shape, room.inner(border)) + 2 * border.horizontal;
    let stage = Stage::new(bands, panes, side, code, board_width);

    if let Some(area) = stage.board {
        let area = if bands.roomy { canvas.pane(area, "Board", "") } else { area };
        scene::draw_fitted(canvas, area, cursor, picture);
    }
    stage
}
