//! `unchoose PROBLEM`: the visualizer.

use anyhow::{Context, Result};

use super::exit::{Exit, for_later, say};
use super::interrupt::Interrupt;
use super::{progress, solve};
use crate::settings::{Settings, ViewOptions};
use crate::tui::{Abilities, App, show};

pub(super) fn run(settings: Settings, view: ViewOptions) -> Result<Exit> {
    if !Abilities::has_screen() {
        say(
            "hint: the output is not a terminal that can be drawn on, so this is what `unchoose solve` prints",
        );
        return solve::run(settings, solve::SolveOptions::default());
    }

    open(App::new(settings, view))
}

pub(super) fn show_screen(app: &mut App) -> Result<()> {
    progress::end();
    Interrupt::defer().hand_over();
    show(app).context("cannot use the terminal")
}

/// Runs the screen, and then says how to get back to the same place.
pub(super) fn open(mut app: App) -> Result<Exit> {
    show_screen(&mut app)?;
    say(format_args!("To resume here: {}", for_later(app.command())));
    Ok(Exit::Success)
}
