//! `unchoose completions`: a script for a shell, made from the command's own definition.

use std::io::Write;

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use super::exit::{Exit, output};

pub(super) fn command() -> Command {
    let shell = Arg::new("SHELL").required(true).value_parser(value_parser!(Shell));
    Command::new("completions").about("Print a completion script for a shell").arg(shell)
}

pub(super) fn run(mut unchoose: Command, matches: &ArgMatches) -> Result<Exit> {
    let shell: Shell = *matches.get_one("SHELL").context("no shell is named")?;
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut unchoose, "unchoose", &mut script);
    let mut out = output();
    out.write_all(&script)?;
    out.flush()?;
    Ok(Exit::Success)
}
