//! The moves that keys ask for, and the goal that each means from a given step.

use crate::player::Position;
use crate::search::{Counter, Event, Goal};
use crate::settings::Grain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Jump {
    To(u64),
    ToSolution(u64),
    /// One step of the current grain.
    Step(Direction),
    /// The nearest step that raises this counter.
    Next(Counter, Direction),
    /// Between a `place` and its `backtrack`. Elsewhere, one step.
    Over(Direction),
    Out,
}

impl Jump {
    pub(super) fn goal(self, at: Position, grain: Grain) -> Goal {
        match (self, at.last, at.closed) {
            (Self::To(step), ..) => Goal::step(step),
            (Self::ToSolution(number), ..) => Goal::solution(number),
            (Self::Step(direction), ..) => stride(at, grain.counter(), direction, 1),
            (Self::Next(counter, direction), ..) => stride(at, counter, direction, 1),
            (Self::Over(Direction::Forward), Some(Event::Place(()) | Event::Narrow), _)
            | (Self::Out, ..) => at.depth.checked_sub(1).map_or(Goal::END, Goal::return_to),
            (Self::Over(Direction::Back), _, Some(branch)) => {
                Goal::step(at.totals.steps + 1 - branch.steps)
            }
            (Self::Over(direction), ..) => stride(at, Counter::Steps, direction, 1),
        }
    }
}

/// The `count`-th step from here that raises `counter`. Going back past the first is the start.
pub(super) fn stride(at: Position, counter: Counter, direction: Direction, count: u64) -> Goal {
    let value = at.totals.get(counter);
    let standing_on_one = at.last.is_some_and(|event| counter.counts(event));
    Goal::Reach(
        counter,
        match direction {
            Direction::Forward => value.saturating_add(count),
            Direction::Back => (value + u64::from(!standing_on_one)).saturating_sub(count),
        },
    )
}
