//! `unchoose PROBLEM`: the visualizer.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};

use super::exit::{Exit, say};
use super::solve;
use crate::settings::{Look, Settings};
use crate::tui::{App, show};

pub(super) fn run(settings: Settings, mut look: Look) -> Result<Exit> {
    if !io::stdout().is_terminal() {
        say("hint: the output is not a terminal, so this is what `unchoose solve` prints");
        return solve::run(settings, solve::Options::default());
    }
    if look.step == 0 {
        look.step = settings.opening_step();
    }
    open(App::new(settings, look))
}

/// Runs the screen, and then says how to get back to the same place.
pub(super) fn open(mut app: App) -> Result<Exit> {
    show(&mut app).context("cannot use the terminal")?;
    say(format_args!("To resume here: {}", app.command()));
    Ok(Exit::Success)
}
