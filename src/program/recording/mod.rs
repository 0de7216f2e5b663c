//! What a recorder wrote, as `docs/recording-format.md` describes it. Nothing here knows of backtracking.

mod history;
mod mentions;
mod outline;
mod reader;
mod showing;
mod value;

pub(super) use history::{ContainerId, GLOBALS, History, Kind, Moment, Variable};
pub(super) use mentions::{Mention, mentions};
pub(super) use outline::{CallSite, Line, Literal, Outline, ResultUse, Statement, StatementKind};
pub(super) use reader::{Reader, Reading};
pub(super) use value::Value;

use serde::{Deserialize, Serialize};

use crate::text::separated;

pub(crate) struct Recording {
    pub(super) outline: Outline,
    pub(super) history: History,
    /// One for each moment.
    pub(super) acts: Vec<Act>,
    pub(super) ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    Call {
        function: u32,
        variables: ContainerId,
        from: Line,
    },
    Line(Line),
    Return(Option<Value>),
    Raise,
    Yield(Value),
    Resume(ContainerId),
    Helper(Helper),
    Print(Value),
    Change(ContainerId, Value),
    /// An entry of a new container.
    Seen,
}

/// The answer of a function that is not recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Helper {
    pub(super) line: Line,
    /// A tuple of pairs, each a name and a value.
    pub(super) variables: Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Ended,
    Crashed(Line, String),
    Overflowed(Line),
    Starved(Line),
    Stopped(Limit),
    CutShort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Limit {
    Time,
    Size,
    Depth,
    /// The user had waited long enough.
    Interrupt,
}

impl Limit {
    pub(super) const SECONDS: u64 = 45;
    pub(super) const MOMENTS: usize = 6_000_000;
    pub(super) const MEBIBYTES: u64 = 128;
    pub(super) const CALLS_DEEP: usize = 1_200;

    /// Such as "at the limit of 45 seconds".
    pub(super) fn worded(self) -> String {
        let limit = match self {
            Self::Interrupt => return "by Ctrl-C".into(),
            Self::Time => format!("{} seconds", Self::SECONDS),
            Self::Size => {
                format!("{} million records or {} MiB", Self::MOMENTS / 1_000_000, Self::MEBIBYTES)
            }
            Self::Depth => format!("{} calls deep", separated(Self::CALLS_DEEP)),
        };
        format!("at the limit of {limit}")
    }
}
