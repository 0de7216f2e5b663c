//! The middle of the screen, shared out among the panes, and the bands round it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::{code, map, scene, spine, status, table, timeline, title};
use crate::problems::word;
use crate::scene::{Scene, Spot, Window};
use crate::settings::{Pane, Panes};
use crate::tree::MapView;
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

/// The panes that fit, with the board showing `picture`.
pub(crate) fn draw(
    canvas: &mut Canvas,
    bands: Bands,
    session: &Session,
    cursor: Option<Spot>,
    picture: impl Fn(Window) -> Scene,
) {
    let (player, stage) = (&*session.player, shared_out(bands, session));
    draw_board(canvas, bands, &stage, cursor, picture);
    let swap = stage.next.map(|pane| format!("Tab: {}", word(pane)));
    for &(pane, area) in &stage.sides {
        match pane {
            Pane::Tree => {
                spine::draw(canvas, area, player, swap.as_deref().unwrap_or("t: whole tree"))
            }
            Pane::Map => {
                map::draw_pane(canvas, area, player, &session.maps, swap.as_deref().unwrap_or(""))
            }
            Pane::Code => code::draw(
                canvas,
                area,
                player,
                session.view.code_style(),
                swap.as_deref().unwrap_or(""),
            ),
            Pane::Table => table::draw(canvas, area, player, swap.as_deref().unwrap_or("")),
            Pane::Board => {}
        }
    }
}

/// The maps that the stage shows.
pub(crate) fn map_views(bands: Bands, session: &Session) -> Vec<MapView> {
    if !session.view.panes().shows(Pane::Map) {
        return Vec::new();
    }
    let area = shared_out(bands, session).area_of(Pane::Map);
    area.map(|area| map::sheets_in(area, &*session.player).views()).unwrap_or_default()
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
    let area = if bands.stage.width < WIDTH_FOR_TWO { above } else { bands.stage };
    let shape = picture(Window::new(1, 1));
    let stage = Stage::new(
        Bands { stage: area, ..bands },
        &panes,
        Pane::Tree,
        Size::ZERO,
        board_width(bands, &shape),
    );
    draw_board(canvas, bands, &stage, cursor, picture);
    stage.area_of(Pane::Tree).unwrap_or(below)
}

fn shared_out(bands: Bands, session: &Session) -> Stage {
    let (player, view) = (&session.player, &session.view);
    let (shape, listing) = (player.scene(Window::new(1, 1)), player.code(view.code_style()));
    Stage::new(bands, &view.panes(), session.side, code::size(&listing), board_width(bands, &shape))
}

fn board_width(bands: Bands, shape: &Scene) -> impl Fn(Rect) -> u16 {
    // On a low screen the border would cost 8-queens half its height.
    let border = u16::from(bands.roomy);
    move |room| scene::width_used(shape, room.inner(Margin::new(border, border))) + 2 * border
}

fn draw_board(
    canvas: &mut Canvas,
    bands: Bands,
    stage: &Stage,
    cursor: Option<Spot>,
    picture: impl Fn(Window) -> Scene,
) {
    if let Some(area) = stage.board {
        let area = if bands.roomy { canvas.pane(area, "Board", "") } else { area };
        scene::draw_fitted(canvas, area, cursor, picture);
    }
}
