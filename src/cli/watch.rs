//! `unchoose PROBLEM`: the visualizer.

use anyhow::Result;

use super::exit::{Exit, say};
use super::solve;
use crate::settings::{Look, Settings};

pub(super) fn run(settings: Settings, _: Look) -> Result<Exit> {
    say("hint: the output is not a terminal, so this is what `unchoose solve` prints");
    solve::run(settings, solve::Options::default())
}
