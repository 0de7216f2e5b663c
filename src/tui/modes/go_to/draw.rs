//! The box in which a step's number is typed.

use ratatui::layout::{Margin, Rect};

use super::GoTo;
use crate::text::separated;
use crate::theme::Accent;
use crate::tui::canvas::{Canvas, centred};
use crate::tui::session::Session;

pub(super) fn draw(canvas: &mut Canvas, stage: Rect, go_to: &GoTo, session: &Session) {
    let range = session.survey.total().map(|total| format!("0 to {}", separated(total.steps)));
    let inner = canvas.overlay(centred(stage, 42, 3), "Go to step", &range.unwrap_or_default());
    let typed = go_to.step.map(separated).unwrap_or_default();
    let rest = canvas.text(inner.inner(Margin::new(1, 0)), &typed, canvas.skin.strong());
    canvas.text(rest, " ", canvas.skin.badge(Accent::Place));
}
