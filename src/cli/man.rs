//! `unchoose man`: the manual page, made from the command's own definition.

use std::io::Write;

use anyhow::Result;
use clap::builder::Resettable;
use clap::{Arg, Command};
use clap_mangen::Man;

use super::exit::{Exit, output};

pub(super) fn command() -> Command {
    Command::new("man").about("Print the manual page")
}

/// One page for everything: each problem and command gets a section with what is its own.
pub(super) fn run(unchoose: Command) -> Result<Exit> {
    let mut out = output();
    let page = Man::new(unchoose.clone());
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    page.render_options_section(&mut out)?;
    for subcommand in unchoose.get_subcommands() {
        let is_its_own = |arg: &&Arg| {
            !unchoose.get_arguments().any(|shared| shared.get_help() == arg.get_help())
        };
        let own = subcommand.get_arguments().filter(is_its_own).map(|arg| {
            arg.clone()
                .help_heading(None)
                .conflicts_with(Resettable::Reset)
                .requires(Resettable::Reset)
        });
        let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(out, ".SH \"unchoose {}\"\n{about}.", subcommand.get_name())?;

        let mut options = Vec::new();
        Man::new(Command::new("unchoose").disable_help_flag(true).args(own))
            .render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options);
        write!(out, "{}", options.split_once(".SH OPTIONS\n").map_or("", |(_, list)| list))?;
    }
    page.render_extra_section(&mut out)?;
    out.flush()?;
    Ok(Exit::Success)
}
