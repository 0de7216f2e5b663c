//! A maze with no way through, where a board may show only how far the search has come.

use std::collections::HashSet;

use super::plan::{Plan, is_a_maze};
use crate::player::{Inspect, Move};
use crate::problems::shared::path::{Path, PathMove, Squares};
use crate::scene::{Grid, Spot, Square};
use crate::search::Status;

/// The squares that a search may leave marked when it gives up.
pub(super) struct Reach {
    /// If it clears its own marks, and was given moves to begin with.
    placed: Option<Squares>,
    /// If it clears none.
    reached: Squares,
}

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
        let placed = (!placed.is_empty()).then(|| reached.clone());
        let mut steps = Vec::new();
        while walk.status() != Status::Solved {
            let is_new = |step: &PathMove| walk.allows(*step) && reached.insert(step.square());
            if let Some(step) = walk.candidates().find(is_new) {
                walk.place(step);
                steps.push(step);
            } else if let Some(step) = steps.pop() {
                walk.unplace(step);
            } else {
                return Some(Self { placed, reached });
            }
        }
        None
    }

    pub(super) fn is_all_that_is_marked_on(&self, board: &Grid<String>, plan: &Plan) -> bool {
        self.placed.iter().chain([&self.reached]).any(|squares| stand_out(squares, board, plan))
    }
}

/// Whether no symbol of these `squares` stands elsewhere. The walls must be alike, and so must the
/// rest of the floor, but for the goals.
fn stand_out(squares: &Squares, board: &Grid<String>, plan: &Plan) -> bool {
    let symbols = |some: &[Square]| HashSet::<_>::from_iter(some.iter().map(|&at| &board[at]));
    let (within, mut beyond): (Vec<_>, Vec<_>) =
        plan.floor.iter().partition(|&&square| squares.contains(square));
    let (marks, walls) = (symbols(&within), symbols(&plan.walls));
    let are_their_own = marks.is_disjoint(&walls) && marks.is_disjoint(&symbols(&beyond));
    beyond.retain(|square| !plan.ends.contains(square));
    are_their_own && walls.len() <= 1 && symbols(&beyond).len() <= 1
}
