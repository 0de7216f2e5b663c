//! A slide's question or, over the narration of the screen below, its caption.

use super::Presenter;
use crate::theme::Accent;
use crate::tui::canvas::Canvas;
use crate::tui::panes::{narration, question};
use crate::tui::session::Session;

pub(super) fn draw(canvas: &mut Canvas, presenter: &Presenter, session: &Session) {
    let slide = presenter.slide();
    if let Some(asked) = &slide.question {
        canvas.clear(session.screen);
        canvas.targets.clear();
        return question::draw(canvas, session, asked, presenter.response, presenter.score);
    }
    let area = session.bands(true).narration;
    let place = format!("{}/{}", presenter.index + 1, presenter.lesson.slides.len());
    canvas.clear(area);
    narration::say(canvas, area, &place, Accent::Narrow, std::slice::from_ref(&slide.caption));
}
