//! `unchoose count`: print how many answers there are.

use std::io::Write;

use anyhow::Result;
use clap::Args;

use super::exit::{Exit, output};
use crate::problems::Tally;
use crate::search::Goal;
use crate::settings::Settings;

#[derive(Args)]
pub(super) struct Options {}

pub(super) fn run(settings: Settings, _: Options) -> Result<Exit> {
    let tally = Tally {
        unique: false,
        progress: &|_, _| {},
    };
    let fast = (!settings.method.is_chosen())
        .then(|| settings.puzzle.fast_count(tally))
        .flatten();
    let count = fast.transpose()?.unwrap_or_else(|| {
        let mut player = settings.player();
        player.seek(Goal::END, None);
        player.position().totals.solutions
    });
    let mut out = output();
    writeln!(out, "{count}")?;
    out.flush()?;
    Ok(Exit::Success)
}
