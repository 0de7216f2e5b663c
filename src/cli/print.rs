//! `unchoose print`: the puzzle that a seed gives, as a file.

use std::io::Write;

use anyhow::{Context, Result};
use clap::Args;

use super::exit::{Exit, output};
use crate::settings::{Settings, problems_that};

#[derive(Args)]
pub(super) struct PrintOptions {}

pub(super) fn run(settings: Settings, _: PrintOptions) -> Result<Exit> {
    let text = settings.request().problem.generated()?.with_context(|| {
        let problems = problems_that(|facts| facts.has_random);
        format!("say which puzzle to print, with --random SEED; that applies to {problems}")
    })?;
    let mut out = output();
    out.write_all(text.as_bytes())?;
    out.flush()?;
    Ok(Exit::Success)
}
