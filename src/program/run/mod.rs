//! The search that a recording holds: its calls, the turns of their loops, and its answers.

mod answers;
mod calls;
mod follower;
mod nodes;
mod state;
mod words;

pub(super) use answers::{Found, Telling};
pub(super) use calls::{CallId, Deed, Effect, Fork, LoopTurn, Outcome, ProgramCall, TestResult};
pub(super) use nodes::{NodeId, ROOT, RunNode};

use std::collections::BTreeSet;
use std::io::BufRead;

use anyhow::{Result, bail};

use super::recording::{
    Act, Ending, History, Line, Moment, Outline, Reader, Recording, StatementKind, Value,
};
use crate::text::{listed, quoted};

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
        let solver = solver(&recording, function)?;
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

/// The cycle of functions to follow, or why there is none.
fn solver(
    Recording { outline, acts, ending, .. }: &Recording,
    wanted: Option<&str>,
) -> Result<Vec<u32>> {
    let mut calls = vec![0_usize; outline.functions.len()];
    for act in acts {
        if let Act::Call { function, .. } = *act {
            calls[function as usize] += 1;
        }
    }
    let name = |function: u32| outline.function(function).name.as_str();
    let all = || 0..outline.functions.len() as u32;
    let is_wanted = |&function: &u32| wanted.is_none_or(|wanted| name(function) == wanted);
    // A search branches. A helper that recurses, to print a path say, mostly does not.
    let merit = |cycle: &Vec<u32>| {
        let is_within = |line| outline.owner(line).is_some_and(|owner| cycle.contains(&owner));
        let sites =
            || outline.calls.iter().filter(|site| cycle.contains(&site.to) && is_within(site.line));
        let loops =
            sites().any(|site| outline.around(site.line, StatementKind::Loop).next().is_some());
        (
            loops,
            sites().count() > 1,
            cycle.iter().map(|&function| calls[function as usize]).sum::<usize>(),
        )
    };
    let called = all().filter(is_wanted).filter(|&function| calls[function as usize] > 0);
    if let Some(cycle) = called.map(|function| outline.cycle(function)).max_by_key(merit) {
        return Ok(cycle);
    }

    let file = &outline.file;
    let is_recorded =
        |&function: &u32| wanted.is_some() || outline.calls.iter().any(|site| site.to == function);
    let Some(idle) = all().filter(is_wanted).find(is_recorded).map(name) else {
        match wanted {
            Some(wanted) if outline.functions.is_empty() => {
                bail!("{file} has no function {}, nor any other", quoted(wanted))
            }
            Some(wanted) => bail!(
                "{file} has no function {}; it has {}",
                quoted(wanted),
                listed(all().map(name))
            ),
            None => bail!(
                "no function in {file} calls itself; if one does so in a roundabout way, name it with --function"
            ),
        }
    };
    match ending {
        Ending::Ended => bail!(
            "nothing in {file} calls {idle}; add a main program that calls it on a small example"
        ),
        Ending::Crashed(line, text) => {
            bail!("{file} stopped on line {line}, before it called {idle}: {text}")
        }
        Ending::Overflowed(line) => {
            bail!("{file} ran out of stack on line {line}, before it called {idle}")
        }
        Ending::Starved(line) => {
            bail!("{file} wanted input on line {line} and got none; type it, or pipe it in")
        }
        Ending::Stopped(limit) => {
            bail!("{file} had not called {idle} when it was stopped {}", limit.worded())
        }
        Ending::CutShort => bail!("the recording of {file} ends before {idle} is called"),
    }
}
