//! `unchoose solve`: print answers.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Args;

use super::exit::{Exit, output, say};
use crate::problems::{Asks, Format, word};
use crate::search::Meter;
use crate::settings::{Settings, problems_that};
use crate::text::{listed, printable};

/// Answers that come faster than this are left to the buffer. Slower ones show at once.
const FLUSH_AFTER: Duration = Duration::from_micros(200);

/// Each takes a search or two to find.
const MOST_CAUSES: usize = 20;

#[derive(Args, Default)]
pub(super) struct SolveOptions {
    /// Print every answer or, where the best is sought, each improvement
    #[arg(long)]
    all: bool,
    /// Print at most K answers
    #[arg(long, value_name = "K", value_parser = at_least_one, allow_negative_numbers = true)]
    limit: Option<u64>,
    /// How to print them
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub(super) fn at_least_one(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("expected a whole number from 1 up")
}

pub(super) fn run(settings: Settings, options: SolveOptions) -> Result<Exit> {
    let (puzzle, facts, format) = (settings.puzzle(), settings.facts(), options.format);
    ensure!(
        facts.formats.contains(&format),
        "--format {} is for {}; the others have {}",
        word(format),
        problems_that(|facts| facts.formats.contains(&format)),
        listed(facts.formats.iter().map(|&format| word(format)))
    );
    let limit = options.limit.or((!options.all && facts.asks == Asks::One).then_some(1));
    if let Some(batch) = settings.batch()? {
        return solve_each(batch, limit, format);
    }

    let mut out = output();
    let mut found = 0u64;
    let mut previous = Instant::now();
    let mut answers = settings.answers(limit);
    if facts.asks == Asks::Best && !options.all && limit.is_none() {
        answers = Box::new(answers.last().into_iter());
    }
    for answer in answers {
        let text = puzzle.format_answer(&answer, format);
        match format {
            Format::Json => write!(out, "{}{text}", if found == 0 { "[" } else { ",\n " })?,
            _ if found > 0 && format != Format::Line && text.contains('\n') => {
                writeln!(out, "\n{text}")?
            }
            _ => writeln!(out, "{text}")?,
        }
        if found == 0 || previous.elapsed() > FLUSH_AFTER {
            out.flush()?;
        }
        (found, previous) = (found + 1, Instant::now());
        Meter::set_answers(found);
    }
    if format == Format::Json {
        writeln!(out, "{}", if found == 0 { "[]" } else { "]" })?;
    }
    out.flush()?;

    if found > 0 {
        return Ok(Exit::Success);
    }
    say(why_unsolved(&settings).map_or("no solution".into(), |why| format!("no solution. {why}")));
    Ok(Exit::No)
}

fn why_unsolved(settings: &Settings) -> Option<String> {
    let sentences = Vec::from_iter(settings.likely_cause().into_iter().chain(settings.obstacle()));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// One line for each puzzle of a file, so that the lines of the two match. JSON has `null` in place.
fn solve_each(
    batch: impl Iterator<Item = Settings>,
    limit: Option<u64>,
    format: Format,
) -> Result<Exit> {
    let is_for_people = format == Format::Board;
    let (format, [start, between_puzzles, between_answers, none, end]) = match format {
        Format::Json => (format, ["[", ",\n ", ",", "null", "]"]),
        _ => (Format::Line, ["", "\n", " ", "no solution", ""]),
    };
    let (mut out, mut exit, mut causes) = (output(), Exit::Success, Vec::new());
    for (number, settings) in (1..).zip(batch) {
        let started = Instant::now();
        write!(out, "{}", if number == 1 { start } else { between_puzzles })?;
        let name = settings.puzzle().name_in_batch().map(|name| printable(&name));
        if let Some(name) = name.as_ref().filter(|_| is_for_people) {
            write!(out, "{name}: ")?;
        }
        let mut separator = None;
        for answer in settings.answers(limit) {
            // A path has spaces of its own.
            let between =
                if name.is_some() && format == Format::Line { "; " } else { between_answers };
            let before = separator.replace(between).unwrap_or_default();
            write!(out, "{before}{}", settings.puzzle().format_answer(&answer, format))?;
        }
        if separator.is_none() {
            write!(out, "{none}")?;
            exit = Exit::No;
            let name = name.filter(|_| causes.len() < MOST_CAUSES);
            causes.extend(
                name.and_then(|name| Some(format!("{name}: {}", why_unsolved(&settings)?))),
            );
        }
        if started.elapsed() > FLUSH_AFTER {
            out.flush()?;
        }
    }
    writeln!(out, "{end}")?;
    out.flush()?;
    causes.into_iter().for_each(say);
    Ok(exit)
}
