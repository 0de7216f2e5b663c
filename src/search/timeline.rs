//! Going to any step, in either direction.
//!
//! Undo is not an inverse: a bug, a memo or a trail outlives a backtrack. So the way back is to
//! restore an earlier copy of the search, and run forwards from there.

use std::time::{Duration, Instant};

use super::checkpoints::Checkpoints;
use super::{Budget, Counter, Event, Goal, Meter, Problem, Search};

/// About the longest replay that one step back can cost.
const WORK_BETWEEN_CHECKPOINTS: Duration = Duration::from_millis(2);
/// Steps run in bursts of about this length, between looks at the clock.
const BURST: Duration = Duration::from_micros(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// At the goal, or at the end of the search.
    Arrived,
    /// Time ran out. Seek the same goal again to go on.
    Underway,
}

#[derive(Clone)]
pub(crate) struct Timeline<P: Problem> {
    cursor: Search<P>,
    checkpoints: Checkpoints<P>,
    /// How long it took to get from the nearest checkpoint to the cursor.
    unsaved_work: Duration,
    /// How long the latest checkpoint took to copy.
    saving_time: Duration,
}

impl<P: Problem> Timeline<P> {
    pub(crate) fn new(start: Search<P>) -> Self {
        Self {
            checkpoints: Checkpoints::new(start.clone()),
            cursor: start,
            unsaved_work: Duration::ZERO,
            saving_time: Duration::ZERO,
        }
    }

    /// The search at the current step.
    pub(crate) fn search(&self) -> &Search<P> {
        &self.cursor
    }

    /// The search at step 0.
    pub(crate) fn start(&self) -> &Search<P> {
        self.checkpoints.start()
    }

    /// A copy at the last checkpoint before this step, without the other checkpoints.
    pub(crate) fn scout_from(&self, step: u64) -> Self {
        let cursor = self.checkpoints.before(Counter::Steps, step).clone();
        Self { cursor, ..Self::new(self.start().clone()) }
    }

    /// The search just before the current step, which is not step 0.
    pub(crate) fn one_step_back(&self) -> Search<P> {
        let step = self.cursor.totals.steps - 1;
        let mut search = self.checkpoints.before(Counter::Steps, step).clone();
        while search.totals.steps < step {
            search.run(Goal::step(step), u32::MAX, &|_, _, _| 0);
        }
        search
    }

    /// One step forwards, for callers that read every event and so have no use for checkpoints.
    #[inline(always)]
    pub(crate) fn step(&mut self) -> Option<Event<P::Choice>> {
        self.cursor.step()
    }

    /// Moves towards `goal`, and stops at a valid step soon after the budget is spent.
    ///
    /// `skip` may take candidates that would be pruned from the front of a loop, fewer than the
    /// number that it is given, and returns how many.
    pub(crate) fn seek(
        &mut self,
        goal: Goal,
        budget: Budget,
        skip: impl Fn(&P, &mut P::Candidates, u64) -> u64,
    ) -> Progress {
        self.restore_for(goal);
        let mut fuel = 16;
        let mut started = Instant::now();
        loop {
            let before = self.cursor.totals.steps;
            self.cursor.run(goal, fuel, &skip);
            Meter::add_steps(self.cursor.totals.steps - before);
            Meter::set_answers(self.cursor.totals.solutions);
            let now = Instant::now();
            self.unsaved_work += now - started;
            if self.cursor.has_reached(goal) || self.cursor.is_finished() {
                return Progress::Arrived;
            }
            fuel = if now - started < BURST { (fuel * 2).min(1 << 14) } else { (fuel / 2).max(1) };
            started = self.save_if_due(now);
            if budget.is_spent() {
                return Progress::Underway;
            }
        }
    }

    /// Takes the latest checkpoint before `goal`, unless the cursor is the better start.
    fn restore_for(&mut self, goal: Goal) {
        let Goal::Reach(counter, value) = goal else {
            return;
        };
        if goal == Goal::step(self.cursor.totals.steps) {
            return;
        }
        let checkpoint = self.checkpoints.before(counter, value);
        if self.cursor.has_reached(goal) || checkpoint.totals.steps > self.cursor.totals.steps {
            self.cursor = checkpoint.clone();
            self.unsaved_work = Duration::ZERO;
        }
    }

    /// Returns the time afterwards. A search that is slow to copy is saved less often.
    fn save_if_due(&mut self, now: Instant) -> Instant {
        if self.unsaved_work < WORK_BETWEEN_CHECKPOINTS.max(2 * self.saving_time) {
            return now;
        }
        self.checkpoints.save(&self.cursor);
        self.unsaved_work = Duration::ZERO;
        self.saving_time = now.elapsed();
        now + self.saving_time
    }
}
