//! `unchoose PROBLEM`: the visualizer.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};

use super::exit::{Exit, for_later, say};
use super::solve;
use crate::settings::{Settings, ViewOptions};
use crate::tui::{App, show};

pub(super) fn run(settings: Settings, view: ViewOptions) -> Result<Exit> {
    if !io::stdout().is_terminal() {
        say("hint: the output is not a terminal, so this is what `unchoose solve` prints");
        return solve::run(settings, solve::SolveOptions::default());
    }

    open(App::new(settings, view))
}

/// Runs the screen, and then says how to get back to the same place.
pub(super) fn open(mut app: App) -> Result<Exit> {
    show(&mut app).context("cannot use the terminal")?;
    say(format_args!("To resume here: {}", for_later(app.command())));
    Ok(Exit::Success)
}
