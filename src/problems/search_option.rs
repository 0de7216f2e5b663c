//! The options that say how to search, and their values.

use std::fmt;

use clap::ValueEnum;

use super::word;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Strategy {
    /// Place every value, and check only full boards
    Brute,
    /// Check each candidate against what is placed
    #[default]
    Backtrack,
    /// After each choice, remove the values that clash with it
    Forward,
    /// Go on removing until every value left has support (AC-3)
    Arc,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Pick {
    /// The first open one
    #[default]
    First,
    /// The one with the fewest values left
    Mrv,
    /// The same, and of those the one with the most open neighbours
    MrvDegree,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Order {
    /// Ascending
    #[default]
    Natural,
    /// The one that rules out the fewest values of its neighbours
    Lcv,
    /// The move with the fewest onward moves
    Warnsdorff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Bug {
    /// The marks are not cleared on the way back
    SkipUndo,
    /// The undo forgets one of the two diagonals
    PartialUndo,
    /// The undo also runs after a prune
    ExtraUndo,
    /// The answer is recorded by reference, not copied
    SharedSolution,
    /// Only one of the two diagonals is checked
    OneDiagonal,
    /// The loop stops one column short
    ShortLoop,
}

/// One option of a [`Method`], with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchOption {
    Strategy(Strategy),
    Pick(Pick),
    Order(Order),
    Memo,
    NoBound,
    Bug(Bug),
}

impl fmt::Display for SearchOption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Strategy(strategy) => write!(f, "--strategy {}", word(strategy)),
            Self::Pick(pick) => write!(f, "--pick {}", word(pick)),
            Self::Order(order) => write!(f, "--order {}", word(order)),
            Self::Memo => write!(f, "--memo"),
            Self::NoBound => write!(f, "--no-bound"),
            Self::Bug(bug) => write!(f, "--bug {}", word(bug)),
        }
    }
}
