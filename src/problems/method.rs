//! How to search: the options that several problems share.

use std::str::FromStr;

use clap::{Args, ValueEnum};

use crate::player::{Code, Recorded};

/// `None` means that the option was not given, which leaves `solve` free to use a fast solver.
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
    /// Whether to count the tests of a rule, for a race. That takes longer than the search.
    #[arg(skip)]
    pub(crate) counts_checks: bool,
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

/// An option's value as it is typed.
pub(crate) fn word(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

impl Method {
    /// The plain solver, with this bug.
    pub(crate) fn with_bug(bug: Bug) -> Self {
        Self { bug: Some(bug), ..Self::default() }
    }

    pub(crate) fn counting_checks(self) -> Self {
        Self { counts_checks: true, ..self }
    }

    /// The solver's list of answers, while it is empty.
    pub(crate) fn recorded(self) -> Recorded {
        Recorded::new(self.bug == Some(Bug::SharedSolution))
    }

    /// Whether the solver leaves out its undo.
    pub(crate) fn skips_undo(self) -> bool {
        self.bug == Some(Bug::SkipUndo)
    }

    /// The lines of a listing that this method runs. Its words are flags, beside the problem's own.
    pub(crate) fn code(self, listing: &str, flags: &[&str]) -> Code {
        let mut words = vec![word(self.strategy()), word(self.pick()), word(self.order())];
        words.extend(self.memo.then(|| "memo".into()).into_iter().chain(self.bug.map(word)));
        Code::parse(
            listing,
            &Vec::from_iter(words.iter().map(String::as_str).chain(flags.iter().copied())),
        )
    }

    pub(crate) fn strategy(self) -> Strategy {
        self.strategy.unwrap_or_default()
    }

    pub(crate) fn pick(self) -> Pick {
        self.pick.unwrap_or_default()
    }

    pub(crate) fn order(self) -> Order {
        self.order.unwrap_or_default()
    }

    /// Whether any search option was given, even at its default. The memo does not count: it
    /// changes neither the answers nor their order, and the fast solvers keep one anyway.
    pub(crate) fn is_chosen(self) -> bool {
        Self { memo: false, ..self } != Self::default()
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

impl FromStr for Method {
    type Err = String;

    /// The inverse of [`Method::name`]. A default is left unsaid, so that it suits any problem.
    fn from_str(name: &str) -> Result<Self, String> {
        /// Whether `part` is a value of this option, which has none yet.
        fn fill<T: ValueEnum>(option: &mut Option<T>, part: &str) -> bool {
            option.is_none() && {
                *option = T::from_str(part, true).ok();
                option.is_some()
            }
        }
        let mut method = Self::default();
        for part in name.split('+').map(str::trim) {
            if part == "memo" {
                method.memo = true;
            } else if !(fill(&mut method.strategy, part)
                || fill(&mut method.pick, part)
                || fill(&mut method.order, part)
                || fill(&mut method.bug, part))
            {
                return Err(format!(
                    "cannot use '{part}'; join with + at most one of brute, backtrack, forward and arc, \
                     one of first and mrv, one of natural, lcv and warnsdorff, and memo"
                ));
            }
        }
        Ok(Self {
            strategy: method.strategy.filter(|&value| value != Strategy::default()),
            pick: method.pick.filter(|&value| value != Pick::default()),
            order: method.order.filter(|&value| value != Order::default()),
            ..method
        })
    }
}
