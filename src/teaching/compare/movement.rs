//! Moving a race to any time, in slices, with all the contestants in step.

use std::time::{Duration, Instant};

use super::{Contestant, Race};
use crate::search::Progress;
use crate::teaching::BugLab;

/// About how long the contestants run before they wait for each other.
const STRIDE: Duration = Duration::from_millis(2);

impl Race {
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
            || (self.is_over() && self.ladder.as_ref().is_some_and(|ladder| !ladder.is_ready()))
    }

    /// Brings the contestants together after a move that was cut short, and then works out what
    /// there is to say about the bug or, at the end, the ladder.
    pub(crate) fn work(&mut self, deadline: Instant) {
        if let Some(heading) = self.heading {
            self.gather_at(heading, Some(deadline));
        } else if let Some(lab) = &mut self.bug_lab {
            lab.work(deadline);
        } else if self.is_over()
            && let Some(ladder) = &mut self.ladder
        {
            ladder.work(Some(deadline));
        }
    }
}
