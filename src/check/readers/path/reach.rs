//! A maze with no way through, where a board may show only how far the search has come.

use std::collections::HashSet;

use super::plan::Plan;
use crate::problems::shared::path::{Path, PathMove, Squares};
use crate::scene::{Grid, Square};
use crate::search::{Problem, Status};

/// All the squares that can be reached from the start, if no goal is among them.
pub(super) struct Reach(Squares);

impl Reach {
    pub(super) fn of<P: Problem<Choice = PathMove> + AsRef<Path>>(mut walk: P) -> Option<Self> {
        let mut reached = Squares::of(walk.as_ref().size, walk.as_ref().squares());
        let mut steps = Vec::new();
        while walk.status() != Status::Solved {
            let is_new = |step: &PathMove| walk.allows(*step) && reached.insert(step.square());
            if let Some(step) = walk.candidates().find(is_new) {
                walk.place(step);
                steps.push(step);
            } else if let Some(step) = steps.pop() {
                walk.unplace(step);
            } else {
                return Some(Self(reached));
            }
        }
        None
    }

    /// Whether the `board` leaves the walls alike, and the floor beyond them too.
    pub(super) fn holds_all_marks_of(&self, board: &Grid<String>, plan: &Plan) -> bool {
        let is_beyond = |square: &Square| !self.0.contains(*square) && !plan.ends.contains(square);
        let beyond = Vec::from_iter(plan.floor.iter().copied().filter(is_beyond));
        [&plan.walls, &beyond].iter().all(|squares| {
            HashSet::<_>::from_iter(squares.iter().map(|&square| &board[square])).len() <= 1
        })
    }
}
