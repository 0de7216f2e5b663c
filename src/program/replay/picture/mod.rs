//! The program's state as a board or as strips, with what has just changed and what was left behind.

mod game;
mod grid;
mod strips;

use super::rules::StepMoment;
use super::{PicturePlan, RunReplay};
use crate::program::board::{Game, GameBoard, Slot};
use crate::program::recording::{Moment, Value};
use crate::program::run::{CallId, Fork, NodeId, Run};
use crate::scene::{Mark, Scene, Square, Window};
use crate::search::Event;

/// One step, as the picture needs it.
struct StepView<'a> {
    run: &'a Run,
    last: Option<Event<NodeId>>,
    at: StepMoment,
    /// The call whose variables are drawn, and the one that had them before this step.
    now: CallId,
    before: CallId,
    /// The choices in place, and the open calls.
    depth: usize,
    path: Vec<(CallId, Option<u32>)>,
    window: Window,
}

impl RunReplay {
    pub(super) fn picture(&self, last: Option<Event<NodeId>>, window: Window) -> Scene {
        let (run, at) = (self.run(), self.step_moment(last));
        let (now, other) =
            (run.call_of(self.node), last.and_then(Event::choice).map(|id| run.call_of(id)));
        let before =
            if let Some(Event::Backtrack(_)) = last { other.unwrap_or(now) } else { at.call };
        let depth = run.call(now).depth
            + usize::from(matches!(run.node(self.node).fork, Some(Fork::Turn(_))));
        let path = self.open_calls(&at);
        let view = StepView { run, last, at, now, before, depth, path, window };
        match &self.program.plan {
            PicturePlan::Game(board) => Scene::Board(
                view.game(board, last.and_then(Event::choice).and_then(|id| self.tried(board, id))),
            ),
            PicturePlan::Grid { ground, size, marks } => {
                Scene::Board(view.grid(ground, *size, marks))
            }
            PicturePlan::Strips { input, working, answers } => {
                Scene::Strips(view.strips(input.as_deref(), working, answers.as_deref()))
            }
        }
    }

    pub(super) fn tried_square(&self, id: NodeId) -> Option<Square> {
        let board = self.program.plan.game().filter(|board| board.game == Game::Queens)?;
        self.tried(board, id).map(|(square, _)| square)
    }

    /// The square and the digit that a fork is about.
    fn tried(&self, board: &GameBoard, id: NodeId) -> Option<(Square, usize)> {
        board.tried(self.run(), self.run().node(id).fork?)
    }
}

impl StepView<'_> {
    fn value(&self, name: &str, call: CallId, at: Moment) -> Option<Value> {
        Some(self.run.variable(name, call, at)?.value)
    }

    /// The mark of something that is there now.
    fn mark(&self, slot: &Slot, is_new: bool) -> Mark {
        let is_left = slot
            .entry
            .is_some_and(|entry| self.run.is_left_behind(entry, self.at.moment, &self.path));
        match self.last {
            Some(Event::Backtrack(_))
                if is_left && self.run.is_on_way_out(self.now, self.at.moment) =>
            {
                Mark::Solved
            }
            _ if is_left => Mark::Stale,
            Some(Event::Solution) => Mark::Solved,
            Some(Event::Prune(_)) if is_new => Mark::Refused,
            Some(Event::Backtrack(_)) if is_new => Mark::Lifted,
            Some(Event::Fail) if is_new => Mark::Failed,
            Some(_) if is_new => Mark::Latest,
            _ => Mark::Placed,
        }
    }
}
