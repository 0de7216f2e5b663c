//! A problem's words about one event.

/// What happened in one step, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account<C> {
    pub(crate) sentence: String,
    pub(crate) reason: Option<&'static str>,
    pub(crate) culprit: Option<C>,
    /// A reason in the words of a user's own program.
    pub(crate) test: Option<String>,
}

impl<C> Account<C> {
    /// One sentence, with its full stop.
    pub fn new(sentence: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), reason: None, culprit: None, test: None }
    }

    /// Adds a further sentence, if there is one.
    #[must_use]
    pub(crate) fn and(mut self, remark: Option<String>) -> Self {
        self.sentence.extend(remark.map(|remark| format!(" {remark}")));
        self
    }

    /// Adds the test that refuses it, which then stands for the rule.
    #[must_use]
    pub(crate) fn refused_by(self, test: String) -> Self {
        Self { test: Some(test), ..self }
    }

    /// Adds the rule that is broken, in a word, and the earliest choice that is to blame.
    #[must_use]
    pub fn because(self, reason: &'static str, culprit: Option<C>) -> Self {
        Self { reason: Some(reason), culprit, ..self }
    }
}
