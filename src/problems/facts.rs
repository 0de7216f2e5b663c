//! What is true of a problem whatever its input.

use num_bigint::BigUint;

use super::{Bug, Format, Method, Order, Pick, SearchOption, Strategy};
use crate::player::Answer;
use crate::text::Notation;

/// Which answers are sought.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Asks {
    One,
    All,
    /// Each solution beats those before it, so the last is the answer. The search has a bound.
    Best,
}

/// Start from [`Facts::named`] or [`Facts::of_csp`], and say what differs.
pub(crate) struct Facts {
    /// As it is typed.
    pub(crate) name: &'static str,
    /// It takes `--strategy` and `--pick`.
    pub(crate) has_strategies: bool,
    pub(crate) orders: &'static [Order],
    pub(crate) has_memo: bool,
    pub(crate) bugs: &'static [Bug],
    pub(crate) methods_to_compare: &'static [Method],
    pub(crate) formats: &'static [Format],
    pub(crate) asks: Asks,
    /// It takes `--random`.
    pub(crate) has_random: bool,
    /// Its plain solver has a listing in real languages too.
    pub(crate) has_languages: bool,
    /// Its squares have names such as a1.
    pub(crate) has_chessboard: bool,
    /// The variables on a line of a student's log. With none, its logs cannot be judged.
    pub(crate) log_fields: &'static [&'static str],
    /// The option that picks one puzzle, where an input may hold many.
    pub(crate) picked_by: &'static str,
    /// Maps each answer on an empty board to the one that stands for all its rotations and reflections.
    pub(crate) symmetry: Option<fn(&[usize]) -> Answer>,
    /// For an empty board of some size, ever smaller spaces that a search could go through.
    pub(crate) search_spaces: fn(usize) -> Vec<(&'static str, BigUint)>,
}

impl Facts {
    /// A problem with one solver and no search option.
    pub(crate) const fn named(name: &'static str) -> Self {
        Self {
            name,
            has_strategies: false,
            orders: &[],
            has_memo: false,
            bugs: &[],
            methods_to_compare: &[Method::PLAIN],
            formats: &[Format::Board, Format::Line, Format::Json],
            asks: Asks::One,
            has_random: false,
            has_languages: false,
            has_chessboard: false,
            log_fields: &[],
            picked_by: "",
            symmetry: None,
            search_spaces: |_| Vec::new(),
        }
    }

    /// A problem on the constraint core.
    pub(super) const fn of_csp(name: &'static str) -> Self {
        const fn method(strategy: Strategy, pick: Option<Pick>, order: Option<Order>) -> Method {
            Method { strategy: Some(strategy), pick, order, ..Method::PLAIN }
        }
        // From the least thought to the most: each adds one idea to an earlier one.
        const METHODS: &[Method] = &[
            method(Strategy::Brute, None, None),
            method(Strategy::Backtrack, None, None),
            method(Strategy::Forward, None, None),
            method(Strategy::Forward, Some(Pick::Mrv), None),
            method(Strategy::Forward, Some(Pick::Mrv), Some(Order::Lcv)),
            method(Strategy::Arc, None, None),
        ];
        Self {
            has_strategies: true,
            orders: &[Order::Natural, Order::Lcv],
            methods_to_compare: METHODS,
            ..Self::named(name)
        }
    }

    /// This notation or, if it does not apply, the nearest that does.
    pub(crate) fn fitting(&self, notation: Notation) -> Notation {
        if notation == Notation::Chess && !self.has_chessboard { Notation::One } else { notation }
    }

    /// What a method is called in a race.
    pub(crate) fn name_of(&self, method: Method) -> String {
        if self.asks == Asks::Best && !method.no_bound { "bound".into() } else { method.name() }
    }

    pub(crate) fn takes(&self, option: SearchOption) -> bool {
        match option {
            SearchOption::Strategy(_) | SearchOption::Pick(_) => self.has_strategies,
            SearchOption::Order(order) => self.orders.contains(&order),
            SearchOption::Memo => self.has_memo,
            SearchOption::NoBound => self.asks == Asks::Best,
            SearchOption::Bug(bug) => self.bugs.contains(&bug),
        }
    }
}
