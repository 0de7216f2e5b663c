//! The plain solver with a memory: it stays out of a dead end until the path no longer seals it.
//!
//! It finds the same ways in the same order, and never visits a square more than a few times
//! between two of them. This is the blocking of Johnson's algorithm for cycles (1975).

use std::cmp::Reverse;

use anyhow::Result;

use super::{FastSolver, Tally, path};
use crate::player::{Answers, Move};
use crate::problems::maze::Maze;
use crate::problems::shared::path::{Moves, PathMove, Squares};
use crate::search::{Problem, Status};
use crate::text::counted;

impl FastSolver for Maze {
    fn obstacle(&self) -> Option<String> {
        let start = self.map.start;
        let (mut seen, mut waiting) = (Squares::of(self.path.size, [start]), vec![start]);
        while let Some(from) = waiting.pop() {
            if self.goals.contains(from) {
                return None;
            }
            let exits =
                self.path.around(from).filter(|&to| self.map.can_move(from, to) && seen.insert(to));
            let first = waiting.len();
            waiting.extend(exits);
            // Heading for a goal, it crosses a large open room at once.
            let goal = self.map.goals[0];
            waiting[first..].sort_unstable_by_key(|to| {
                Reverse(to.row.abs_diff(goal.row) + to.col.abs_diff(goal.col))
            });
        }
        Some(format!(
            "Walls close in the start, {}: it reaches {}, but not {}.",
            self.path.name(start),
            counted(seen.len() as u64 - 1, "other square"),
            self.target()
        ))
    }

    fn likely_cause(&self) -> Option<String> {
        let goal = self.map.goals.iter().find(|&&goal| self.map.walls[goal])?;
        Some(format!(
            "The goal, {}, is a wall. --goal R,C moves it, and --wall CHAR says which symbol is the wall.",
            self.path.name(*goal)
        ))
    }

    fn answers(&self, placed: &[Move], _: Option<u64>) -> Option<Answers<'_>> {
        Some(path::answers(path::after(DeadEndMemo(self.clone()), placed), |solver| &solver.0.path))
    }

    fn count(&self, placed: &[Move], tally: Tally) -> Option<Result<u64>> {
        Some(Ok(path::count(path::after(DeadEndMemo(self.clone()), placed), tally)))
    }
}

/// Invariant: every exit of a dead end leads to another dead end, or onto the path.
#[derive(Clone)]
struct DeadEndMemo(Maze);

impl Problem for DeadEndMemo {
    type Choice = PathMove;
    type Candidates = Moves;

    fn candidates(&self) -> Moves {
        self.0.candidates()
    }

    fn allows(&self, step: PathMove) -> bool {
        self.0.allows(step) && !self.0.trail.dead_ends.contains(step.square())
    }

    fn place(&mut self, step: PathMove) {
        self.0.place(step);
    }

    fn unplace(&mut self, step: PathMove) {
        self.0.unplace(step);
        let maze = &mut self.0;
        // A square that led to a goal is free again, so the dead ends behind it now lead there too.
        let mut reopened = Vec::new();
        let mut next = Some(step.square()).filter(|&left| !maze.trail.dead_ends.contains(left));
        while let Some(square) = next {
            for exit in maze.path.around(square) {
                if maze.map.can_move(square, exit) && maze.trail.dead_ends.remove(exit) {
                    reopened.push(exit);
                }
            }
            next = reopened.pop();
        }
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn after_solution(&mut self) {
        self.0.after_solution();
    }

    fn heap_size(&self) -> usize {
        self.0.heap_size()
    }
}
