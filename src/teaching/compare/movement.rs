//! Moving a race to any time, in slices, with all the contestants in step.

use std::time::Duration;

use super::{Contestant, Race};
use crate::search::{Budget, Progress};
use crate::teaching::BugLab;

/// About how long the contestants run before they wait for each other.
const STRIDE: Duration = Duration::from_millis(2);

impl Race {
    /// Moves towards `time`, and stops soon after the budget is spent. New ground is covered in short
    /// strides, so that a quick solver does not run ahead of the clock.
    pub(crate) fn seek(&mut self, time: u64, budget: Budget) -> Progress {
        loop {
            let resumed = self.heading.filter(|&heading| heading <= time);
            let reach = self.furthest.max(self.time.saturating_add(self.stride));
            let (heading, stride) = (resumed.unwrap_or(time.min(reach)), Budget::of(STRIDE));
            if self.gather_at(heading, budget) == Progress::Underway {
                return Progress::Underway;
            }
            if heading == time || self.is_over() {
                return Progress::Arrived;
            }
            self.stride = if resumed.is_none() && !stride.is_spent() {
                self.stride.saturating_mul(2)
            } else {
                self.stride.div_ceil(2)
            };
            if budget.is_spent() {
                return Progress::Underway;
            }
        }
    }

    fn gather_at(&mut self, time: u64, budget: Budget) -> Progress {
        self.heading = Some(time);
        for contestant in &mut self.contestants {
            if contestant.seek(self.clock, time, budget) == Progress::Underway {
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
    pub(crate) fn seek_milestone(&mut self, number: usize, budget: Budget) -> Progress {
        let time = |race: &Self| [0].into_iter().chain(race.milestones()).nth(number);
        if time(self).is_none() {
            let progress = match &mut self.bug_lab {
                Some(lab) if lab.is_busy() => {
                    lab.work(budget);
                    Progress::Underway
                }
                _ => self.seek(u64::MAX, budget),
            };
            if time(self).is_none() {
                return progress;
            }
        }
        self.seek(time(self).unwrap_or(u64::MAX), budget)
    }

    /// Whether [`Race::work`] has anything to do.
    pub(crate) fn is_busy(&self) -> bool {
        self.heading.is_some()
            || self.bug_lab.as_ref().is_some_and(BugLab::is_busy)
            || (self.is_over()
                && self
                    .search_spaces
                    .as_ref()
                    .is_some_and(|search_spaces| !search_spaces.is_ready()))
    }

    /// Brings the contestants together after a move that was cut short, and then works out what
    /// there is to say about the bug or, at the end, the search spaces.
    pub(crate) fn work(&mut self, budget: Budget) {
        if let Some(heading) = self.heading {
            self.gather_at(heading, budget);
        } else if let Some(lab) = &mut self.bug_lab {
            lab.work(budget);
        } else if self.is_over()
            && let Some(search_spaces) = &mut self.search_spaces
        {
            search_spaces.work(budget);
        }
    }
}
