//! The state as a picture should show it just after an event.
//!
//! Placing and narrowing are one move for the solver, but two steps for the class: after `place`,
//! the values that the next step removes are still shown.

use std::collections::BTreeSet;

use super::rules::CspStatus;
use super::{Assignment, Csp};
use crate::problems::{Order, Pick};
use crate::scene::{Cell, Mark, Pencil, PencilMark, Piece};
use crate::search::{Event, Problem};

pub(crate) struct Moment<'a> {
    state: &'a Csp,
    pub(crate) last: Option<Event<Assignment>>,
    /// The choice that is refused, unless someone is only asking about a filled variable.
    refused: Option<Assignment>,
    /// What the latest choice removes, while that is the news.
    removals: BTreeSet<Assignment>,
    /// Pairs that break a rule, each with the culprit second.
    conflicts: Vec<(Assignment, Assignment)>,
}

impl<'a> Moment<'a> {
    pub(super) fn new(state: &'a Csp, last: Option<Event<Assignment>>) -> Self {
        let news =
            state.narrows() && matches!(last, Some(Event::Place(_) | Event::Narrow | Event::Fail));
        let removals = if news { &state.domains.trail()[state.level.trail..] } else { &[] };
        let refused = match last {
            Some(Event::Prune(choice))
                if state.is_open(choice.variable) || state.is_stale(choice.variable) =>
            {
                Some(choice)
            }
            _ => None,
        };
        let conflicts = match (refused, last, state.level.status) {
            (Some(choice), ..) => {
                Vec::from_iter(state.culprit(choice).map(|culprit| (choice, culprit)))
            }
            (None, Some(Event::Fail), CspStatus::Clash(..)) => {
                let all = (0..state.values.len()).filter_map(|variable| state.assignment(variable));
                let pairs = all.flat_map(|one| state.opponents(one).map(move |other| (one, other)));
                pairs.filter(|(one, other)| other < one).collect()
            }
            (None, None, CspStatus::Clash(one, other)) => vec![(one, other)],
            _ => Vec::new(),
        };
        Self { state, last, refused, removals: removals.iter().copied().collect(), conflicts }
    }

    /// A variable that has a cell to itself: its value or, if the method keeps them, the values
    /// it has left. Those need a `symbol` each.
    pub(crate) fn cell(&self, variable: usize, symbol: impl Fn(usize) -> Option<char>) -> Cell {
        let pencil = |value: Assignment| {
            Some(Pencil {
                symbol: symbol(value.value)?,
                mark: self.pencil(value),
                ground: self.state.words.ground(value.value),
            })
        };
        let (piece, count) = match self.value(variable) {
            Some(value) => (Piece::Text(self.state.words.symbol(value)), None),
            None if self.state.needs_domains() => {
                let pencils: Option<_> =
                    Assignment::all(variable, self.state.constraints.values).map(pencil).collect();
                (pencils.map_or(Piece::None, Piece::Pencil), self.count(variable))
            }
            None => (Piece::None, None),
        };
        let ground = self.value(variable).map(|value| self.state.words.ground(value));
        Cell {
            note: count.map(|count| count.to_string()),
            ground: ground.unwrap_or_default(),
            ..Cell::new(piece, self.mark(variable))
        }
    }

    /// The variables that hold a value, in the order in which they got it.
    pub(crate) fn placed(&self) -> Vec<Assignment> {
        let mut placed: Vec<_> = (0..self.state.values.len())
            .filter_map(|variable| self.state.assignment(variable))
            .collect();
        placed.sort_by_key(|choice| self.state.rank(choice.variable));
        placed
    }

    pub(crate) fn is_open(&self, variable: usize) -> bool {
        self.state.is_open(variable)
    }

    /// The value to show on a variable: its own, or the one just refused or taken back.
    pub(crate) fn value(&self, variable: usize) -> Option<usize> {
        let passing =
            self.last.and_then(Event::choice).filter(|choice| choice.variable == variable);
        let held = self.state.assignment(variable);
        let shown = if self.state.is_stale(variable) { passing.or(held) } else { held.or(passing) };
        shown.map(|choice| choice.value)
    }

