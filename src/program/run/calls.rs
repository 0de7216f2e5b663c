//! What is known of each call, each turn of a loop, and each thing that they do to the world outside.

use super::NodeId;
use crate::program::recording::{ContainerId, Helper, Line, Moment, Value};

pub(crate) type CallId = u32;

pub(crate) struct ProgramCall {
    pub(crate) function: u32,
    pub(crate) variables: ContainerId,
    pub(crate) parent: Option<CallId>,
    /// The first call on its stack.
    pub(crate) outermost: CallId,
    pub(crate) depth: usize,
    /// The line that makes it, and the turn of the caller's loop if it is in one.
    pub(crate) from: Line,
    pub(crate) turn: Option<u32>,
    /// When the caller started on the choice that leads to it.
    pub(crate) prepared: Moment,
    pub(crate) began: Moment,
    pub(crate) ended: Moment,
    /// When the caller had taken that choice back, and the first line that did any of it.
    pub(crate) undone: Moment,
    pub(crate) undo_line: Option<Line>,
    pub(crate) outcome: Outcome,
    pub(crate) last_line: Line,
    /// The last test before its first fork.
    pub(crate) test: Option<TestResult>,
    pub(crate) has_looped: bool,
    pub(crate) forks: Vec<Fork>,
    pub(crate) node: NodeId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Gave(Value),
    /// By a return with no value.
    Left,
    FellOff,
    Raised,
    Unfinished,
}

/// One turn of a loop whose body holds a recursive call.
pub(crate) struct LoopTurn {
    pub(crate) call: CallId,
    /// The line of the loop's head.
    pub(crate) head: Line,
    pub(crate) began: Moment,
    pub(crate) ended: Moment,
    pub(crate) last_line: Line,
    /// The test that best tells why it makes no call, or the last before the call that it makes.
    pub(crate) test: Option<TestResult>,
    pub(crate) has_called: bool,
    /// It ended by going on to the loop's head, and not by leaving the loop.
    pub(crate) went_on: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct TestResult {
    pub(crate) line: Line,
    pub(crate) held: bool,
    pub(crate) moment: Moment,
    /// The last helper that it asked.
    pub(crate) helper: Option<Helper>,
}

/// One thing that a call tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Fork {
    Call(CallId),
    /// A turn that makes no call.
    Turn(u32),
}

/// Something that a line does, and that outlasts its call.
#[derive(Clone, Copy)]
pub(crate) struct Effect {
    pub(crate) kind: EffectKind,
    pub(crate) call: CallId,
    pub(crate) turn: Option<u32>,
    pub(crate) line: Line,
    pub(crate) moment: Moment,
    /// Whether its turn, or outside a loop its call, recurses before it, and after it.
    pub(crate) follows_call: bool,
    pub(crate) precedes_call: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EffectKind {
    /// To an entry of a container that is older than the call.
    Write(ContainerId, Value),
    Print(Value),
    /// Not one that only hands on what a deeper call yielded.
    Yield(Value),
}

impl ProgramCall {
    /// Whether it tries nothing, and returns no value.
    pub(crate) fn is_silent_leaf(&self) -> bool {
        self.forks.is_empty() && matches!(self.outcome, Outcome::Left | Outcome::FellOff)
    }
}

impl Fork {
    pub(crate) fn call(self) -> Option<CallId> {
        if let Self::Call(id) = self { Some(id) } else { None }
    }
}

impl Outcome {
    pub(crate) fn value(self) -> Option<Value> {
        if let Self::Gave(value) = self { Some(value) } else { None }
    }

    pub(crate) fn is_return(self) -> bool {
        !matches!(self, Self::Raised | Self::Unfinished)
    }
}

impl Effect {
    pub(crate) fn entry(&self) -> Option<(ContainerId, Value)> {
        if let EffectKind::Write(container, key) = self.kind {
            Some((container, key))
        } else {
            None
        }
    }
}
