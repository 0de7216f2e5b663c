//! A problem's words about one event.

use num_bigint::BigUint;

use crate::text::{separated, superscript};

/// What happened in one step, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account<C> {
    pub(crate) sentence: String,
    pub(crate) reason: Option<&'static str>,
    pub(crate) culprit: Option<C>,
}

impl<C> Account<C> {
    /// One sentence, with its full stop.
    pub fn new(sentence: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), reason: None, culprit: None }
    }

    /// Adds a further sentence, if there is one.
    #[must_use]
    pub(crate) fn and(mut self, remark: Option<String>) -> Self {
        self.sentence.extend(remark.map(|remark| format!(" {remark}")));
        self
    }

    /// Adds the rule that is broken, in a word, and the earliest choice that is to blame.
    #[must_use]
    pub fn because(self, reason: &'static str, culprit: Option<C>) -> Self {
        Self { reason: Some(reason), culprit, ..self }
    }
}

/// Every way to give each of some variables one of some values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Space {
    pub(crate) values: usize,
    pub(crate) variables: usize,
}

/// The part of the search that one prune makes needless.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saving {
    pub(crate) space: Space,
    /// What is counted, such as "ways to fill rows 6 and 7".
    pub(crate) what: String,
}

/// Enough for 64⁶⁴. Past it, the power alone is the readable form of the number.
const MOST_DIGITS: f64 = 120.0;

impl Space {
    /// The exact size as a power, such as `8²`.
    pub(crate) fn power(self) -> String {
        match self.variables {
            0 => "1".into(),
            1 => self.values.to_string(),
            many => format!("{}{}", self.values, superscript(many)),
        }
    }

    /// The exact size with its digits, such as `8² = 64`.
    pub(crate) fn in_full(self) -> String {
        let digits = self.variables as f64 * (self.values as f64).log10();
        if self.variables < 2 || digits > MOST_DIGITS {
            return self.power();
        }
        let size = BigUint::from(self.values).pow(self.variables as u32);
        format!("{} = {}", self.power(), separated(size))
    }
}

impl Saving {
    /// The sentence with all the digits, then a shorter one that is as exact.
    pub(crate) fn sentences(&self) -> [String; 2] {
        [self.space.in_full(), self.space.power()]
            .map(|size| format!("That skips {size} {}.", self.what))
    }
}
