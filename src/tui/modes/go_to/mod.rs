//! Typing the number of a step.

mod draw;

use super::{Layer, Mode, Reply};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::jump::Jump;
use crate::tui::keys::Context;
use crate::tui::session::Session;

#[derive(Default)]
pub(super) struct GoTo {
    step: Option<u64>,
}

impl Mode for GoTo {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn keys(&self) -> &'static [Context] {
        &[Context::Digits, Context::Always]
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::Type(digit) => match format!("{}{digit}", self.step.unwrap_or(0)).parse() {
                Ok(step) => self.step = Some(step),
                Err(_) => {
                    session.notice = Some("Steps are counted in 64 bits, and that is more.".into())
                }
            },
            Action::Erase => self.step = self.step.filter(|&step| step >= 10).map(|step| step / 10),
            Action::Confirm => {
                return self
                    .step
                    .map_or(Reply::Close, |step| Reply::Become(Action::Jump(Jump::To(step))));
            }
            _ => return Reply::Pass,
        }
        Reply::Done
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        draw::draw(canvas, session.bands(false).stage, self, session);
    }
}
