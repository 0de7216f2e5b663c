//! The plain solver with a memory: it stays out of a dead end until the path no longer seals it.
//!
//! It finds the same ways in the same order, and never visits a square more than a few times
//! between two of them. This is the blocking of Johnson's algorithm for cycles (1975).

use std::sync::Arc;

use anyhow::Result;

use super::{FastSolver, Tally, path};
use crate::player::{Answers, Move};
use crate::problems::Method;
use crate::problems::maze::rules::Maze;
use crate::problems::path::{Candidates, PathMove, Rules, Squares, Walk};
use crate::search::{Problem, Status};
use crate::text::counted;

impl FastSolver for Arc<Maze> {
    fn obstacle(&self) -> Option<String> {
        let (maze, start) = (self, self.map.start);
        let reached = Squares::none(maze.size()).flood(start, |square| maze.exits(square));
        let walled_off = !reached.iter().any(|&square| maze.goals.contains(square));
        walled_off.then(|| {
            format!(
                "Walls close in the start, {start}: it reaches {}, but not {}.",
                counted(reached.len() as u64 - 1, "other square"),
                maze.target()
            )
        })
    }

    fn answers(&self, placed: &[Move], _: Option<u64>) -> Option<Answers<'_>> {
        Some(path::after(DeadEndMemo::new(self.clone()), placed).answers())
    }

    fn count(&self, placed: &[Move], tally: Tally) -> Option<Result<u64>> {
        Some(Ok(path::count(path::after(DeadEndMemo::new(self.clone()), placed), tally)))
    }
}

/// Invariant: every exit of a dead end leads to another dead end, or onto the path.
#[derive(Clone)]
pub(super) struct DeadEndMemo(Walk<Maze>);

impl DeadEndMemo {
    pub(super) fn new(maze: Arc<Maze>) -> Self {
        Self(Walk::new(maze, Method::PLAIN))
    }

    pub(super) fn answers(self) -> Answers<'static> {
        path::answers(self, |solver| &solver.0.path)
    }
}

impl Problem for DeadEndMemo {
    type Choice = PathMove;
    type Candidates = Candidates;

    fn candidates(&self) -> Candidates {
        self.0.candidates()
    }

    fn allows(&self, step: PathMove) -> bool {
        self.0.allows(step) && !self.0.is_dead_end(step.square())
    }

    fn place(&mut self, step: PathMove) {
        self.0.place(step);
    }

    fn unplace(&mut self, step: PathMove) {
        self.0.unplace(step);
        let Walk { rules, trail: Some(trail), .. } = &mut self.0 else {
            return;
        };
        // A square that led to a goal is free again, so the dead ends behind it now lead there too.
        let mut reopened = Vec::new();
        let mut next = Some(step.square()).filter(|&left| !trail.dead_ends.contains(left));
        while let Some(square) = next {
            reopened.extend(rules.exits(square).filter(|&exit| trail.dead_ends.remove(exit)));
            next = reopened.pop();
        }
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn heap_size(&self) -> usize {
        self.0.heap_size()
    }
}
