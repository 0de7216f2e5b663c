//! `unchoose compare`: several methods side by side.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use serde_json::Value;

use super::exit::{Exit, output};
use super::progress::with_progress;
use super::watch;
use crate::search::Budget;
use crate::settings::{CompareOptions, Figures, Settings};
use crate::teaching::{BugLab, Growth, Measure, Race, Standing, Table};
use crate::text::separated;
use crate::tui::{Abilities, App};

/// Where nothing says how wide the page is.
const USUAL_WIDTH: usize = 80;

pub(super) fn run(settings: Settings, options: CompareOptions) -> Result<Exit> {
    if options.format.is_none() && options.sizes.is_none() && io::stdout().is_terminal() {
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
        Figures::Json => write_json(&mut out, &records(&races))?,
        Figures::Csv => write_csv(&mut out, &records(&races))?,
        Figures::Table => {
            let mut page = Page::new(&options);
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
    with_progress(|progress| {
        for race in races {
            race.finish(|| progress(done.fetch_add(1, Ordering::Relaxed) + 1, all));
        }
    });
}

/// The tables for people. On a terminal there are charts too.
struct Page {
    paragraphs: Vec<String>,
    terminal_width: Option<usize>,
    ascii: bool,
}

impl Page {
    fn new(options: &CompareOptions) -> Self {
        let width = || crossterm::terminal::size().map_or(USUAL_WIDTH, |(width, _)| width.into());
        Self {
            paragraphs: Vec::new(),
            terminal_width: io::stdout().is_terminal().then(width),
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

/// One contestant's fields, in order. An unfinished search has no figures.
type Record = Vec<(String, Value)>;

fn records(races: &[Race]) -> Vec<Record> {
    let record = |race: &Race, standing: Standing| {
        let size = race.options.sizes.as_ref().and(race.settings.size());
        let mut fields = Record::from_iter(size.map(|size| ("n".into(), size.into())));
        fields.push(("name".into(), standing.name.as_str().into()));
        fields.push(("finished".into(), standing.totals.is_some().into()));
        fields.extend(Measure::ALL.map(|measure| (measure.name(), measure.of(&standing).into())));
        fields
    };
    let of_race =
        |race| Race::standings(race).into_iter().map(move |standing| record(race, standing));
    races.iter().flat_map(of_race).collect()
}

fn write_json(out: &mut impl Write, records: &[Record]) -> io::Result<()> {
    let object = |record: &Record| {
        let fields = record.iter().map(|(name, value)| format!("\"{name}\":{value}"));
        format!("{{{}}}", fields.collect::<Vec<_>>().join(","))
    };
    let objects: Vec<String> = records.iter().map(object).collect();
    writeln!(out, "[{}]", objects.join(",\n "))
}

/// No field is a user's text, so none needs quotes.
fn write_csv(out: &mut impl Write, records: &[Record]) -> io::Result<()> {
    let header = records.iter().take(1).flatten().map(|(name, _)| name.as_str());
    writeln!(out, "{}", header.collect::<Vec<_>>().join(","))?;
    for record in records {
        let fields = record.iter().map(|(_, value)| match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        });
        writeln!(out, "{}", fields.collect::<Vec<_>>().join(","))?;
    }
    Ok(())
}
