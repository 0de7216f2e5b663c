//! The candidates of a call are what the program tried, and it allows those that the program called.

use std::ops::Range;
use std::sync::Arc;

use crate::program::RecordedProgram;
use crate::program::recording::Moment;
use crate::program::run::{CallId, Fork, NodeId, ROOT, Run};
use crate::search::{Event, Problem, Status};

#[derive(Clone)]
pub(crate) struct RunReplay {
    pub(super) program: Arc<RecordedProgram>,
    pub(super) node: NodeId,
}

impl Problem for RunReplay {
    type Choice = NodeId;
    type Candidates = Range<NodeId>;

    fn candidates(&self) -> Range<NodeId> {
        self.run().node(self.node).children.clone()
    }

    fn allows(&self, node: NodeId) -> bool {
        !self.run().node(node).is_pruned()
    }

    fn place(&mut self, node: NodeId) {
        self.node = node;
    }

    fn unplace(&mut self, node: NodeId) {
        self.node = self.run().node(node).parent;
    }

    fn status(&self) -> Status {
        self.run().status(self.node)
    }
}

/// Where the program stands at one step.
pub(super) struct StepMoment {
    pub(super) step: u32,
    /// The call whose line is running, and the turn of its loop that is open.
    pub(super) call: CallId,
    pub(super) turn: Option<u32>,
    pub(super) moment: Moment,
    /// What has changed after this moment belongs to the step.
    pub(super) since: Moment,
}

impl RunReplay {
    pub(crate) fn new(program: Arc<RecordedProgram>) -> Self {
        Self { program, node: ROOT }
    }

    pub(super) fn run(&self) -> &Run {
        &self.program.run
    }

    /// Each call that is open at a step, with its open turn.
    pub(super) fn open_calls(&self, at: &StepMoment) -> Vec<(CallId, Option<u32>)> {
        let innermost = self.run().call_of(self.node);
        self.run().path(innermost, at.turn.filter(|_| at.call == innermost))
    }

    pub(super) fn step_moment(&self, last: Option<Event<NodeId>>) -> StepMoment {
        let run = self.run();
        let id = last.and_then(Event::choice).unwrap_or(self.node);
        let (node, own) = (run.node(id), run.call_of(id));
        let (call, answer) =
            (run.call(own), node.answer.map(|answer| run.answers[answer as usize]));
        let point =
            |step, call, turn, since, moment| StepMoment { step, call, turn, moment, since };
        let caller = call.parent.unwrap_or(own);
        let turn_of_caller = call.turn.filter(|_| caller != own);
        match (last, node.fork) {
            (None, _) => point(0, own, None, call.began, call.began),
            (Some(event), Some(Fork::Turn(number))) => {
                let turn = run.turn(number);
                let tested = turn.test.map_or(turn.began, |test| test.moment);
                let found = answer.map_or(tested, |answer| answer.moment);
                match event {
                    Event::Backtrack(_) => {
                        point(node.last_step, own, None, found, turn.ended.max(found))
                    }
                    Event::Solution => {
                        point(node.first_step + 1, own, Some(number), turn.began, found)
                    }
                    _ => point(node.first_step, own, Some(number), turn.began, tested.min(found)),
                }
            }
            (Some(Event::Place(_)), _) => {
                point(node.first_step, caller, turn_of_caller, call.prepared, call.began)
            }
            (Some(Event::Backtrack(_)), _) => {
                point(node.last_step, caller, None, call.ended, call.undone)
            }
            (Some(_), _) => point(
                node.first_step + 1,
                own,
                None,
                call.began,
                answer.map_or(call.ended, |answer| answer.moment.max(call.began)),
            ),
        }
    }
}
