//! What a problem must add to its rules so that another solver's log can be held to them.

use std::iter;

use crate::player::Inspect;
use crate::scene::{Spot, Square};

/// A choice as a log writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) square: Square,
    /// 0 where there is none.
    pub(crate) digit: usize,
}

/// `place` must take any choice of [`Logged::loops`], allowed or not. One that is not allowed is never unplaced.
pub(crate) trait Logged: Inspect<Choice: Sync> {
    /// Whether a choice has a digit. Erasing an empty cell then does no harm.
    const HAS_DIGITS: bool = false;

    /// Each loop that a solver could run next, such as one for each empty row.
    fn loops(&self) -> impl Iterator<Item = impl Iterator<Item = Self::Choice> + Clone> {
        iter::once(self.candidates())
    }

    /// How many choices the first of the [`Logged::loops`] has.
    fn loop_length(&self) -> usize {
        self.loops().next().map_or(1, Iterator::count)
    }

    /// A path has no choice of loops: it goes on from its end.
    fn has_several_loops(&self) -> bool {
        self.loops().nth(1).is_some()
    }

    fn square_name(&self, square: Square) -> String;

    /// An attempt within a sentence.
    fn worded(&self, attempt: Attempt) -> String {
        match attempt.digit {
            0 => self.square_name(attempt.square),
            digit => format!("digit {digit} in {}", self.square_name(attempt.square)),
        }
    }

    /// Whether this is in place already.
    fn holds(&self, attempt: Attempt) -> bool;

    fn digit(&self, _choice: Self::Choice) -> usize {
        0
    }

    /// A choice in the `mirror`-th reflection of the problem, while there is one. The 0th changes nothing.
    fn reflected(&self, choice: Self::Choice, mirror: usize) -> Option<Self::Choice> {
        (mirror == 0).then_some(choice)
    }

    fn attempt(&self, choice: Self::Choice) -> Attempt {
        Attempt {
            square: self.spot(choice).and_then(Spot::square).unwrap_or_default(),
            digit: self.digit(choice),
        }
    }
}
