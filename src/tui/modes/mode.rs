//! The list of modes.

use super::{Gallery, GoTo, Help, Menu, Predict, WholeTree, WhyNot, YouChoose};
use crate::search::Budget;
use crate::settings::CommandLine;
use crate::teaching::Prospect;
use crate::tui::action::Action;
use crate::tui::keys::Context;
use crate::tui::session::Session;

pub(crate) enum Mode {
    Help(Help),
    GoTo(GoTo),
    Menu(Box<Menu>),
    WhyNot(WhyNot),
    Gallery(Gallery),
    Predict(Predict),
    YouChoose(Box<YouChoose>),
    WholeTree(Box<WholeTree>),
}

/// What a mode makes of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Stay,
    Close,
    /// Close, and do this.
    Become(Action),
    /// It is not for this mode.
    Pass,
}

impl Mode {
    /// The mode that this action opens, if it opens one.
    pub(crate) fn opened_by(
        action: Action,
        session: &mut Session,
        contexts: Vec<Context>,
    ) -> Option<Self> {
        Some(match action {
            Action::Help => Self::Help(Help::new(contexts)),
            Action::GoTo => Self::GoTo(GoTo::default()),
            Action::Menu => Self::Menu(Menu::new(session).into()),
            Action::WhyNot => Self::WhyNot(WhyNot::new(session, None)),
            Action::Point(spot) => Self::WhyNot(WhyNot::new(session, Some(spot))),
            Action::Gallery => Self::Gallery(Gallery::new(session)),
            Action::WholeTree => Self::WholeTree(Box::new(WholeTree::new(session))),
            Action::Predict => {
                Self::Predict(Predict::new(session).map_err(|why| session.notice = Some(why)).ok()?)
            }
            Action::YouChoose => Self::YouChoose(
                YouChoose::new(session).map_err(|why| session.notice = Some(why)).ok()?.into(),
            ),
            _ => return None,
        })
    }

    /// An overlay leaves the screen under it showing.
    pub(crate) fn is_overlay(&self) -> bool {
        matches!(self, Self::Help(_) | Self::GoTo(_) | Self::Menu(_))
    }

    /// Whether opening it pauses play.
    pub(crate) fn pauses(&self) -> bool {
        !self.contexts().contains(&Context::Watch)
    }

    pub(crate) fn contexts(&self) -> &'static [Context] {
        match self {
            Self::Help(_) => &[Context::Help, Context::Always],
            Self::GoTo(_) => &[Context::Digits, Context::Always],
            Self::Menu(menu) => menu.keys(),
            Self::WhyNot(_) => {
                &[Context::WhyNot, Context::Transport, Context::Calls, Context::Always]
            }
            Self::Gallery(_) => &[Context::Gallery, Context::Always],
            Self::Predict(_) => &[Context::Guess, Context::Predict, Context::Always],
            Self::YouChoose(_) => &[Context::YouChoose, Context::Always],
            Self::WholeTree(tree) => tree.contexts(),
        }
    }

    pub(crate) fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        match self {
            Self::Help(help) => help.update(action),
            Self::GoTo(go_to) => go_to.update(action, session),
            Self::Menu(menu) => menu.update(action, session),
            Self::WhyNot(why_not) => why_not.update(action, session),
            Self::Gallery(gallery) => gallery.update(action, session),
            Self::Predict(predict) => predict.update(action, session),
            Self::YouChoose(state) => state.update(action, session),
            Self::WholeTree(tree) => tree.update(action, session),
        }
    }

    /// The command that resumes here, where the session's own would not.
    pub(crate) fn command(&self, session: &Session) -> Option<CommandLine> {
        match self {
            Self::YouChoose(state) => state.command(session),
            _ => None,
        }
    }

    pub(crate) fn is_busy(&self, session: &Session) -> bool {
        match self {
            Self::Gallery(gallery) => gallery.is_busy(session),
            Self::YouChoose(state) => state.hand.solvability.prospect == Prospect::Searching,
            Self::WholeTree(tree) => tree.is_busy(session),
            _ => false,
        }
    }

    pub(crate) fn work(&mut self, session: &mut Session, budget: Budget) {
        match self {
            Self::Gallery(gallery) => gallery.work(session, budget),
            Self::YouChoose(state) => state.hand.solvability.work(budget),
            Self::WholeTree(tree) => tree.work(session, budget),
            _ => {}
        }
    }
}
