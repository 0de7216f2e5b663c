//! One column of the overview: what a stretch of steps adds to the tree.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::player::{Player, Tried};
use crate::search::{Budget, Event, Goal, Progress};

/// A column of up to `RUNS * RUN` steps is replayed in full. A longer one is sampled, in so many
/// evenly spaced runs, so that a problem which can skip subtrees still does.
const RUNS: u64 = 8;
const RUN: u64 = 48;
/// No screen has rows for the names of more levels.
const NAMED_LEVELS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Column {
    /// It holds the events after the one step, up to and with the other.
    pub(super) after: u64,
    pub(super) until: u64,
    /// For each depth, how many placed nodes were seen, and the first of them.
    pub(super) placed: BTreeMap<usize, (u64, Tried)>,
    /// Exact, even where the nodes are sampled.
    pub(super) solutions: u64,
    pub(super) first_solution: Option<u64>,
    /// How many choices are in place at the last step, and the first of those.
    pub(super) depth: usize,
    pub(super) path: Vec<Tried>,
}

/// A column in the making.
pub(super) struct ColumnBuilder {
    pub(super) column: Column,
    stage: Phase,
    solutions_before: u64,
}

#[derive(Clone, Copy)]
enum Phase {
    Start,
    /// Visiting the step of the sample with this number.
    Sample(u64),
    End,
    FirstSolution,
}

pub(super) fn is_sampled(steps: u64) -> bool {
    steps > RUNS * RUN
}

impl ColumnBuilder {
    pub(super) fn new(after: u64, until: u64) -> Self {
        Self {
            column: Column { after, until, ..Column::default() },
            stage: Phase::Start,
            solutions_before: 0,
        }
    }

    /// A full column has `length` steps.
    pub(super) fn work(&mut self, scout: &mut dyn Player, length: u64, budget: Budget) -> Progress {
        let column = &mut self.column;
        let (after, stride) = (column.after, (length / RUNS).max(RUN));
        let step_of = |sample| after.saturating_add(sample / RUN * stride + sample % RUN + 1);
        loop {
            let goal = match self.stage {
                Phase::Start => Goal::step(after),
                Phase::Sample(sample) => Goal::step(step_of(sample)),
                Phase::End => Goal::step(column.until),
                Phase::FirstSolution => Goal::solution(self.solutions_before + 1),
            };
            // Seeking the step that it is at would send the scout back to a checkpoint.
            let is_there = goal == Goal::step(scout.position().totals.steps);
            if !is_there && scout.seek(goal, budget) == Progress::Underway {
                return Progress::Underway;
            }
            let position = scout.position();
            let sample = |number| {
                if number < RUNS * RUN && step_of(number) <= column.until {
                    Phase::Sample(number)
                } else {
                    Phase::End
                }
            };
            self.stage = match self.stage {
                Phase::Start => {
                    self.solutions_before = position.totals.solutions;
                    sample(0)
                }
                Phase::Sample(number) => {
                    let next = sample(number + 1);
                    column.note(scout, self.solutions_before);
                    next
                }
                Phase::End => {
                    column.solutions = position.totals.solutions - self.solutions_before;
                    column.depth = position.depth;
                    column.path = (0..position.depth.min(NAMED_LEVELS))
                        .filter_map(|call| scout.tried(call))
                        .collect();
                    if column.solutions == 0 || column.first_solution.is_some() {
                        return Progress::Arrived;
                    }
                    Phase::FirstSolution
                }
                Phase::FirstSolution => {
                    column.first_solution = Some(position.totals.steps);
                    return Progress::Arrived;
                }
            };
            if budget.is_spent() {
                return Progress::Underway;
            }
        }
    }
}

impl Column {
    pub(super) fn placed_at(&self, depths: Range<usize>) -> impl Iterator<Item = &(u64, Tried)> {
        self.placed.range(depths).map(|(_, placed)| placed)
    }

    fn note(&mut self, scout: &dyn Player, solutions_before: u64) {
        let position = scout.position();
        match position.last {
            Some(Event::Place(())) => {
                if let Some((count, _)) = self.placed.get_mut(&position.depth) {
                    *count += 1;
                } else if let Some(tried) = scout.tried(position.depth - 1) {
                    self.placed.insert(position.depth, (1, tried));
                }
            }
            Some(Event::Solution) if position.totals.solutions == solutions_before + 1 => {
                self.first_solution = Some(position.totals.steps);
            }
            None
            | Some(
                Event::Solution
                | Event::Prune(())
                | Event::Backtrack(())
                | Event::Narrow
                | Event::Fail,
            ) => {}
        }
    }
}
