//! The solver that all four share: append to a list, call, and pop.

use std::ops::Range;

use super::recorded::RecentAnswers;
use super::rules::{Rules, Turn};
use crate::problems::Method;
use crate::search::{Problem, Status};

#[derive(Clone)]
pub(crate) struct Sequence<R> {
    pub(crate) rules: R,
    pub(crate) method: Method,
    /// The program's `chosen`.
    pub(crate) list: Vec<Turn>,
    /// For each choice in place, where in `list` it stands. Only a missing pop leaves gaps.
    pub(crate) in_place: Vec<usize>,
    pub(crate) recorded: RecentAnswers,
    /// How many of the choices in place have led to an answer. They are the earliest.
    fruitful: usize,
}

/// The loop of one call.
#[derive(Clone)]
pub(crate) struct Turns {
    start: usize,
    rest: Range<usize>,
}

impl Iterator for Turns {
    type Item = Turn;

    #[inline]
    fn next(&mut self) -> Option<Turn> {
        let start = self.start;
        self.rest.next().map(|i| Turn { start, i })
    }
}

impl<R: Rules> Sequence<R> {
    pub(crate) fn new(rules: R, method: Method) -> Self {
        Self {
            rules: rules.with_method(method),
            method,
            list: Vec::new(),
            in_place: Vec::new(),
            recorded: RecentAnswers::default(),
            fruitful: 0,
        }
    }

    /// Where the innermost call's loop starts.
    #[inline]
    pub(crate) fn start(&self) -> usize {
        let latest = self.in_place.last().map(|&position| self.list[position]);
        self.start_after(latest)
    }

    #[inline]
    pub(crate) fn start_after(&self, turn: Option<Turn>) -> usize {
        turn.map_or(0, |turn| self.rules.start_after(turn))
    }
}

impl<R: Rules> Problem for Sequence<R> {
    type Choice = Turn;
    type Candidates = Turns;

    #[inline]
    fn candidates(&self) -> Turns {
        let start = self.start();
        let rest = start..self.rules.n();
        Turns { start, rest }
    }

    #[inline]
    fn allows(&self, turn: Turn) -> bool {
        self.rules.allows(turn)
    }

    #[inline]
    fn place(&mut self, turn: Turn) {
        self.in_place.push(self.list.len());
        self.list.push(turn);
        self.rules.mark(turn);
    }

    #[inline]
    fn unplace(&mut self, turn: Turn) {
        self.rules.unmark(turn, self.fruitful == self.in_place.len());
        self.in_place.pop();
        self.fruitful = self.fruitful.min(self.in_place.len());
        if self.rules.pops() {
            self.list.pop();
        }
    }

    #[inline]
    fn status(&self) -> Status {
        self.rules.status(self.list.len(), self.start())
    }

    fn after_solution(&mut self) {
        self.fruitful = self.in_place.len();
        self.recorded.push(&self.list);
    }

    fn heap_size(&self) -> usize {
        size_of_val(self.list.as_slice())
            + size_of_val(self.in_place.as_slice())
            + self.recorded.heap_size()
            + self.rules.heap_size()
    }
}
