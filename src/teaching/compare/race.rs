//! Several searches on one clock.

use std::time::Instant;

use anyhow::Result;
use rayon::prelude::*;

use super::{Contestant, Ladder, Standing};
use crate::search::{Counter, Progress};
use crate::settings::{Contest, Settings};

pub(crate) struct Race {
    pub(crate) settings: Settings,
    pub(crate) contest: Contest,
    pub(crate) contestants: Vec<Contestant>,
    pub(crate) ladder: Option<Ladder>,
    /// What the clock counts: candidates tried or, against a bug, steps.
    pub(crate) clock: Counter,
    time: u64,
}

impl Race {
    /// The race at time 0. Nothing is searched yet.
    pub(crate) fn new(settings: Settings, contest: Contest) -> Result<Self> {
        let settings = settings.for_race()?;
        // A bug may show only after the first solution, and its cost only at the end.
        let is_duel = settings.method.bug.is_some();
        let limit = if contest.all || is_duel { u64::MAX } else { 1 };
        let contestants = contest.lineup(&settings)?.into_iter().map(|method| {
            let player = settings.puzzle.contestant(method).with_limit(limit);
            Contestant::new(method.name(), player, contest.max_steps)
        });
        Ok(Self {
            contestants: contestants.collect(),
            ladder: Ladder::new(&*settings.puzzle, contest.max_steps).filter(|_| !is_duel),
            clock: if is_duel {
                Counter::Steps
            } else {
                Counter::Tried
            },
            time: 0,
            settings,
            contest,
        })
    }

    /// Such as "8-queens, to the first solution".
    pub(crate) fn title(&self) -> String {
        format!("{}, {}", self.settings.puzzle.title(), self.extent())
    }

    pub(crate) fn extent(&self) -> &'static str {
        if self.contest.all || self.settings.method.bug.is_some() {
            "the whole search"
        } else {
            "to the first solution"
        }
    }

    /// The time of the latest move that arrived.
    pub(crate) fn time(&self) -> u64 {
        self.time
    }

    /// Moves every contestant towards `time`, and stops soon after `deadline`.
    pub(crate) fn seek(&mut self, time: u64, deadline: Option<Instant>) -> Progress {
        let mut progress = Progress::Arrived;
        let count = self.contestants.len() as u32;
        for (waiting, contestant) in (1..=count).rev().zip(&mut self.contestants) {
            let now = Instant::now();
            let share =
                deadline.map(|deadline| now + deadline.saturating_duration_since(now) / waiting);
            if contestant.seek(self.clock, time, share) == Progress::Underway {
                progress = Progress::Underway;
            }
        }
        if progress == Progress::Arrived {
            let readings = self.contestants.iter().map(|one| one.reading(self.clock));
            self.time = readings.max().unwrap_or(0).min(time);
        }
        progress
    }

    /// The time that every contestant still running has reached, in the middle of a move.
    pub(crate) fn slowest(&self) -> u64 {
        let running = self.contestants.iter().filter(|one| !one.is_done());
        running
            .map(|one| one.reading(self.clock))
            .min()
            .unwrap_or(self.time)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.contestants.iter().all(Contestant::is_done)
    }

    /// Runs every contestant to its end, on all cores, and calls `arrived` after each.
    pub(crate) fn finish(&mut self, arrived: impl Fn() + Sync) {
        self.contestants.par_iter_mut().for_each(|contestant| {
            contestant.seek(self.clock, u64::MAX, None);
            arrived();
        });
    }

    pub(crate) fn standings(&self) -> Vec<Standing> {
        self.contestants.iter().map(Contestant::standing).collect()
    }
}
