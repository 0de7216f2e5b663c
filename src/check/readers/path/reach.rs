//! A maze with no way through, where a board may show only how far the search has come.

use std::collections::HashSet;

use super::plan::{Plan, is_a_maze};
use crate::player::{Inspect, Move};
use crate::problems::shared::path::{Path, PathMove, Squares};
use crate::scene::{Grid, Spot, Square};
use crate::search::Status;

/// All the squares that a search enters before it gives up.
pub(super) struct Reach(Squares);

impl Reach {
    /// `None` unless it is a maze with no path that begins with the `placed` moves.
    pub(super) fn of<P: Inspect<Choice = PathMove> + AsRef<Path>>(
        start: &P,
        placed: &[Move],
    ) -> Option<Self> {
        let mut walk = is_a_maze(start.as_ref()).then(|| start.clone())?;
        for square in Move::squares(placed) {
            walk.place(walk.choices_at(Spot::Square(square)).pop()?);
        }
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

    /// Whether its squares have symbols of their own, and the walls and the other floor one each.
    pub(super) fn is_all_that_is_marked_on(&self, board: &Grid<String>, plan: &Plan) -> bool {
        let symbols =
            |squares: &[Square]| HashSet::<_>::from_iter(squares.iter().map(|&at| &board[at]));
        let (within, mut beyond): (Vec<_>, Vec<_>) =
            plan.floor.iter().partition(|&&square| self.0.contains(square));
        let (marks, walls) = (symbols(&within), symbols(&plan.walls));
        let are_its_own = marks.is_disjoint(&walls) && marks.is_disjoint(&symbols(&beyond));
        beyond.retain(|square| !plan.ends.contains(square));
        are_its_own && walls.len() <= 1 && symbols(&beyond).len() <= 1
    }
}
