//! Several searches on one clock.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::prelude::*;

use super::{Contestant, Ladder, Standing};
use crate::scene::separated;
use crate::search::{Counter, Goal, Progress};
use crate::settings::{Contest, Look, Settings};
use crate::teaching::BugLab;

/// About how long the contestants run before they wait for each other.
const STRIDE: Duration = Duration::from_millis(2);

pub(crate) struct Race {
    pub(crate) settings: Settings,
    pub(crate) contest: Contest,
    pub(crate) contestants: Vec<Contestant>,
    pub(crate) ladder: Option<Ladder>,
    /// What the clock counts: candidates tried or, against a bug, steps.
    pub(crate) clock: Counter,
    bug_lab: Option<BugLab>,
    time: u64,
    /// The time that the contestants are moving to, while some have not arrived.
    heading: Option<u64>,
    /// The latest time so far. Up to it, each contestant has checkpoints.
    furthest: u64,
    stride: u64,
    /// The times, up to `furthest`, at which a contestant finishes or gives up.
    finishes: BTreeSet<u64>,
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
            let name = if is_duel && method.bug.is_none() {
                "correct".into()
            } else {
                method.name()
            };
            Contestant::new(name, player, contest.max_steps)
        });
        Ok(Self {
            contestants: contestants.collect(),
            ladder: Ladder::new(&*settings.puzzle, contest.max_steps).filter(|_| !is_duel),
            clock: if is_duel {
                Counter::Steps
            } else {
                Counter::Tried
            },
            bug_lab: BugLab::new(&settings),
            time: 0,
            heading: None,
            furthest: 0,
            stride: 1,
            finishes: BTreeSet::new(),
            settings,
            contest,
        })
    }

    /// Such as "8-queens, to the first solution".
    pub(crate) fn title(&self) -> String {
        format!("{}, {}", self.settings.puzzle.title(), self.extent())
    }

    pub(crate) fn runs_whole_searches(&self) -> bool {
        self.contest.all || self.is_duel()
    }

    pub(crate) fn extent(&self) -> &'static str {
        if self.runs_whole_searches() {
            "the whole search"
        } else {
            "to the first solution"
        }
    }

    /// The latest time at which all the contestants stood together.
    pub(crate) fn time(&self) -> u64 {
        self.time
    }

    /// What the clock shows: the time, less any last tick in which no candidate was tried.
    pub(crate) fn reading(&self) -> u64 {
        let counts = self
            .contestants
            .iter()
            .map(|one| one.player.position().totals.get(self.clock));
        counts.max().unwrap_or(0).min(self.time)
    }

    /// Moves towards `time`, and stops soon after `deadline`. New ground is covered in short
    /// strides, so that a quick solver does not run ahead of the clock.
    pub(crate) fn seek(&mut self, time: u64, deadline: Option<Instant>) -> Progress {
        loop {
            let resumed = self.heading.filter(|&heading| heading <= time);
            let reach = self.furthest.max(self.time.saturating_add(self.stride));
            let (heading, started) = (resumed.unwrap_or(time.min(reach)), Instant::now());
            if self.gather_at(heading, deadline) == Progress::Underway {
                return Progress::Underway;
            }
            if heading == time || self.is_over() {
                return Progress::Arrived;
            }
            self.stride = if resumed.is_none() && started.elapsed() < STRIDE {
                self.stride.saturating_mul(2)
            } else {
                self.stride.div_ceil(2)
            };
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Progress::Underway;
            }
        }
    }

    fn gather_at(&mut self, time: u64, deadline: Option<Instant>) -> Progress {
        self.heading = Some(time);
        for contestant in &mut self.contestants {
            if contestant.seek(self.clock, time, deadline) == Progress::Underway {
                return Progress::Underway;
            }
        }
        let reading = |contestant: &Contestant| contestant.reading(self.clock);
        let done = self.contestants.iter().filter(|one| one.is_done());
        self.finishes.extend(done.map(reading));
        let latest = self.contestants.iter().map(reading).max().unwrap_or(0);
        self.time = latest.min(time);
        self.furthest = self.furthest.max(self.time);
        self.heading = None;
        Progress::Arrived
    }

    /// The times worth stopping at that are known so far: each finish, or a bug's first difference.
    pub(crate) fn milestones(&self) -> Vec<u64> {
        match &self.bug_lab {
            Some(lab) => lab.first_difference().into_iter().collect(),
            None => self.finishes.iter().copied().collect(),
        }
    }

    /// Moves towards the `number`-th milestone, counted from 1. Past the last is the end.
    pub(crate) fn seek_milestone(&mut self, number: usize, deadline: Instant) -> Progress {
        let time = |race: &Self| [0].into_iter().chain(race.milestones()).nth(number);
        if time(self).is_none() {
            let progress = match &mut self.bug_lab {
                Some(lab) if lab.is_busy() => {
                    lab.work(deadline);
                    Progress::Underway
                }
                _ => self.seek(u64::MAX, Some(deadline)),
            };
            if time(self).is_none() {
                return progress;
            }
        }
        self.seek(time(self).unwrap_or(u64::MAX), Some(deadline))
    }

    /// Whether [`Race::work`] has anything to do.
    pub(crate) fn is_busy(&self) -> bool {
        self.heading.is_some()
            || self.bug_lab.as_ref().is_some_and(BugLab::is_busy)
            || self
                .ladder
                .as_ref()
                .is_some_and(|ladder| !ladder.is_ready())
    }

    /// Brings the contestants together after a move that was cut short, and then looks ahead.
    pub(crate) fn work(&mut self, deadline: Instant) {
        if let Some(heading) = self.heading {
            self.gather_at(heading, Some(deadline));
        } else if let Some(lab) = &mut self.bug_lab {
            lab.work(deadline);
        } else if let Some(ladder) = &mut self.ladder {
            ladder.work(Some(deadline));
        }
    }

    /// What there is to say about the bug now: where it first shows, or at its end what it cost.
    pub(crate) fn remark(&self) -> Option<String> {
        let faulty = self.contestants.last()?.player.position();
        self.bug_lab.as_ref()?.remark(faulty)
    }

    /// All that there is to say about the bug, for a race that is finished and not watched.
    pub(crate) fn verdict(&mut self) -> Option<String> {
        let lab = self.bug_lab.as_mut()?;
        while lab.is_busy() {
            lab.work(Instant::now() + STRIDE);
        }
        let (first, cost) = (lab.first_difference(), self.remark());
        let first = first.map_or_else(String::from, |step| {
            let mut faulty = self.settings.player();
            faulty.seek(Goal::step(step), None);
            let lab = self.bug_lab.as_ref();
            let remark = lab.and_then(|lab| lab.remark(faulty.position()));
            format!("Step {}. {}", separated(step), remark.unwrap_or_default())
        });
        Some(
            [first]
                .into_iter()
                .chain(cost)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }

    /// Whether it is a faulty solver against the correct one.
    pub(crate) fn is_duel(&self) -> bool {
        self.bug_lab.is_some()
    }

    /// The command that opens the race as it stands, seen in this way.
    pub(crate) fn command(&self, look: &Look) -> String {
        let options = [self.contest.options(), look.options()].concat();
        let typed = self.settings.line.typed(&options);
        typed.replacen(' ', " compare ", 1)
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
