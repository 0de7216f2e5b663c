//! Play, pause and jump, in slices that leave the screen free.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::action::Action;
use super::jump::{Direction, Jump, stride};
use crate::player::{Player, Position};
use crate::search::{Budget, Counter, Event, Goal, Progress};
use crate::settings::{Grain, ViewOptions};

/// Playing faster than frames come takes several steps a frame.
const FRAME: Duration = Duration::from_millis(16);

/// A jump that takes no longer than this is done before the next key is read.
pub(super) const AT_ONCE: Duration = Duration::from_millis(8);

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
    /// The step at which it began.
    origin: u64,
    /// Keys pressed meanwhile. Each counts from where the one before it ends.
    waiting: VecDeque<Jump>,
    play: Option<Play>,
    /// Where the latest move has got to.
    pub(crate) step: u64,
    /// Play ends at this step.
    pub(super) range_end: Option<u64>,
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
    /// Obeys an action that moves, and tells whether it is one; or says why it leads nowhere.
    pub(super) fn update(
        &mut self,
        action: Action,
        track: &mut dyn Track,
        view: &ViewOptions,
    ) -> Result<bool, &'static str> {
        let is_still = self.next_work(view).is_none();
        let none_earlier = |counter| {
            stride(track.position(), counter, Direction::Back, 1) == Goal::Reach(counter, 0)
        };
        match action {
            Action::Jump(Jump::Next(counter, Direction::Back))
                if is_still && none_earlier(counter) =>
            {
                return Err(if counter == Counter::Solutions {
                    "There is no earlier solution."
                } else {
                    "There is no earlier backtrack."
                });
            }
            Action::Jump(jump) => self.jump(jump, track, view),
            Action::Scrub(step) => self.jump(Jump::To(step), track, view),
            Action::Play(direction) => self.toggle_play(direction),
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(crate) fn jump(&mut self, jump: Jump, track: &mut dyn Track, view: &ViewOptions) {
        if self.play.is_some() || matches!(jump, Jump::To(_) | Jump::ToSolution(_)) {
            self.stop();
        }
        self.waiting.push_back(jump);
        self.finish_jumps(track, view, Budget::of(AT_ONCE));
    }

    fn toggle_play(&mut self, direction: Direction) {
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

    /// A move forwards stops where it has got to. One that goes back is replaying from some far
    /// checkpoint that nobody asked for, so it returns to where it began.
    pub(crate) fn stop(&mut self) {
        let Self { step, origin, range_end, .. } = *self;
        let goal = self.goal.filter(|_| step < origin).map(|_| Goal::step(origin));
        *self = Self { goal, step, origin, range_end, ..Self::default() };
    }

    /// Returns to where the move under way began. Only a run to the end stops where it has got to,
    /// since that is how one looks far into a search that has no end in sight.
    pub(super) fn cancel(&mut self) {
        let has_a_target = self.goal.is_some_and(|goal| goal != Goal::END);
        self.stop();
        if has_a_target {
            self.goal = Some(Goal::step(self.origin));
        }
    }

    pub(crate) fn playing(&self) -> Option<Direction> {
        self.play.map(|play| play.direction)
    }

    /// The goal of a jump that has outlasted its first slice.
    pub(super) fn long_move(&self) -> Option<Goal> {
        self.goal.filter(|_| self.play.is_none_or(|play| !play.started))
    }

    /// Whether steps go by faster than anyone could follow them.
    pub(super) fn is_rushing(&self, view: &ViewOptions) -> bool {
        self.goal.is_some() || self.play.is_some() && view.speed().0 * FRAME.as_secs_f64() > 1.0
    }

    /// When [`Transport::work`] next has something to do.
    pub(super) fn next_work(&self, view: &ViewOptions) -> Option<Instant> {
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
    fn finish_jumps(&mut self, track: &mut dyn Track, view: &ViewOptions, budget: Budget) -> bool {
        loop {
            let next = || {
                self.origin = track.position().totals.steps;
                self.waiting.pop_front().map(|jump| jump.goal(track.position(), view.grain()))
            };
            let Some(goal) = self.goal.take().or_else(next) else {
                return true;
            };
            let arrived = track.seek(goal, budget) == Progress::Arrived;
            self.step = track.position().totals.steps;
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

    /// Ends play at a solution or a range's end that the last stride reached or passed, or at either end.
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
        let range_end = self.range_end.filter(|&end| at.totals.steps >= end);
        let goal = reached.map(Goal::solution).or(range_end.map(Goal::step));
        if goal.is_some() || at_an_end {
            (self.play, self.goal) = (None, goal);
        }
    }
}
