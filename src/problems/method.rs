//! How to search: the options that several problems share.

use clap::{Args, ValueEnum};

/// `None` means that the option was not given, which leaves `solve` free to take a faster road.
#[derive(Args, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[command(next_help_heading = "Search", about = None, long_about = None)]
pub(crate) struct Method {
    /// How much to work out after each choice [default: backtrack]
    #[arg(long)]
    pub(crate) strategy: Option<Strategy>,
    /// Which variable comes next [default: first]
    #[arg(long)]
    pub(crate) pick: Option<Pick>,
    /// Which value comes first [default: natural]
    #[arg(long)]
    pub(crate) order: Option<Order>,
    /// Remember the positions that led nowhere
    #[arg(long)]
    pub(crate) memo: bool,
    /// Run a solver with one classic bug
    #[arg(long)]
    pub(crate) bug: Option<Bug>,
}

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
    /// The undo forgets the row + col diagonal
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

/// An option's value as it is typed.
pub(crate) fn word(value: impl ValueEnum) -> String {
    value
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default()
}

impl Method {
    pub(crate) fn strategy(self) -> Strategy {
        self.strategy.unwrap_or_default()
    }

    pub(crate) fn pick(self) -> Pick {
        self.pick.unwrap_or_default()
    }

    pub(crate) fn order(self) -> Order {
        self.order.unwrap_or_default()
    }

    /// Whether any search option was given, even at its default.
    pub(crate) fn is_chosen(self) -> bool {
        self != Self::default()
    }

    /// Whether the strategy, the pick and the order are the default ones, given or not.
    pub(crate) fn is_plain(self) -> bool {
        (self.strategy(), self.pick(), self.order()) == Default::default()
    }

    /// Such as `backtrack` or `forward+mrv+lcv`.
    pub(crate) fn name(self) -> String {
        if let Some(bug) = self.bug {
            return word(bug);
        }
        let parts = [
            Some(word(self.strategy())),
            (self.pick() != Pick::First).then(|| word(self.pick())),
            (self.order() != Order::Natural).then(|| word(self.order())),
            self.memo.then(|| "memo".into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("+")
    }
}
