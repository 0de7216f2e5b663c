//! One frame, from the state alone.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};

use super::activities;
use super::app::App;
use super::canvas::{Canvas, centred};
use super::keys::Targets;
use super::layout::{Bands, SMALLEST, Stage};
use super::modes::{Frame, Mode, WhyNot};
use super::panes::{
    code, gallery, go_to, help, hints, narration, race, scene, spine, status, timeline, title,
    whole_tree, why_not,
};
use super::presenter::Presenter;
use super::session::Session;
use super::skin::Skin;
use crate::scene::{Scene, Spot, Window};
use crate::settings::{Pane, Panes};

/// Returns the places that can be clicked.
pub(super) fn draw(app: &App, frame: &mut Buffer, skin: Skin) -> Targets {
    let screen = frame.area;
    let mut canvas = Canvas { buffer: frame, skin, targets: Targets::new() };
    canvas.fill(screen, skin.base());
    if screen.width < SMALLEST.0 || screen.height < SMALLEST.1 {
        let needs = format!(
            "Too small: unchoose needs {}×{}, and 80×24 for every pane. q quits.",
            SMALLEST.0, SMALLEST.1
        );
        let height = canvas.wrap(&needs, screen.width.into(), 0).len();
        canvas.paragraph(centred(screen, screen.width.into(), height), &needs, skin.plain());
    } else {
        let bands = Bands::new(screen, app.session.narration_shown);
        let slide = app.on_script().map(Presenter::slide);
        let bottom = app.modes.iter().rposition(|mode| !mode.is_overlay());
        match (bottom, &app.session.race) {
            (Some(_), _) => {}
            (None, None) if slide.is_some_and(|slide| slide.question.is_some()) => {}
            (None, None) => watch(&mut canvas, bands, &app.session),
            (None, Some(options)) => race::draw(
                &mut canvas,
                Bands::new(screen, options.is_duel() || slide.is_some()),
                &app.session,
                options,
            ),
        }
        if let Some(bottom) = bottom {
            draw_mode(&mut canvas, screen, &app.modes[bottom], &app.session);
        }
        if let Some(presenter) = app.on_script() {
            activities::slide(&mut canvas, bands, &app.session, presenter);
        }
        for overlay in &app.modes[bottom.map_or(0, |bottom| bottom + 1)..] {
            draw_mode(&mut canvas, screen, overlay, &app.session);
        }
        hints::draw(&mut canvas, bands.hints, &app.contexts(), app.session.notice.as_deref());
    }
    let targets = canvas.targets;
    skin.finish(frame);
    targets
}

fn draw_mode(canvas: &mut Canvas, screen: Rect, mode: &Mode, session: &Session) {
    // A mode that speaks gets the narration's rows, even where those are hidden.
    let (bands, silent) = (Bands::new(screen, true), Bands::new(screen, false));
    match mode {
        Mode::Help(state) => help::draw(canvas, silent.stage, state),
        Mode::GoTo(state) => go_to::draw(canvas, silent.stage, state, session),
        Mode::Menu(state) => state.draw_in(canvas, silent.stage, session),
        Mode::WhyNot(WhyNot { asked }) => {
            stage(canvas, bands, session, Some(asked.spot), |window| {
                session.player.probe_scene(*asked, window)
            });
            why_not::draw(canvas, bands.narration, &session.player.probe(asked.spot), asked.option);
            surroundings(canvas, bands, session);
        }
        Mode::WholeTree(state) => {
            let (bands, frame) = (Bands::new(screen, session.narration_shown), Frame::new(session));
            if let Some(area) = frame.board {
                let area = canvas.pane(area, "Board", "");
                let window = scene::window(&session.player.scene(Window::new(1, 1)), area);
                scene::draw(canvas, area, &session.player.scene(window), None);
            }
            whole_tree::draw(canvas, frame, state, session);
            narration::draw(canvas, bands.narration, session);
            surroundings(canvas, bands, session);
        }
        Mode::Predict(state) => {
            let question = &state.prediction.question;
            activities::question(canvas, bands, session, question, state.response, state.score);
        }
        Mode::YouChoose(state) => activities::you_choose(canvas, bands, state),
        Mode::Gallery(state) => {
            surroundings(canvas, silent, session);
            gallery::draw(canvas, silent.stage, state, state.tiling(session));
        }
    }
}

/// The screen as it is with no mode open.
fn watch(canvas: &mut Canvas, bands: Bands, session: &Session) {
    stage(canvas, bands, session, None, |window| session.player.scene(window));
    let taken = status::overflow(canvas.skin, bands.status, session.player.position().totals);
    let height = bands.narration.height.saturating_sub(taken);
    narration::draw(canvas, Rect { height, ..bands.narration }, session);
    surroundings(canvas, bands, session);
}

/// The title bar, the status line and the timeline.
fn surroundings(canvas: &mut Canvas, bands: Bands, session: &Session) {
    title::draw(canvas, bands.title, session);
    status::draw(canvas, bands.status, session.player.position().totals);
    timeline::draw(canvas, bands.timeline, session);
}

/// The board, the tree and the code, with the board showing `picture`.
fn stage(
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
        session.view.panes(),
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

/// Shares out the stage, and draws the board in its part.
pub(super) fn board(
    canvas: &mut Canvas,
    bands: Bands,
    panes: Panes,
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
        scene::draw(
            canvas,
            area,
            &picture(Window { cursor, ..scene::window(&shape, area) }),
            cursor,
        );
    }
    stage
}
