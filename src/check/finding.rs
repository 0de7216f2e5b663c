//! What a check found in one file.

use crate::problems::Bug;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    #[default]
    Correct,
    Wrong,
    Unreadable,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) file: String,
    pub(crate) grade: Grade,
    /// How many were printed, or reached in a log.
    pub(crate) answers: u64,
    pub(crate) illegal: u64,
    pub(crate) repeated: u64,
    /// Known only when all answers are asked for, and there are not too many.
    pub(crate) missing: Option<u64>,
    /// Of the first fault.
    pub(crate) line: Option<usize>,
    /// What was found, in sentences. The first fault leads.
    pub(crate) remarks: Vec<String>,
    /// Those whose solvers give the same output.
    pub(crate) bugs: Vec<Bug>,
    /// For a log, the step at which its replay shows that fault.
    pub(crate) step: Option<u64>,
    /// The output holds too little to tell the cause, and a log would help.
    pub(crate) needs_log: bool,
}

impl Grade {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong => "wrong",
            Self::Unreadable => "unreadable",
        }
    }
}
