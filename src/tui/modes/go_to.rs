//! Typing the number of a step.

use super::Reply;
use crate::tui::action::Action;
use crate::tui::jump::Jump;
use crate::tui::session::Session;

#[derive(Default)]
pub(crate) struct GoTo {
    pub(crate) step: Option<u64>,
}

impl GoTo {
    pub(super) fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::Type(digit) => match format!("{}{digit}", self.step.unwrap_or(0)).parse() {
                Ok(step) => self.step = Some(step),
                Err(_) => {
                    session.notice = Some("Steps are counted in 64 bits, and that is more.".into())
                }
            },
            Action::Erase => self.step = self.step.filter(|&step| step >= 10).map(|step| step / 10),
            Action::Confirm => {
                self.step.into_iter().for_each(|step| session.jump(Jump::To(step)));
                return Reply::Close;
            }
            _ => return Reply::Pass,
        }
        Reply::Stay
    }
}
