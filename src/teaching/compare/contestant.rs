//! One search in a race, which gives up after so many steps.

use crate::player::Player;
use crate::search::{Budget, Counter, Event, Goal, Progress, Totals};

pub(crate) struct Contestant {
    pub(crate) name: String,
    pub(crate) player: Box<dyn Player>,
    max_steps: u64,
    /// The time that the player stands at, unless a move is underway.
    time: Option<u64>,
    /// The totals at `max_steps`, once it is known that the search goes on from there.
    gives_up_at: Option<Totals>,
}

/// What a contestant has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) name: String,
    /// Only of a finished search: part of one would pass for a result.
    pub(crate) totals: Option<Totals>,
    pub(crate) checks: Option<u64>,
}

impl Contestant {
    pub(super) fn new(name: String, player: Box<dyn Player>, max_steps: u64) -> Self {
        Self { name, player, max_steps, time: None, gives_up_at: None }
    }

    /// Moves to where `clock` reads `time`, or as far as it gets before that.
    pub(super) fn seek(&mut self, clock: Counter, time: u64, budget: Budget) -> Progress {
        if self.time == Some(time) {
            return Progress::Arrived;
        }
        self.time = None;
        let last = self.gives_up_at.map_or(self.max_steps, |last| last.get(clock));
        let goal = if time > last { Goal::step(self.max_steps) } else { Goal::Reach(clock, time) };
        let progress = self.player.seek(goal, budget);
        if progress == Progress::Arrived && clock == Counter::Tried && time <= last {
            // What a candidate narrows, solves or fails takes no time on this clock.
            while self.player.position().owes_an_event {
                self.player.next_record();
            }
        }
        if self.player.position().totals.steps > self.max_steps {
            // That is at most one slice back.
            self.player.seek(Goal::step(self.max_steps), Budget::unlimited());
            self.gives_up_at = Some(self.player.position().totals);
        } else if progress == Progress::Underway {
            return progress;
        }
        self.time = Some(time);
        Progress::Arrived
    }

    /// The time at which it got to where it is. Winding up after its last candidate takes one tick.
    pub(super) fn reading(&self, clock: Counter) -> u64 {
        let position = self.player.position();
        let is_winding_up = clock == Counter::Tried && position.last == Some(Event::Backtrack(()));
        position.totals.get(clock) + u64::from(is_winding_up)
    }

    pub(crate) fn has_given_up(&self) -> bool {
        let position = self.player.position();
        !position.finished && position.totals.steps >= self.max_steps
    }

    /// Whether it has finished, or given up.
    pub(crate) fn is_done(&self) -> bool {
        self.player.position().finished || self.has_given_up()
    }

    pub(crate) fn standing(&self) -> Standing {
        let position = self.player.position();
        Standing {
            name: self.name.clone(),
            totals: position.finished.then_some(position.totals),
            checks: self.player.checks().filter(|_| position.finished),
        }
    }
}
