//! `unchoose count`: print how many answers there are.

use std::io::Write;
use std::iter;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::exit::{Exit, output, say};
use crate::fast::Tally;
use crate::player::Player;
use crate::search::{Budget, Goal, Meter, Progress};
use crate::settings::{Settings, problems_that};

const MOST_THREADS: usize = 1_024;
/// How long the engine runs between reports of its progress.
const SLICE: Duration = Duration::from_millis(50);

#[derive(Args)]
pub(super) struct CountOptions {
    /// Count boards up to rotation and reflection
    #[arg(long)]
    unique: bool,
    /// How many threads count [default: one for each core]
    #[arg(long, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<usize>,
}

fn threads(text: &str) -> Result<usize, String> {
    let threads = text.parse().ok().filter(|threads| (1..=MOST_THREADS).contains(threads));
    threads.ok_or(format!("expected a whole number from 1 to {MOST_THREADS}"))
}

pub(super) fn run(
    settings: Settings,
    CountOptions { unique, threads }: CountOptions,
) -> Result<Exit> {
    settings.check_countable()?;
    ensure!(
        !unique || settings.symmetry().is_some(),
        "--unique applies only to {} without --given or --placed, whose solutions can be turned and mirrored",
        problems_that(|facts| facts.symmetry.is_some())
    );
    ensure!(
        !unique || settings.method().bug.is_none(),
        "--unique cannot go with --bug: a faulty solver does not find whole families of solutions"
    );
    let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    let pool = pool.context("cannot start that many threads; try a smaller --threads")?;

    let count =
        |settings: &Settings| count(settings, Tally { unique, progress: &Meter::set_done }, &pool);
    let counts: Vec<u64> = match settings.batch()? {
        Some(batch) => batch.map(|settings| count(&settings)).collect::<Result<_>>()?,
        None => vec![count(&settings)?],
    };
    let mut out = output();
    for count in &counts {
        writeln!(out, "{count}")?;
    }
    out.flush()?;
    if counts == [0] {
        settings.likely_cause().into_iter().for_each(say);
    }
    Ok(Exit::Success)
}

fn count(settings: &Settings, tally: Tally, pool: &ThreadPool) -> Result<u64> {
    if let Some(count) = settings.fast_count(tally, pool) {
        return count;
    }
    let mut player = settings.player();
    let report = |player: &dyn Player| {
        if player.space().power().is_some() {
            (tally.progress)(((1.0 - player.unsearched()) * u64::MAX as f64) as u64, u64::MAX);
        }
    };
    if let Some(representative) = settings.symmetry().filter(|_| tally.unique) {
        let answers = iter::from_fn(|| player.next_answer().inspect(|_| report(&*player)));
        return Ok(answers.filter(|answer| representative(answer) == *answer).count() as u64);
    }
    while player.seek(Goal::END, Budget::of(SLICE)) == Progress::Underway {
        report(&*player);
    }
    Ok(player.position().totals.solutions)
}
