//! Several searches on one clock. `movement.rs` moves them along it.

use std::collections::BTreeSet;

use anyhow::Result;
use rayon::prelude::*;

use super::{Contestant, SearchSpaces, Standing};
use crate::player::Player;
use crate::problems::Asks;
use crate::search::{Budget, Counter};
use crate::settings::{CommandLine, CompareOptions, Settings, ViewOptions};
use crate::teaching::BugLab;

pub(crate) struct Race {
    pub(crate) settings: Settings,
    pub(crate) options: CompareOptions,
    pub(crate) contestants: Vec<Contestant>,
    pub(crate) search_spaces: Option<SearchSpaces>,
    /// What the clock counts: candidates tried or, against a bug, steps.
    pub(crate) clock: Counter,
    pub(crate) bug_lab: Option<BugLab>,
    pub(super) time: u64,
    /// The time that the contestants are moving to, while some have not arrived.
    pub(super) heading: Option<u64>,
    /// The latest time so far. Up to it, each contestant has checkpoints.
    pub(super) furthest: u64,
    pub(super) stride: u64,
    /// The times, up to `furthest`, at which a contestant finishes or gives up.
    pub(super) finishes: BTreeSet<u64>,
}

impl Race {
    /// The race at time 0. Nothing is searched yet.
    pub(crate) fn new(settings: Settings, options: CompareOptions) -> Result<Self> {
        let settings = settings.for_race()?;

        let is_duel = settings.method().bug.is_some();
        let limit = if runs_whole_searches(&settings, &options) { u64::MAX } else { 1 };
        let mut players = Vec::new();
        for method in options.lineup(&settings) {
            players.push(match method.bug {
                // It must be the very solver that the faulty one is a variant of.
                None if is_duel => ("correct".into(), settings.player_with(method)?),
                _ => (
                    settings.facts().name_of(method),
                    settings.player_with(method.counting_checks())?,
                ),
            });
        }
        players.extend(settings.log().map(|log| ("log".into(), log.replay())));
        let contestant = |(name, player): (_, Box<dyn Player>)| {
            Contestant::new(name, player.with_limit(limit), options.max_steps())
        };

        Ok(Self {
            contestants: players.into_iter().map(contestant).collect(),
            search_spaces: SearchSpaces::new(&settings, options.max_steps()).filter(|_| !is_duel),
            clock: if is_duel { Counter::Steps } else { Counter::Tried },
            bug_lab: BugLab::new(&settings),
            time: 0,
            heading: None,
            furthest: 0,
            stride: 1,
            finishes: BTreeSet::new(),
            settings,
            options,
        })
    }

    /// Such as "8-queens, to the first solution".
    pub(crate) fn title(&self) -> String {
        format!("{}, {}", self.settings.title(), self.extent())
    }

    pub(crate) fn runs_whole_searches(&self) -> bool {
        runs_whole_searches(&self.settings, &self.options)
    }

    pub(crate) fn extent(&self) -> &'static str {
        if self.runs_whole_searches() { "the whole search" } else { "to the first solution" }
    }

    /// The latest time at which all the contestants stood together.
    pub(crate) fn time(&self) -> u64 {
        self.time
    }

    /// What the clock shows: the time, less any last tick in which no candidate was tried.
    pub(crate) fn reading(&self) -> u64 {
        let counts =
            self.contestants.iter().map(|one| one.player.position().totals.get(self.clock));
        counts.max().unwrap_or(0).min(self.time)
    }

    /// What there is to say about the bug now: where it first shows, or at its end what it cost.
    pub(crate) fn remark(&self) -> Option<String> {
        let faulty = self.contestants.last()?.player.position();
        self.bug_lab.as_ref()?.remark(faulty)
    }

    /// Whether it is a faulty solver against the correct one.
    pub(crate) fn is_duel(&self) -> bool {
        self.bug_lab.is_some()
    }

    /// The command that opens the race as it stands, seen in this way.
    pub(crate) fn command(&self, view: &ViewOptions) -> CommandLine {
        let line =
            self.settings.request().command_line(Some("compare")).with(self.options.fields());
        line.seen_with(&view.paused_at(self.time, !self.is_duel()))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.contestants.iter().all(Contestant::is_done)
    }

    /// Runs every contestant to its end, on all cores, and calls `arrived` after each.
    pub(crate) fn finish(&mut self, arrived: impl Fn() + Sync) {
        self.contestants.par_iter_mut().for_each(|contestant| {
            contestant.seek(self.clock, u64::MAX, Budget::unlimited());
            arrived();
        });
    }

    pub(crate) fn standings(&self) -> Vec<Standing> {
        self.contestants.iter().map(Contestant::standing).collect()
    }
}

/// A bug may show only after the first solution, and the best is known only at the end.
fn runs_whole_searches(settings: &Settings, options: &CompareOptions) -> bool {
    options.all || settings.method().bug.is_some() || settings.facts().asks == Asks::Best
}
