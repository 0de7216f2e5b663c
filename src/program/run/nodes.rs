//! The tree of a run as the engine will walk it, with the step of each event.

use std::collections::HashMap;
use std::ops::Range;

use super::{CallId, Fork, Run};
use crate::search::Status;

pub(crate) type NodeId = u32;

pub(crate) const ROOT: NodeId = 0;

pub(crate) struct RunNode {
    /// The root has none where it only holds several outermost calls together.
    pub(crate) fork: Option<Fork>,
    pub(crate) parent: NodeId,
    pub(crate) children: Range<NodeId>,
    /// Its position among the run's answers.
    pub(crate) answer: Option<u32>,
    /// The step that places or prunes it, and the last step that is about it.
    pub(crate) first_step: u32,
    pub(crate) last_step: u32,
}

impl RunNode {
    pub(crate) fn is_pruned(&self) -> bool {
        matches!(self.fork, Some(Fork::Turn(_))) && self.answer.is_none()
    }
}

/// Level by level, so that the children of a node are a range.
pub(super) fn lay_out(run: &mut Run) {
    let answers: HashMap<Fork, u32> =
        run.answers.iter().map(|answer| answer.fork).zip(0..).collect();
    let node = |fork: Option<Fork>, parent| {
        let answer = fork.and_then(|fork| answers.get(&fork).copied());
        RunNode { fork, parent, children: 0..0, answer, first_step: 0, last_step: 0 }
    };
    let outermost: Vec<Fork> = run.outermost_calls().map(Fork::Call).collect();
    let mut nodes = vec![node(Some(outermost[0]).filter(|_| outermost.len() == 1), ROOT)];
    let mut next = 0;
    while let Some(fork) = nodes.get(next).map(|node| node.fork) {
        let forks = match fork {
            None => outermost.as_slice(),
            Some(Fork::Turn(_)) => &[],
            Some(Fork::Call(id)) => {
                run.calls[id as usize].node = next as NodeId;
                &run.calls[id as usize].forks
            }
        };
        nodes[next].children = nodes.len() as NodeId..(nodes.len() + forks.len()) as NodeId;
        nodes.extend(forks.iter().map(|&fork| node(Some(fork), next as NodeId)));
        next += 1;
    }
    run.nodes = nodes;
    number_steps(run);
}

fn number_steps(run: &mut Run) {
    let mut step = u32::from(run.node(ROOT).answer.is_some());
    let mut stack = vec![(ROOT, run.node(ROOT).children.clone())];
    while let Some((id, untried)) = stack.last_mut() {
        let Some(child) = untried.next() else {
            step += u32::from(*id != ROOT);
            run.nodes[*id as usize].last_step = step;
            stack.pop();
            continue;
        };
        let has_report = run.status(child) != Status::Open;
        let node = &mut run.nodes[child as usize];
        step += 1;
        (node.first_step, node.last_step) = (step, step);
        if !node.is_pruned() {
            step += u32::from(has_report);
            stack.push((child, node.children.clone()));
        }
    }
}

impl Run {
    pub(crate) fn status(&self, id: NodeId) -> Status {
        let node = self.node(id);
        let has_looped =
            node.fork.and_then(Fork::call).is_none_or(|call| self.call(call).has_looped);
        match (node.answer, node.children.is_empty()) {
            (Some(_), true) => Status::Solved,
            (Some(_), false) => Status::SolvedAndOpen,
            (None, true) if !has_looped => Status::Failed,
            (None, _) => Status::Open,
        }
    }

    /// The step at which a node reports its solution or its failure, or else is placed.
    pub(crate) fn report_step(&self, id: NodeId) -> u32 {
        let (node, status) = (self.node(id), self.status(id));
        let reports =
            !node.is_pruned() && status != Status::Open && (id != 0 || status != Status::Failed);
        node.first_step + u32::from(reports)
    }

    /// The step at which a call returns.
    pub(crate) fn return_step(&self, id: CallId) -> u32 {
        self.node(self.call(id).node).last_step
    }

    /// The last step within a call.
    pub(crate) fn latest_step(&self, id: CallId) -> u32 {
        let node = self.call(id).node;
        self.node(node)
            .children
            .clone()
            .last()
            .map_or(self.report_step(node), |child| self.node(child).last_step)
    }

    pub(crate) fn level(&self, id: NodeId) -> usize {
        std::iter::successors(Some(id), |&id| (id != ROOT).then(|| self.node(id).parent)).count()
            - 1
    }

    /// The call that a node is, or is a turn of.
    pub(crate) fn call_of(&self, id: NodeId) -> CallId {
        match self.node(id).fork {
            Some(Fork::Call(call)) => call,
            Some(Fork::Turn(turn)) => self.turn(turn).call,
            None => 0,
        }
    }

    pub(crate) fn node_of(&self, fork: Fork) -> NodeId {
        match fork {
            Fork::Call(call) => self.call(call).node,
            Fork::Turn(turn) => {
                let parent = self.call(self.turn(turn).call).node;
                self.node(parent)
                    .children
                    .clone()
                    .find(|&child| self.node(child).fork == Some(fork))
                    .unwrap_or(parent)
            }
        }
    }
}
