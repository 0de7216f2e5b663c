//! `unchoose compare`: several methods side by side.

use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use serde::Serialize;

use super::exit::{Exit, output};
use super::rows::{write_csv, write_json};
use super::watch;
use crate::search::{Budget, Meter};
use crate::settings::{CompareOptions, Figures, Settings};
use crate::teaching::{BugLab, Growth, Measure, Race, Standing, Table};
use crate::text::separated;
use crate::tui::{Abilities, App};

/// Where nothing says how wide the page is.
const USUAL_WIDTH: usize = 80;

pub(super) fn run(settings: Settings, options: CompareOptions) -> Result<Exit> {
    if options.format.is_none() && options.sizes.is_none() && Abilities::has_screen() {
        return watch::open(App::racing(Race::new(settings, options)?));
    }
    let mut races: Vec<Race> = match options.sizes.clone() {
        Some(sizes) => sizes
            .map(|size| Race::new(settings.resized(size)?, options.clone()))
            .collect::<Result<_>>()?,
        None => vec![Race::new(settings, options.clone())?],
    };
    finish(&mut races);
    let mut out = output();
    match options.format.unwrap_or(Figures::Table) {
        Figures::Json => write_json(&mut out, rows(&races))?,
        Figures::Csv => write_csv(&mut out, rows(&races))?,
        Figures::Table => {
            let mut page = Printer::new(&options);
            match races.as_mut_slice() {
                [race] if options.sizes.is_none() => page.add_race(race),
                races => page.add_growth(races),
            }
            if races.iter().flat_map(Race::standings).any(|one| one.totals.is_none()) {
                let most = separated(options.max_steps());
                page.add_text(format!(
                    "Unfinished: still searching after {most} steps (--max-steps)."
                ));
            }
            writeln!(out, "{}", page.paragraphs.join("\n\n"))?;
        }
    }
    out.flush()?;
    Ok(Exit::Success)
}

fn finish(races: &mut [Race]) {
    let all = races.iter().map(|race| race.contestants.len() as u64).sum();
    let done = AtomicU64::new(0);
    for race in races {
        race.finish(|| Meter::set_done(done.fetch_add(1, Ordering::Relaxed) + 1, all));
    }
}

/// The tables for people. On a terminal there are charts too.
struct Printer {
    paragraphs: Vec<String>,
    terminal_width: Option<usize>,
    ascii: bool,
}

impl Printer {
    fn new(options: &CompareOptions) -> Self {
        let width = || crossterm::terminal::size().map_or(USUAL_WIDTH, |(width, _)| width.into());
        Self {
            paragraphs: Vec::new(),
            terminal_width: Abilities::has_screen().then(width),
            ascii: options.view.ascii || !Abilities::detect().unicode,
        }
    }

    fn add_text(&mut self, text: String) {
        self.paragraphs.push(text);
    }

    fn add_table(&mut self, table: &Table) {
        let width = self.terminal_width.unwrap_or(USUAL_WIDTH);
        self.add_text(table.lines(width, self.ascii).join("\n"));
    }

    fn add_race(&mut self, race: &mut Race) {
        self.add_text(race.title());
        self.add_table(&Table::results(&race.standings()));
        if self.terminal_width.is_some() {
            self.add_table(&Table::chart(&race.standings()));
        }
        self.paragraphs.extend(race.bug_lab.as_mut().map(BugLab::report));
        if let Some(search_spaces) = &mut race.search_spaces {
            search_spaces.work(Budget::unlimited());
            self.add_table(&search_spaces.table());
        }
    }

    fn add_growth(&mut self, races: &[Race]) {
        let sized = |race: &Race| Some((race.settings.size()?, race.standings()));
        let growth = Growth(races.iter().filter_map(sized).collect());
        let extent = races.first().map_or("", Race::extent);
        for (cost, title) in Measure::costs(&growth.standings()) {
            self.add_text(format!("{title}, {extent}"));
            self.add_table(&growth.table(cost));
            if self.terminal_width.is_some() {
                self.add_text(format!("{title}, on a log scale"));
                self.add_table(&growth.chart(cost));
            }
        }
    }
}

/// One contestant. An unfinished search has no figures.
#[derive(Serialize)]
struct StandingRow {
    /// Only with `--sizes`.
    #[serde(skip_serializing_if = "Option::is_none")]
    n: Option<usize>,
    name: String,
    finished: bool,
    steps: Option<u64>,
    placed: Option<u64>,
    pruned: Option<u64>,
    backtracks: Option<u64>,
    solutions: Option<u64>,
    tried: Option<u64>,
    checks: Option<u64>,
}

fn rows(races: &[Race]) -> Vec<StandingRow> {
    let row = |race: &Race, standing: Standing| StandingRow {
        n: race.options.sizes.as_ref().and(race.settings.size()),
        finished: standing.totals.is_some(),
        steps: Measure::Steps.of(&standing),
        placed: Measure::Placed.of(&standing),
        pruned: Measure::Pruned.of(&standing),
        backtracks: Measure::Backtracks.of(&standing),
        solutions: Measure::Solutions.of(&standing),
        tried: Measure::Tried.of(&standing),
        checks: Measure::Checks.of(&standing),
        name: standing.name,
    };
    let of_race = |race| Race::standings(race).into_iter().map(move |standing| row(race, standing));
    races.iter().flat_map(of_race).collect()
}
