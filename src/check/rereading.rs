//! Another way to read a printout, and what it may do to the verdict.

use super::{Finding, Grade};

/// Stands for a line that is taken out. Readers pass over a bare label, but an empty line could be the empty answer.
pub(super) const TAKEN_OUT: &str = "-:";

/// The printout, rewritten. Every line keeps its number.
pub(crate) struct Rereading {
    pub(super) text: String,
    pub(super) weight: Weight,
}

/// How sure it is that the program meant it so. Where `lines` are given, each must then hold an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    /// It may find the work correct or wrong, or cast doubt on a pass.
    Sure,
    /// It may find the work correct, cast doubt on its faults, or word them better.
    Lenient,
    /// It may find the work correct, or word its faults better.
    Likely { lines: u64 },
    /// It may only cast doubt on a fault.
    Possible,
    /// The same, even if it leaves nothing that can be read. The `doubt` follows the file's name.
    Excusing { doubt: &'static str },
    /// It may only cast doubt on a pass.
    Wary { lines: u64 },
}

impl Rereading {
    /// With these `changes` made to the `text`, each by the place of its line, in order.
    pub(super) fn of(
        text: &str,
        changes: impl IntoIterator<Item = (usize, impl AsRef<str>)>,
        weight: Weight,
    ) -> Self {
        let mut changes = changes.into_iter().peekable();
        let rewrite = |(at, line)| match changes.next_if(|(changed, _)| *changed == at) {
            Some((_, new)) => format!("{}\n", new.as_ref()),
            None => format!("{line}\n"),
        };
        Self { text: text.lines().enumerate().map(rewrite).collect(), weight }
    }

    /// Under this `condition`, a sure one can no longer turn a doubt into a fault.
    pub(super) fn lenient_if(self, condition: bool) -> Self {
        match self.weight {
            Weight::Sure if condition => Self { weight: Weight::Lenient, ..self },
            _ => self,
        }
    }
}

impl Weight {
    /// Whether `settle` could change a finding of this `grade`. If not, the text need not be read again.
    pub(super) fn may_change(self, grade: Grade) -> bool {
        match self {
            Self::Sure => true,
            Self::Lenient | Self::Likely { .. } => grade != Grade::Correct,
            Self::Possible | Self::Excusing { .. } => grade == Grade::Wrong,
            Self::Wary { .. } => grade == Grade::Correct,
        }
    }

    /// What stands of the finding `so_far`, beside that of a rereading.
    pub(super) fn settle(self, so_far: Finding, reread: Finding) -> Finding {
        match (self, so_far.grade, reread.grade) {
            (Self::Likely { lines } | Self::Wary { lines }, ..) if reread.answers != lines => {
                so_far
            }
            (Self::Sure, ..)
            | (Self::Lenient | Self::Likely { .. }, _, Grade::Correct)
            | (Self::Lenient, Grade::Wrong, _)
            | (Self::Likely { .. }, Grade::Wrong, Grade::Wrong)
                if reads_better(&reread, &so_far) =>
            {
                reread
            }
            // Faults among right answers may have been taken for chatter.
            (Self::Wary { .. }, Grade::Correct, Grade::Wrong)
                if (1..reread.answers).contains(&reread.illegal) =>
            {
                reread.into_doubt_of_meaning(&so_far)
            }
            // So may a faulty first answer, after a prompt.
            (Self::Sure, Grade::Correct, Grade::Wrong)
                if so_far.answers > 0
                    && reread.illegal == 1
                    && reread.answers == so_far.answers + 1 =>
            {
                reread.into_doubt_of_meaning(&so_far)
            }
            (Self::Possible, Grade::Wrong, Grade::Correct) if reread.answers > 0 => {
                so_far.into_doubt_of_layout(&reread)
            }
            (Self::Excusing { doubt }, Grade::Wrong, grade)
                if grade != Grade::Wrong || reread.blames_words =>
            {
                so_far.into_doubt_of_lines(doubt, &reread)
            }
            _ => so_far,
        }
    }
}

/// Whether a rereading makes more sense of the text. It may cast doubt on a pass, but not make it a failure.
fn reads_better(reread: &Finding, so_far: &Finding) -> bool {
    match (reread.grade, so_far.grade) {
        (Grade::Correct | Grade::Wrong, Grade::Correct) => false,
        (Grade::Unreadable, Grade::Correct) => reread.answers >= so_far.answers.max(1),
        (Grade::Correct, _) => true,
        (Grade::Wrong, Grade::Wrong) if so_far.answers > 0 => {
            reread.answers > 0
                && (reread.illegal, so_far.answers, reread.blames_words)
                    < (so_far.illegal, reread.answers, so_far.blames_words)
        }
        _ => reread.answers > 0,
    }
}
