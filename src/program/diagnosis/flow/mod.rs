//! Bugs in where control goes, and in what is returned.

mod exits;
mod results;
mod returns;
mod vanished;

use super::working::Working;
use super::{FindingKind, LineFinding};
use crate::program::recording::Line;
use crate::program::run::Run;

/// One lost solution has one cause, and so has one loop cut short.
pub(super) fn find(run: &Run, working: &[Working]) -> impl Iterator<Item = LineFinding> {
    let lost = results::unstarted_generator(run)
        .or_else(|| results::dropped(run))
        .or_else(|| returns::never_true(run))
        .or_else(|| returns::none_for_false(run))
        .or_else(|| vanished::wiped(run, working))
        .or_else(|| vanished::kept_in_a_local(run));
    lost.into_iter().chain(exits::find(run).or_else(|| returns::overrun(run)))
}

fn flow(sure: bool, line: Line, step: u32, text: String) -> LineFinding {
    LineFinding::new(FindingKind::Flow, sure, line, step, text)
}
