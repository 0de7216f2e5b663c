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
    /// Each illegal answer has a word of the program's own among its items.
    pub(crate) blames_words: bool,
    /// Its legal answers may be a trace, and its last words deny that there is any.
    pub(crate) denies_its_trace: bool,
}

impl Finding {
    /// Where the first remark is about the shape of an answer, and nothing else is surely wrong.
    pub(super) fn into_doubt_of_shape(self) -> Self {
        self.into_doubt(
            "holds something of the wrong shape, which may have been misread.",
            "Have the program print its answers as `solve` does.",
        )
    }

    /// Where it `blames_words`, and no rereading could part them from the items.
    pub(super) fn into_doubt_of_words(self) -> Self {
        self.into_doubt(
            "has words among the items of an answer, so it may have been misread.",
            "Have the program print each answer on lines of its own, as `solve` does.",
        )
    }

    pub(super) fn into_doubt_of_trace(self) -> Self {
        self.into_doubt(
            "seems to say that it has found nothing, so what it prints may be only a trace.",
            "Have the program print only its answers.",
        )
    }

    pub(super) fn into_doubt_of_moves(self) -> Self {
        self.into_doubt(
            "shows the board after each move, so its answers may have been misread.",
            "Have the program print only its answers.",
        )
    }

    pub(super) fn into_doubt_of_reports(self) -> Self {
        self.into_doubt(
            "has errors or warnings among its answers, so it may have been misread.",
            "Save only the program's standard output.",
        )
    }

    pub(super) fn into_doubt_of_length(self) -> Self {
        self.into_doubt(
            "shows only the start of a long list.",
            "Have the program print its answers one by one.",
        )
    }

    pub(super) fn into_doubt_of_signs(self) -> Self {
        self.into_doubt(
            "has wide signs, as of Chinese or Japanese, so it may have been misread.",
            "Have the program print its answers as `solve` does.",
        )
    }

    /// Where every fault is in what may be no answer, and the `rest` is correct.
    pub(super) fn into_doubt_of_meaning(self, rest: &Self) -> Self {
        let doubt = match rest.answers {
            0 => "prints what may or may not be meant as an answer.",
            _ => "prints right answers, and others that may or may not be meant as answers.",
        };
        self.into_doubt_of_lines(doubt, rest)
    }

    /// Where the fault is gone if a line is read in an `other` way.
    pub(super) fn into_doubt_of_layout(self, other: &Self) -> Self {
        let doubt = self.into_doubt(
            "can be read in two ways, and is right in one. In the other, it has this fault.",
            "Have the program print each answer on lines of its own, as `solve` does.",
        );
        Self { answers: other.answers, ..doubt }
    }

    /// Where some lines may be no answers, as the `doubt` says, and the `rest` has no sure fault.
    pub(super) fn into_doubt_of_lines(self, doubt: &str, rest: &Self) -> Self {
        let doubt = self.into_doubt(doubt, "Have the program print only its answers.");
        Self { answers: rest.answers, ..doubt }
    }

    fn into_doubt(mut self, doubt: &str, advice: &str) -> Self {
        let remarks =
            vec![format!("{} {doubt}", self.file), self.remarks.swap_remove(0), advice.into()];
        Self {
            file: self.file,
            grade: Grade::Unreadable,
            line: self.line,
            remarks,
            ..Self::default()
        }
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
