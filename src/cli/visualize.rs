//! The visualizer, opened by another crate on a problem of its own.

use std::io;
use std::sync::Arc;

use crate::player::Explain;
use crate::problems::Custom;
use crate::settings::{ProblemArgs, Request, Settings, ViewOptions};
use crate::tui::{Abilities, App, show};

/// Opens the visualizer on `problem`, paused at step 0, and returns when the user quits.
///
/// It installs a panic hook and, on Unix, signal handlers, which give the terminal back and then
/// do what the defaults would. They stay for the life of the process.
///
/// # Errors
///
/// If standard output is not a terminal, or the terminal cannot be used.
pub fn visualize(title: &str, problem: impl Explain) -> io::Result<()> {
    if !Abilities::has_screen() {
        return Err(io::Error::other("standard output is not a terminal"));
    }
    let request = Request::new(ProblemArgs::Custom(Arc::new(Custom::new(title, problem))));
    let settings = Settings::load(request).map_err(io::Error::other)?;
    show(&mut App::new(settings, ViewOptions::default()))
}
