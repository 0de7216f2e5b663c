//! `unchoose trace`: print events.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::exit::{Exit, output, say};
use super::solve::at_least_one;
use crate::player::Record;
use crate::scene::printable;
use crate::search::{Event, Goal, Totals};
use crate::settings::Settings;

#[derive(Args)]
pub(super) struct Options {
    /// Stop at the K-th solution
    #[arg(long, value_name = "K", value_parser = at_least_one, allow_negative_numbers = true)]
    limit: Option<u64>,
    /// The first step to print
    #[arg(long, value_name = "STEP", allow_negative_numbers = true)]
    from: Option<u64>,
    /// The last step to print
    #[arg(long, value_name = "STEP", allow_negative_numbers = true)]
    to: Option<u64>,
    /// Print only the counters, as they stand at the end
    #[arg(long)]
    summary: bool,
    /// How to print each event
    #[arg(long, value_enum, default_value = "json")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// One object a line
    Json,
    /// One sentence a line
    Text,
}

pub(super) fn run(settings: Settings, options: Options) -> Result<Exit> {
    let (from, to) = (options.from.unwrap_or(0), options.to.unwrap_or(u64::MAX));
    ensure!(from <= to, "--from {from} comes after --to {to}");
    let mut player = settings
        .player()
        .with_limit(options.limit.unwrap_or(u64::MAX));
    if player.position().finished {
        say(player.narration().sentence);
    }

    let mut out = output();
    if options.summary {
        player.seek(Goal::step(to), None);
        writeln!(out, "{{{}}}", summary_fields(player.position().totals))?;
    } else {
        let before = from.saturating_sub(1);
        player.seek(Goal::step(before), None);
        for record in (before..to).map_while(|_| player.next_record()) {
            match options.format {
                Format::Json => write_json(&mut out, &record)?,
                Format::Text => writeln!(out, "{}", printable(&record.text))?,
            }
        }
    }
    out.flush()?;
    Ok(Exit::Success)
}

/// The inside of the summary's JSON object.
pub(super) fn summary_fields(totals: Totals) -> String {
    let Totals {
        steps,
        placed,
        pruned,
        backtracks,
        solutions,
    } = totals;
    format!(
        r#""steps":{steps},"placed":{placed},"pruned":{pruned},"backtracks":{backtracks},"solutions":{solutions}"#
    )
}

fn write_json(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let Record {
        step, event, depth, ..
    } = record;
    write!(
        out,
        r#"{{"step":{step},"event":"{}","depth":{depth}"#,
        event.name()
    )?;
    if let Event::Place(choice) | Event::Prune(choice) | Event::Backtrack(choice) = event {
        out.write_all(br#","choice":"#)?;
        serde_json::to_writer(&mut *out, choice)?;
    }
    if let Event::Prune(_) = event {
        out.write_all(br#","culprit":"#)?;
        serde_json::to_writer(&mut *out, &record.culprit)?;
    }
    if let Some(reason) = record.reason {
        write!(out, r#","reason":"{reason}""#)?;
    }
    out.write_all(br#","text":"#)?;
    serde_json::to_writer(&mut *out, &record.text)?;
    out.write_all(b"}\n")
}
