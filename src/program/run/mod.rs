//! The search that a recording holds: its calls, the turns of their loops, and its answers.

mod aftermath;
mod answers;
mod calls;
mod follower;
mod nodes;
mod solver;
mod state;
mod words;

pub(super) use answers::{AnswerSign, Found};
pub(super) use calls::{
    CallId, Effect, EffectKind, Fork, LoopTurn, Outcome, ProgramCall, TestResult,
};
pub(super) use nodes::{NodeId, ROOT, RunNode};

use std::collections::BTreeSet;
use std::io::BufRead;

use anyhow::Result;

use super::recording::{
    Ending, History, Line, Moment, Outline, Reader, Recording, StatementKind, Value,
};

pub(crate) struct Run {
    pub(super) outline: Outline,
    pub(super) history: History,
    pub(super) ending: Ending,
    /// The functions that search, by their numbers in the outline.
    pub(super) solver: Vec<u32>,
    /// In the order in which they began, as are the turns and the effects.
    pub(super) calls: Vec<ProgramCall>,
    pub(super) turns: Vec<LoopTurn>,
    pub(super) effects: Vec<Effect>,
    /// For each line, whether the solver ever came to it.
    reached: Vec<bool>,
    /// What the program prints while no call is open.
    asides: Vec<(Moment, Value)>,
    pub(super) answers: Vec<Found>,
    answer_lines: BTreeSet<Line>,
    pub(super) nodes: Vec<RunNode>,
    pub(super) last_moment: Moment,
}

impl Run {
    /// Reads a saved recording, which errors call by `name`.
    pub(crate) fn read(name: &str, input: impl BufRead, function: Option<&str>) -> Result<Self> {
        Self::new(Reader::read(name, input)?, function)
    }

    /// Follows `function` or, with none named, the one that looks most like a search.
    pub(super) fn new(recording: Recording, function: Option<&str>) -> Result<Self> {
        let solver = solver::choose(&recording, function)?;
        let Recording { outline, history, acts, ending } = recording;
        let follower::Followed { calls, turns, effects, reached, asides } =
            follower::follow(&outline, &history, &solver, &acts);
        let last_moment = acts.len() as Moment;
        drop(acts);
        let (answers, answer_lines, nodes) = Default::default();
        let mut run = Self {
            outline,
            history,
            ending,
            solver,
            calls,
            turns,
            effects,
            reached,
            asides,
            answers,
            answer_lines,
            nodes,
            last_moment,
        };
        run.answers = answers::find(&run);
        run.answer_lines = run.answers.iter().map(|answer| answer.line).collect();
        nodes::lay_out(&mut run);
        Ok(run)
    }

    pub(super) fn call(&self, id: CallId) -> &ProgramCall {
        &self.calls[id as usize]
    }

    pub(super) fn turn(&self, id: u32) -> &LoopTurn {
        &self.turns[id as usize]
    }

    pub(super) fn node(&self, id: NodeId) -> &RunNode {
        &self.nodes[id as usize]
    }

    pub(super) fn each_call(
        &self,
    ) -> impl DoubleEndedIterator<Item = (CallId, &ProgramCall)> + ExactSizeIterator {
        self.calls.iter().enumerate().map(|(id, call)| (id as CallId, call))
    }

    pub(super) fn outermost_calls(&self) -> impl Iterator<Item = CallId> {
        self.each_call().filter(|(_, call)| call.parent.is_none()).map(|(id, _)| id)
    }

    /// The call, its caller, and so on outwards.
    pub(super) fn stack(&self, id: CallId) -> impl Iterator<Item = CallId> {
        std::iter::successors(Some(id), |&id| self.call(id).parent)
    }

    /// The open calls from the outermost in, each with its open turn. The innermost has this one.
    pub(super) fn path(&self, id: CallId, mut turn: Option<u32>) -> Vec<(CallId, Option<u32>)> {
        let mut path = Vec::from_iter(
            self.stack(id).map(|id| (id, std::mem::replace(&mut turn, self.call(id).turn))),
        );
        path.reverse();
        path
    }

    pub(super) fn children(&self, id: CallId) -> impl DoubleEndedIterator<Item = CallId> {
        self.call(id).forks.iter().filter_map(|fork| fork.call())
    }

    /// The name of the function that is called first.
    pub(super) fn name(&self) -> &str {
        &self.outline.function(self.calls[0].function).name
    }

    pub(super) fn solver_lines(&self) -> impl Iterator<Item = Line> {
        self.solver.iter().flat_map(|&function| self.outline.body(function))
    }

    pub(super) fn is_solver_line(&self, line: Line) -> bool {
        self.solver.iter().any(|&function| self.outline.function(function).lines().contains(&line))
    }

    /// Whether the line is a test of the solver's, or any line of a helper.
    pub(super) fn decides_on(&self, line: Line) -> bool {
        self.outline.statement(line, StatementKind::Test).is_some() || !self.is_solver_line(line)
    }

    pub(super) fn has_reached(&self, line: Line) -> bool {
        self.reached.get(line as usize) == Some(&true)
    }

    /// Whether the solver calls itself on this line.
    pub(super) fn recurses_on(&self, line: Line) -> bool {
        self.outline.calls.iter().any(|site| site.line == line && self.solver.contains(&site.to))
    }

    /// When the search next goes forward after this moment, by a turn of a loop or a call.
    pub(super) fn next_advance(&self, after: Moment) -> Option<Moment> {
        let turn = self.turns.get(self.turns.partition_point(|turn| turn.began <= after));
        turn.map(|turn| turn.began).into_iter().chain(self.next_call(after)).min()
    }

    pub(super) fn next_call(&self, after: Moment) -> Option<Moment> {
        self.calls
            .get(self.calls.partition_point(|call| call.began <= after))
            .map(|call| call.began)
    }

    /// The innermost call that had not returned when the program ended, if there is one.
    pub(super) fn last_open_call(&self) -> Option<CallId> {
        let mut calls = self.each_call().rev();
        let last = calls.next()?.0;
        self.stack(last)
            .find(|&id| matches!(self.call(id).outcome, Outcome::Unfinished | Outcome::Raised))
    }
}
