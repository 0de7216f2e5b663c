//! One search, with its board, its tree, its code and its words.

use super::{Layer, Mode, Reply};
use crate::search::Budget;
use crate::settings::Pane;
use crate::teaching::BugLab;
use crate::tree::MapView;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::jump::Jump;
use crate::tui::keys::Context;
use crate::tui::panes::{narration, stage};
use crate::tui::session::Session;

pub(crate) struct Watch;

impl Mode for Watch {
    fn layer(&self) -> Layer {
        Layer::Base
    }

    fn keys(&self) -> &'static [Context] {
        &[Context::Transport, Context::Calls, Context::Watch, Context::Always]
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::Resize(direction) => session.resize(direction),
            Action::FirstDifference if session.settings.diagnosis().is_some() => {
                let findings =
                    session.settings.diagnosis().into_iter().flat_map(|all| &all.findings);
                let steps = Vec::from_iter(findings.map(|finding| u64::from(finding.step)));
                let next =
                    steps.iter().rposition(|&step| step == session.step()).map_or(0, |at| at + 1);
                match steps.get(next).or(steps.first()) {
                    Some(&step) => {
                        session.side = Pane::Code;
                        session.jump(Jump::To(step));
                    }
                    None => session.notice = Some("Nothing was found in this run.".into()),
                }
            }
            Action::FirstDifference => {
                let lab = session
                    .bug_lab
                    .as_ref()
                    .ok_or("This solver has no bug. The menu (m) has some.");
                match lab.and_then(BugLab::first_difference) {
                    Ok(step) => session.jump(Jump::To(step)),
                    Err(why_not) => session.notice = Some(why_not.into()),
                }
            }
            _ => {
                let moved = session.transport.update(action, &mut session.player, &session.view);
                session.survey.learn(&*session.player);
                return Reply::of_move(moved, &mut session.notice);
            }
        }
        Reply::Done
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let bands = session.bands(session.narration_shown);
        stage::draw(canvas, bands, session, None, |window| session.player.scene(window));
        narration::draw(canvas, bands.narration, session);
        stage::draw_surroundings(canvas, bands, session);
    }

    /// The user's own moves come first, and the rest gets the time that is left.
    fn work(&mut self, session: &mut Session, budget: Budget) {
        session.transport.work(&mut session.player, &session.view, session.now, budget);
        session.survey.learn(&*session.player);
        if let Some(lab) = &mut session.bug_lab {
            lab.work(budget);
        }
        session.survey.work(budget);
    }

    fn maps(&self, session: &Session) -> Vec<MapView> {
        stage::map_views(session.bands(session.narration_shown), session)
    }

    fn is_busy(&self, session: &Session) -> bool {
        session.survey.is_busy() || session.bug_lab.as_ref().is_some_and(BugLab::is_busy)
    }
}
