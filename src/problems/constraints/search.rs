//! One search for all sixteen methods: the strategy, the pick and the order each have one place.

use std::sync::Arc;

use super::domains::Domains;
use super::{Assignment, Rules};
use crate::problems::{Bug, Method, Order, Pick, Strategy};
use crate::search::{Problem, Status};

/// A constraint problem, and the choices made so far.
pub(crate) struct Constraints<R> {
    pub(super) rules: Arc<R>,
    pub(super) method: Method,
    /// For each variable, its value and when it got it.
    pub(super) placed: Vec<Option<Placed>>,
    /// Kept under every strategy, for the heuristics and the picture. An open variable has left
    /// the values that clash with nothing placed, or under `arc` those of them that have support.
    pub(super) domains: Domains,
    /// The start, and then one for each choice in place.
    pub(super) levels: Vec<Level>,
    pub(super) givens: usize,
    /// How many pairs of values the method, as textbooks write it, has tested against a rule.
    pub(super) checks: u64,
    /// How many solutions have been left behind, each of them recorded.
    pub(super) recorded: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placed {
    pub(super) value: usize,
    /// How many variables had a value before this one. The givens come first.
    pub(super) rank: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Level {
    pub(super) choice: Option<Assignment>,
    /// The length of the trail before that choice.
    pub(super) trail: usize,
    /// And after the values that clash with the choice were removed. The rest lost their support.
    pub(super) clashes_end: usize,
    /// No variable before this one is open.
    first_open: usize,
    /// The variable that this level's loop is about.
    pub(super) next: Option<usize>,
    pub(super) failure: Option<Failure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Failure {
    /// This open variable has no value left.
    Emptied(usize),
    /// Two givens, or two values on a full board, break a rule. The later comes first.
    Clash(Assignment, Assignment),
}

impl<R: Rules> Constraints<R> {
    /// The givens may clash, but none may be repeated.
    pub(crate) fn new(rules: Arc<R>, givens: &[Assignment], method: Method) -> Self {
        let mut this = Self {
            placed: vec![None; rules.variables()],
            domains: Domains::full(rules.variables(), rules.values()),
            levels: Vec::new(),
            givens: givens.len(),
            checks: 0,
            recorded: 0,
            rules,
            method,
        };
        let mut clash = None;
        for (rank, &given) in givens.iter().enumerate() {
            let culprit = this.assignment(given.variable).or(this.culprit(given));
            clash = clash.or(culprit.map(|culprit| Failure::Clash(given, culprit)));
            this.placed[given.variable].get_or_insert(Placed { value: given.value, rank });
        }
        for &given in givens {
            this.remove_clashing(given);
        }
        let everything = (0..this.placed.len()).collect();
        this.enter(Level { failure: clash, ..Level::default() }, everything);
        this
    }

    /// Finishes a level whose clashing values are gone. `changed` are the variables that lost some.
    fn enter(&mut self, mut level: Level, changed: Vec<usize>) {
        level.clashes_end = self.domains.trail().len();
        if level.failure.is_none() && self.narrows() {
            level.failure = self.infer(changed).map(Failure::Emptied);
        }
        let first_open = self.open_from(level.first_open).next();
        level.first_open = first_open.unwrap_or(self.placed.len());
        level.next = match self.method.pick() {
            Pick::First => first_open,
            Pick::Mrv => {
                self.open_from(level.first_open).min_by_key(|&open| self.domains.size(open))
            }
        };
        match level.next {
            _ if level.failure.is_some() => level.next = None,
            None if self.method.strategy() == Strategy::Brute => {
                level.failure = self.check_everything()
            }
            Some(next) if self.method.order() == Order::Lcv => {
                self.checks += self.values_to_try(next).count() as u64 * self.values_around(next);
            }
            _ => {}
        }
        self.levels.push(level);
    }

    fn values_to_try(&self, variable: usize) -> impl Iterator<Item = Assignment> {
        self.rules
            .all_values(variable)
            .filter(|&value| !self.narrows() || self.domains.contains(value))
    }
}

impl<R: Rules> Problem for Constraints<R> {
    type Choice = Assignment;
    type Candidates = std::vec::IntoIter<Assignment>;

    fn candidates(&self) -> Self::Candidates {
        let mut candidates = Vec::with_capacity(self.rules.values());
        if let Some(variable) = self.level().next {
            candidates.extend(self.values_to_try(variable));
        }
        if self.method.order() == Order::Lcv {
            candidates.sort_by_cached_key(|&candidate| self.values_denied(candidate));
        }
        candidates.into_iter()
    }

    fn allows(&self, choice: Assignment) -> bool {
        match self.method.strategy() {
            Strategy::Brute => true,
            Strategy::Backtrack => self.culprit(choice).is_none(),
            Strategy::Forward | Strategy::Arc => self.domains.contains(choice),
        }
    }

    fn place(&mut self, choice: Assignment) {
        if self.method.strategy() == Strategy::Backtrack {
            self.checks += self.checks_to_judge(choice);
        }
        let rank = self.givens + self.levels.len() - 1;
        self.placed[choice.variable] = Some(Placed { value: choice.value, rank });
        let trail = self.domains.trail().len();
        self.remove_clashing(choice);
        let mut changed = Vec::new();
        if self.narrows() {
            changed.extend(self.domains.trail()[trail..].iter().map(|removed| removed.variable));
            changed.dedup();
        }
        self.enter(
            Level {
                choice: Some(choice),
                trail,
                first_open: self.level().first_open,
                ..Level::default()
            },
            changed,
        );
    }

    fn unplace(&mut self, choice: Assignment) {
        self.recorded += u64::from(self.status() == Status::Solved);
        self.domains.restore(self.level().trail);
        self.levels.pop();
        if self.method.bug != Some(Bug::SkipUndo) {
            self.placed[choice.variable] = None;
        }
    }

    fn status(&self) -> Status {
        match self.level() {
            Level { failure: Some(_), .. } => Status::Failed,
            Level { next: None, .. } => Status::Solved,
            _ => Status::Open,
        }
    }

    fn narrowed(&self) -> bool {
        self.narrows() && self.domains.trail().len() > self.level().trail
    }

    fn after_prune(&mut self, choice: Assignment) {
        self.checks += self.checks_to_judge(choice);
    }

    fn heap_size(&self) -> usize {
        let loops = 2 * self.levels.len() * self.rules.values() * size_of::<Assignment>();
        size_of_val(&*self.placed) + size_of_val(&*self.levels) + self.domains.heap_size() + loops
    }
}

// Deriving it would ask the rules to be `Clone` too.
impl<R> Clone for Constraints<R> {
    fn clone(&self) -> Self {
        Self {
            rules: Arc::clone(&self.rules),
            placed: self.placed.clone(),
            domains: self.domains.clone(),
            levels: self.levels.clone(),
            ..*self
        }
    }
}