    /// A variable's part in this step.
    pub(crate) fn mark(&self, variable: usize) -> Mark {
        let state = self.state;
        match self.last {
            _ if self.refused.is_some_and(|choice| choice.variable == variable) => Mark::Refused,
            Some(Event::Prune(_))
                if self.conflicts.iter().any(|(_, culprit)| culprit.variable == variable) =>
            {
                Mark::Culprit
            }
            _ if self.has_failed(variable) => Mark::Failed,
            _ if state.is_stale(variable) => Mark::Stale,
            _ if state.is_given(variable) => Mark::Given,
            Some(Event::Backtrack(choice)) if choice.variable == variable => Mark::Lifted,
            Some(Event::Narrow) if self.removed_from(variable) > 0 => Mark::Narrowed,
            _ if state.is_open(variable) => Mark::None,
            Some(Event::Solution) => Mark::Solved,
            Some(Event::Place(_) | Event::Narrow | Event::Fail)
                if self.latest() == Some(variable) =>
            {
                Mark::Latest
            }
            None
            | Some(
                Event::Place(_)
                | Event::Prune(_)
                | Event::Backtrack(_)
                | Event::Narrow
                | Event::Fail,
            ) => Mark::Placed,
        }
    }

    pub(crate) fn conflicts(&self) -> &[(Assignment, Assignment)] {
        &self.conflicts
    }

    /// What has become of one value of an open variable.
    pub(crate) fn pencil(&self, value: Assignment) -> PencilMark {
        match self.removals.contains(&value) {
            true if self.is_before_narrowing() => PencilMark::Left,
            true => PencilMark::JustRemoved,
            false if self.state.is_left(value) => PencilMark::Left,
            false => PencilMark::Gone,
        }
    }

    /// The number of values that an open variable has left, if the pick goes by that.
    pub(crate) fn count(&self, variable: usize) -> Option<usize> {
        let pending = if self.is_before_narrowing() { self.removed_from(variable) } else { 0 };
        let shown = self.state.method.pick() != Pick::First && self.is_open(variable);
        shown.then(|| self.state.domains.size(variable) + pending)
    }

    /// The candidates of the current loop with their scores, if the order goes by those.
    pub(crate) fn scores(&self) -> Vec<(Assignment, usize)> {
        if self.state.method.order() != Order::Lcv || self.is_before_narrowing() {
            return Vec::new();
        }
        self.state.candidates().map(|choice| (choice, self.state.values_denied(choice))).collect()
    }

    /// The variable to keep in view.
    pub(crate) fn focus(&self) -> Option<usize> {
        match (self.last, self.state.level.status) {
            (Some(Event::Place(choice) | Event::Prune(choice) | Event::Backtrack(choice)), _) => {
                Some(choice.variable)
            }
            (
                None | Some(Event::Fail),
                CspStatus::Emptied(variable) | CspStatus::Clash(Assignment { variable, .. }, _),
            ) => Some(variable),
            (None, _) => self.state.next_variable(),
            _ => self.latest(),
        }
    }

    fn latest(&self) -> Option<usize> {
        self.state.level.choice.map(|choice| choice.variable)
    }

    fn has_failed(&self, variable: usize) -> bool {
        match (self.last, self.state.level.status) {
            (None | Some(Event::Fail), CspStatus::Emptied(emptied)) => variable == emptied,
            (None | Some(Event::Fail), _) => self
                .conflicts
                .iter()
                .any(|(one, other)| [one.variable, other.variable].contains(&variable)),
            _ => false,
        }
    }

    pub(super) fn is_before_narrowing(&self) -> bool {
        matches!(self.last, Some(Event::Place(_))) && !self.removals.is_empty()
    }

    fn removed_from(&self, variable: usize) -> usize {
        self.removals.range(Assignment::new(variable, 0)..Assignment::new(variable + 1, 0)).count()
    }
}
