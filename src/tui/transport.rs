//! Play, pause and jump, in slices that leave the screen free.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::jump::{Direction, Jump, stride};
use crate::player::{Player, Position};
use crate::search::{Budget, Counter, Event, Goal, Progress};
use crate::settings::{Grain, ViewOptions};

/// Playing faster than frames come takes several steps a frame.
const FRAME: Duration = Duration::from_millis(16);

/// What the transport moves: one search, or several on one clock.
pub(crate) trait Track {
    fn seek(&mut self, goal: Goal, budget: Budget) -> Progress;
    fn position(&self) -> Position;

    fn pauses_at_solutions(&self) -> bool {
        true
    }
}

impl Track for Box<dyn Player> {
    fn seek(&mut self, goal: Goal, budget: Budget) -> Progress {
        Player::seek(&mut **self, goal, budget)
    }

    fn position(&self) -> Position {
        Player::position(&**self)
    }
}

#[derive(Default)]
pub(crate) struct Transport {
    /// The move under way.
    goal: Option<Goal>,
    /// Keys pressed meanwhile. Each counts from where the one before it ends.
    waiting: VecDeque<Jump>,
    play: Option<Play>,
}

#[derive(Clone, Copy)]
struct Play {
    direction: Direction,
    /// Jumps that were waiting when play began are no part of it.
    started: bool,
    /// When the last stride was due. `None` before the first, which is taken at once.
    clock: Option<Instant>,
    /// The solution at which the stride under way must pause.
    pause_at: Option<u64>,
}

impl Play {
    /// How many steps have come due, moving the clock on by as many.
    fn steps_due(&mut self, speed: f64, now: Instant) -> u64 {
        let elapsed = |clock: Instant| now.saturating_duration_since(clock).as_secs_f64();
        // After a stall, such as Ctrl-Z, carry on instead of catching up.
        let clock = self.clock.filter(|&clock| elapsed(clock) < 0.5 + 1.0 / speed);
        let count = clock.map_or(1, |clock| (elapsed(clock) * speed) as u64);
        self.clock =
            Some(clock.map_or(now, |clock| clock + Duration::from_secs_f64(count as f64 / speed)));
        count
    }
}

impl Transport {
    pub(crate) fn jump(&mut self, jump: Jump) {
        if self.play.is_some() || matches!(jump, Jump::To(_) | Jump::ToSolution(_)) {
            self.stop();
        }
        self.waiting.push_back(jump);
    }

    pub(crate) fn toggle_play(&mut self, direction: Direction) {
        // Space pauses whichever way the search is playing, and also stops a long move.
        let pauses = self
            .play
            .is_some_and(|play| play.direction == direction || direction == Direction::Forward);
        if pauses || self.goal.is_some() && self.play.is_none() {
            self.stop();
        } else {
            self.play(direction);
        }
    }

    /// Starts to play once the jumps asked for so far are done.
    pub(crate) fn play(&mut self, direction: Direction) {
        self.play = Some(Play { direction, started: false, clock: None, pause_at: None });
    }

    pub(crate) fn stop(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn playing(&self) -> Option<Direction> {
        self.play.map(|play| play.direction)
    }

    /// The goal of a jump that has outlasted its first slice.
    pub(crate) fn long_move(&self) -> Option<Goal> {
        self.goal.filter(|_| self.play.is_none_or(|play| !play.started))
    }

    /// When [`Transport::work`] next has something to do.
    pub(crate) fn next_work(&self, view: &ViewOptions) -> Option<Instant> {
        if self.goal.is_some() || !self.waiting.is_empty() {
            return Some(Instant::now());
        }
        let period = Duration::from_secs_f64(1.0 / view.speed().0).max(FRAME);
        self.play.map(|play| play.clock.map_or_else(Instant::now, |clock| clock + period))
    }

    pub(crate) fn work(
        &mut self,
        track: &mut dyn Track,
        view: &ViewOptions,
        now: Instant,
        budget: Budget,
    ) {
        if self.finish_jumps(track, view, budget) && self.play.is_some() {
            self.goal = self.next_stride(track, view, now);
            self.finish_jumps(track, view, budget);
        }
    }

    /// Whether no move is left under way.
    pub(crate) fn finish_jumps(
        &mut self,
        track: &mut dyn Track,
        view: &ViewOptions,
        budget: Budget,
    ) -> bool {
        loop {
            let next =
                || self.waiting.pop_front().map(|jump| jump.goal(track.position(), view.grain()));
            let Some(goal) = self.goal.take().or_else(next) else {
                return true;
            };
            let arrived = track.seek(goal, budget) == Progress::Arrived;
            // Forward play is at a fair step wherever time runs out, so it carries no debt over.
            let plays_on =
                self.play.is_some_and(|play| play.started && play.direction == Direction::Forward);
            if !arrived && !plays_on {
                self.goal = Some(goal);
                return false;
            }
            self.pause_if_due(track.position());
        }
    }

    fn next_stride(&mut self, track: &dyn Track, view: &ViewOptions, now: Instant) -> Option<Goal> {
        let at = track.position();
        let play = self.play.as_mut()?;
        let counter = view.grain().counter();
        let count = match (view.speed().0.is_finite(), play.direction) {
            (true, _) => play.steps_due(view.speed().0, now),
            (false, Direction::Forward) => u64::MAX,
            // Going back replays from a checkpoint, so "as fast as it goes" would be one jump.
            (false, Direction::Back) => at.totals.get(counter) / 16 + 1,
        };
        let pauses =
            track.pauses_at_solutions() && !view.nonstop && view.grain() != Grain::Solution;
        play.pause_at = match stride(at, Counter::Solutions, play.direction, 1) {
            Goal::Reach(_, number) if pauses && number > 0 => Some(number),
            _ => None,
        };
        play.started = true;
        (count > 0).then(|| stride(at, counter, play.direction, count))
    }

    /// Ends play at a solution that the last stride reached or passed, or at either end.
    fn pause_if_due(&mut self, at: Position) {
        let Some(Play { direction, pause_at, started: true, .. }) = self.play else {
            return;
        };
        let found = at.totals.solutions;
        let (reached, at_an_end) = match direction {
            Direction::Forward => (pause_at.filter(|&number| found >= number), at.finished),
            Direction::Back => {
                let before = found - u64::from(at.last == Some(Event::Solution));
                (pause_at.filter(|&number| before < number), at.totals.steps == 0)
            }
        };
        if reached.is_some() || at_an_end {
            self.play = None;
            self.goal = reached.map(Goal::solution);
        }
    }
}
