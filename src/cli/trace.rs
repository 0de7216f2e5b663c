//! `unchoose trace`: print events.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::exit::{Exit, output, say};
use super::solve::at_least_one;
use crate::player::{Player, Record, TraceKey};
use crate::search::{Budget, Event, Goal, Meter, Totals};
use crate::settings::Settings;
use crate::text::{printable, printable_json};

/// A few megabytes.
const MOST_LINES_KEPT: usize = 1 << 14;

#[derive(Args)]
pub(super) struct TraceOptions {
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
    format: TraceFormat,
}

#[derive(Clone, Copy, ValueEnum)]
enum TraceFormat {
    /// One object a line
    Json,
    /// One sentence a line
    Text,
}

#[derive(Serialize)]
struct Summary {
    steps: u64,
    placed: u64,
    pruned: u64,
    backtracks: u64,
    solutions: u64,
}

pub(super) fn run(settings: Settings, options: TraceOptions) -> Result<Exit> {
    let (from, to) = (options.from.unwrap_or(0), options.to.unwrap_or(u64::MAX));
    ensure!(from <= to, "--from {from} comes after --to {to}");
    let mut player = settings.player().with_limit(options.limit.unwrap_or(u64::MAX));
    if player.position().finished {
        say(player.narration().sentence);
    }

    let mut out = output();
    if options.summary {
        player.seek(Goal::step(to), Budget::unlimited());
        let Totals { steps, placed, pruned, backtracks, solutions } = player.position().totals;
        let summary = Summary { steps, placed, pruned, backtracks, solutions };
        writeln!(out, "{}", serde_json::to_string(&summary)?)?;
    } else {
        let before = from.saturating_sub(1);
        player.seek(Goal::step(before), Budget::unlimited());
        write_steps(&mut out, &mut *player, to - before, options.format)?;
    }
    out.flush()?;
    Ok(Exit::Success)
}

/// Writes the next so many steps. A search says the same few things over and over, and wording
/// one costs far more than finding it, so each line is kept under its key.
fn write_steps(
    out: &mut impl Write,
    player: &mut dyn Player,
    count: u64,
    format: TraceFormat,
) -> io::Result<()> {
    let mut kept: FxHashMap<TraceKey, Vec<u8>> = FxHashMap::default();
    for _ in 0..count {
        let Some(step) = player.advance() else { break };
        if step.is_multiple_of(Meter::STRIDE) {
            Meter::add_steps(Meter::STRIDE);
            Meter::set_answers(player.position().totals.solutions);
        }
        if let TraceFormat::Json = format {
            out.write_all(br#"{"step":"#)?;
            serde_json::to_writer(&mut *out, &step)?;
        }
        let Some(trace_key) = player.trace_key() else {
            write_rest(out, player, format)?;
            continue;
        };
        if kept.len() == MOST_LINES_KEPT {
            kept.clear();
        }
        let rest = kept.entry(trace_key).or_default();
        if rest.is_empty() {
            write_rest(rest, player, format)?;
        }
        out.write_all(rest)?;
    }
    Ok(())
}

/// The latest step's line, from after its number.
fn write_rest(out: &mut impl Write, player: &dyn Player, format: TraceFormat) -> io::Result<()> {
    match (player.record(), format) {
        (Some(record), TraceFormat::Json) => {
            let mut fields = Vec::with_capacity(256);
            write_fields(&mut fields, &record)?;
            let fields = String::from_utf8(fields).map_err(io::Error::other)?;
            out.write_all(printable_json(fields).as_bytes())
        }
        (Some(record), TraceFormat::Text) => writeln!(out, "{}", printable(&record.text)),
        (None, _) => Ok(()),
    }
}

fn write_fields(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let Record { event, depth, .. } = record;
    write!(out, r#","event":"{}","depth":{depth}"#, event.name())?;
    if let Event::Place(choice) | Event::Prune(choice) | Event::Backtrack(choice) = event {
        out.write_all(br#","choice":"#)?;
        serde_json::to_writer(&mut *out, choice)?;
    }
    if let Event::Prune(_) = event {
        out.write_all(br#","culprit":"#)?;
        serde_json::to_writer(&mut *out, &record.culprit)?;
    }
    if let Event::Narrow = event {
        out.write_all(br#","removed":"#)?;
        serde_json::to_writer(&mut *out, &record.removed)?;
    }
    if let Some(reason) = &record.reason {
        out.write_all(br#","reason":"#)?;
        serde_json::to_writer(&mut *out, reason)?;
    }
    out.write_all(br#","text":"#)?;
    serde_json::to_writer(&mut *out, &record.text)?;
    out.write_all(b"}\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kept_line_is_the_line_that_would_be_worded() {
        for line in ["queens 7", "queens 7 --by columns --given 1,3", "queens 5 --bug extra-undo"] {
            let mut player = Settings::of(line).player();
            let mut written = Vec::new();
            write_steps(&mut written, &mut *player.fork(), u64::MAX, TraceFormat::Json).unwrap();

            let mut worded = Vec::new();
            while let Some(record) = player.next_record() {
                write!(worded, r#"{{"step":{}"#, record.step).unwrap();
                write_fields(&mut worded, &record).unwrap();
            }
            assert!(written == worded && written.len() > 10_000, "{line}");
        }
    }
}
