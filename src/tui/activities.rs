//! The screens on which the class does something: the board, with a card in place of the tree and the code.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect, Size,
};

use super::canvas::Canvas;
use super::draw::board;
use super::layout::{Bands, WIDTH_FOR_TWO};
use super::modes::YouChoose;
use super::panes::{narration, question, status, timeline, title, you_choose};
use super::presenter::Presenter;
use super::session::Session;
use crate::scene::{Scene, Spot, Window};
use crate::settings::{Pane, Panes};
use crate::teaching::{Question, Response, Score};
use crate::theme::Accent;

/// Where a card cannot stand beside the board, it takes this many rows below it.
const CARD_HEIGHT: u16 = 9;

pub(super) fn question(
    canvas: &mut Canvas,
    bands: Bands,
    session: &Session,
    asked: &Question,
    response: Response,
    score: Score,
) {
    let is_open = response == Response::Awaited;
    let card = board_and_card(canvas, bands, asked.subject.filter(|_| is_open), |window| {
        let scene = session.player.scene(window);
        if is_open { asked.pose(scene) } else { scene }
    });
    question::draw_card(canvas, card, asked, response, score);
    question::draw_words(canvas, bands.narration, asked, response);
    status::draw(canvas, bands.status, session.player.position().totals);
    // The gauge and the timeline would tell how near a solution or the end is.
    if is_open {
        title::draw_name(
            canvas,
            bands.title,
            &session.settings.title(),
            &title::how(session.settings.method()),
        );
    } else {
        title::draw(canvas, bands.title, session);
        timeline::draw(canvas, bands.timeline, session);
    }
}

pub(super) fn you_choose(canvas: &mut Canvas, bands: Bands, state: &YouChoose) {
    let hand = &state.hand;
    let card =
        board_and_card(canvas, bands, Some(state.cursor.spot), |window| match state.refusal {
            Some(_) => hand.player.probe_scene(state.cursor, window),
            None => hand.scene(window),
        });
    you_choose::draw_card(canvas, card, state);
    you_choose::draw_words(canvas, bands.narration, state);
    title::draw_name(canvas, bands.title, &hand.settings.title(), "by hand");
}

/// A slide's question or, over the narration of the screen that is drawn already, its caption.
pub(super) fn slide(canvas: &mut Canvas, bands: Bands, session: &Session, presenter: &Presenter) {
    let slide = presenter.slide();
    if let Some(asked) = &slide.question {
        return question(canvas, bands, session, asked, presenter.response, presenter.score);
    }
    let place = format!("{}/{}", presenter.index + 1, presenter.lesson.slides.len());
    canvas.clear(bands.narration);
    narration::say(
        canvas,
        bands.narration,
        &place,
        Accent::Narrow,
        std::slice::from_ref(&slide.caption),
    );
}

/// Draws the board, and returns the room for the card.
fn board_and_card(
    canvas: &mut Canvas,
    bands: Bands,
    cursor: Option<Spot>,
    picture: impl Fn(Window) -> Scene,
) -> Rect {
    let panes = Panes::default().toggled(Pane::Code);
    let [above, below] = Layout::vertical([Fill(1), Length(CARD_HEIGHT)]).areas(bands.stage);
    let stage = if bands.stage.width < WIDTH_FOR_TWO { above } else { bands.stage };
    board(canvas, Bands { stage, ..bands }, panes, Pane::Tree, Size::ZERO, cursor, picture)
        .tree
        .unwrap_or(below)
}
