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

impl Finding {
    /// Where the first remark is about the shape of an answer, and nothing else is surely wrong.
    pub(super) fn into_doubt_of_shape(mut self) -> Self {
        let remarks = vec![
            format!(
                "{} holds something of the wrong shape, which may have been misread.",
                self.file
            ),
            self.remarks.swap_remove(0),
            "Have the program print its answers as `solve` does.".into(),
        ];
        Self {
            file: self.file,
            grade: Grade::Unreadable,
            line: self.line,
            remarks,
            ..Self::default()
        }
    }

    /// For the same text without its surroundings, where neither is correct.
    pub(super) fn is_fairer_than(&self, whole: &Self) -> bool {
        // Only a doubt of shape has a line but no answers. A row of an answer may have been taken out.
        let has_read_nothing = self.grade == Grade::Unreadable && self.line.is_none();
        self.answers > 0 || has_read_nothing && whole.answers > 0
    }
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
