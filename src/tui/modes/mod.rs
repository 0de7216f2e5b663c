//! What can be on the screen. Each folder is one [`Mode`], with its state and its drawing.

mod gallery;
mod go_to;
mod help;
mod lesson;
mod menu;
mod mode;
mod predict;
mod race;
mod watch;
mod whole_tree;
mod why_not;
mod you_choose;

use anyhow::Result;

use super::action::Action;
use super::keys::Context;
use super::session::Session;

pub(super) use lesson::Presenter;
pub(super) use mode::{Layer, Mode, Reply};
pub(super) use race::RaceTrack;
pub(super) use watch::Watch;

/// The mode that an action opens, if it opens one, or why it cannot. `keys` are those that apply now.
pub(super) fn opened_by(
    action: Action,
    session: &mut Session,
    keys: Vec<Context>,
) -> Result<Option<Box<dyn Mode>>> {
    if matches!(action, Action::WhyNot | Action::Point(_)) {
        session.settings.check_rules_known()?;
    }
    Ok(Some(match action {
        Action::Help => Box::new(help::Help::new(keys)),
        Action::GoTo => Box::new(go_to::GoTo::default()),
        Action::Menu => Box::new(menu::Menu::new(session)),
        Action::WhyNot => Box::new(why_not::WhyNot::new(session, None)),
        Action::Point(spot) => Box::new(why_not::WhyNot::new(session, Some(spot))),
        Action::Gallery => Box::new(gallery::Gallery::new(session)),
        Action::WholeTree => Box::new(whole_tree::WholeTree::new(session)),
        Action::Predict => Box::new(predict::Predict::new(session)?),
        Action::YouChoose => Box::new(you_choose::YouChoose::new(session)?),
        _ => return Ok(None),
    }))
}
