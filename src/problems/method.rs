//! How to search: the options that several problems share.

use std::str::FromStr;

use clap::{Args, ValueEnum};

use super::{Bug, Form, Order, Pick, SearchOption, Strategy, naming_defaults, word};
use crate::player::{Code, Recorded};

/// `None` means that the option was not given, which leaves `solve` free to use a fast solver.
#[derive(Args, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[command(next_help_heading = "Search", about = None, long_about = None)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form, |_| true)))]
pub(crate) struct Method {
    /// How much to work out after each choice
    #[arg(long)]
    pub(crate) strategy: Option<Strategy>,
    /// Which variable comes next
    #[arg(long)]
    pub(crate) pick: Option<Pick>,
    /// Which value comes first
    #[arg(long)]
    pub(crate) order: Option<Order>,
    /// Remember the positions that led nowhere
    #[arg(long)]
    pub(crate) memo: bool,
    /// Prune nothing for falling short of the best so far
    #[arg(long)]
    pub(crate) no_bound: bool,
    /// Run a solver with one classic bug
    #[arg(long)]
    pub(crate) bug: Option<Bug>,
    /// Whether to count the tests of a rule, for a race. That takes longer than the search.
    #[arg(skip)]
    pub(crate) counts_checks: bool,
}

impl Method {
    /// No option given.
    pub(crate) const PLAIN: Self = Self {
        strategy: None,
        pick: None,
        order: None,
        memo: false,
        no_bound: false,
        bug: None,
        counts_checks: false,
    };

    /// Every strategy, with every pick and order of the constraint core.
    pub(crate) fn of_csp() -> impl Iterator<Item = Self> + Clone {
        let with = |&strategy| {
            Pick::value_variants().iter().flat_map(move |&pick| {
                [Order::Natural, Order::Lcv].map(|order| Self {
                    strategy: Some(strategy),
                    pick: Some(pick),
                    order: Some(order),
                    ..Self::PLAIN
                })
            })
        };
        Strategy::value_variants().iter().flat_map(with)
    }

    /// The options that a problem `takes`. A bug is in the plain solver, so it and the others put each other out.
    pub(crate) fn fields(&mut self, form: &mut Form, takes: impl Fn(SearchOption) -> bool) {
        use SearchOption as O;
        let is_changed =
            form.choice("--strategy", &mut self.strategy, Some(Strategy::default()), |one| {
                takes(O::Strategy(one))
            }) | form
                .choice("--pick", &mut self.pick, Some(Pick::default()), |one| takes(O::Pick(one)))
                | form.choice("--order", &mut self.order, Some(Order::default()), |one| {
                    takes(O::Order(one))
                })
                | (takes(O::Memo) && form.flag("--memo", &mut self.memo))
                | (takes(O::NoBound) && form.flag("--no-bound", &mut self.no_bound));
        self.bug.take_if(|_| is_changed);
        if form.choice("--bug", &mut self.bug, None, |one| takes(O::Bug(one))) {
            *self = Self { bug: self.bug, ..Self::PLAIN };
        }
    }

    /// Those that were given.
    pub(crate) fn options(self) -> impl Iterator<Item = SearchOption> {
        use SearchOption as O;
        let Self { strategy, pick, order, memo, no_bound, bug, .. } = self;
        [
            strategy.map(O::Strategy),
            pick.map(O::Pick),
            order.map(O::Order),
            memo.then_some(O::Memo),
            no_bound.then_some(O::NoBound),
            bug.map(O::Bug),
        ]
        .into_iter()
        .flatten()
    }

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
    pub(super) fn skips_undo(self) -> bool {
        self.bug == Some(Bug::SkipUndo)
    }

    /// The lines of a listing that this method runs. Its words are flags, beside the problem's own.
    pub(crate) fn code(self, listing: &str, flags: &[&str]) -> Code {
        let mut words = vec![word(self.strategy()), word(self.pick()), word(self.order())];
        words.extend(self.no_bound.then(|| "no-bound".into()));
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
        self.options().any(|option| option != SearchOption::Memo)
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
        if self.no_bound {
            return "no-bound".into();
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
            } else if let "bound" | "no-bound" = part {
                method.no_bound = part == "no-bound";
            } else if !(fill(&mut method.strategy, part)
                || fill(&mut method.pick, part)
                || fill(&mut method.order, part)
                || fill(&mut method.bug, part))
            {
                return Err(format!(
                    "cannot use '{part}'; join with + at most one of brute, backtrack, forward and arc, \
                     one of first, mrv and mrv-degree, one of natural, lcv and warnsdorff, memo, and bound or no-bound"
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
