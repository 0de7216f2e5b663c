//! One frame, from the state alone.

use ratatui::buffer::Buffer;

use super::app::App;
use super::canvas::{Canvas, centred};
use super::keys::Targets;
use super::layout::SMALLEST;
use super::panes::hints;
use super::skin::Skin;

/// Returns the places that can be clicked.
pub(super) fn draw(app: &App, frame: &mut Buffer, skin: Skin) -> Targets {
    let screen = frame.area;
    let mut canvas = Canvas {
        buffer: frame,
        skin,
        notation: app.session.settings.notation(),
        targets: Targets::new(),
    };
    canvas.fill(screen, skin.base());
    if screen.width < SMALLEST.0 || screen.height < SMALLEST.1 {
        let needs = format!(
            "Too small: unchoose needs {}×{}, and 80×24 for every pane. q quits.",
            SMALLEST.0, SMALLEST.1
        );
        let height = canvas.wrap(&needs, screen.width.into(), 0).len();
        canvas.paragraph(centred(screen, screen.width.into(), height), &needs, skin.plain());
    } else {
        for mode in app.modes_in_sight() {
            mode.draw(&mut canvas, &app.session);
        }
        hints::draw(
            &mut canvas,
            app.session.bands(false).hints,
            &app.keys(),
            app.session.notice.as_deref(),
        );
    }
    let targets = canvas.targets;
    skin.finish(frame);
    targets
}
