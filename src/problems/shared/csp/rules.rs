//! One search for all methods: the strategy, the pick and the order each have one place.

use std::sync::Arc;

use super::candidates::Candidates;
use super::domains::{Domains, WORD, bit};
use super::inference::ArcQueue;
use super::{Assignment, Constraints, ExplainCsp};
use crate::player::Recorded;
use crate::problems::{Method, Order, Pick, Strategy};
use crate::search::{Problem, Status};

/// The value of a variable that has none.
pub(super) const OPEN: u32 = u32::MAX;

/// A constraint satisfaction problem, and the choices made so far.
#[derive(Clone)]
pub(crate) struct Csp {
    pub(super) constraints: Constraints,
    pub(super) words: Arc<dyn ExplainCsp>,
    pub(super) method: Method,
    /// These variables come before all others, and each tries this value first.
    pub(super) opening: Arc<[Assignment]>,
    /// For each variable, its value or [`OPEN`].
    pub(super) values: Vec<u32>,
    /// The same as a [`bit`], or 0, so that those of many neighbours are quickly joined.
    pub(super) value_bits: Vec<u64>,
    /// For each variable with a value, how many had one before it. The givens come first.
    pub(super) ranks: Vec<u32>,
    pub(super) givens: usize,
    /// An open variable has left the values that clash with nothing placed, or under `arc` those
    /// of them that have support. A method that never looks at them removes only for the givens.
    pub(super) domains: Domains,
    /// The innermost call.
    pub(super) level: CspLevel,
    /// The calls round it, the root first.
    pub(super) outer_levels: Vec<CspLevel>,
    pub(super) arcs: ArcQueue,
    pub(super) checks: Option<u64>,
    pub(super) recorded: Recorded,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CspLevel {
    pub(super) choice: Option<Assignment>,
    /// The length of the trail before that choice.
    pub(super) trail: usize,
    /// And after the values that clash with the choice were removed. The rest lost their support.
    pub(super) clashes_end: usize,
    /// No variable before this one is open.
    first_open: usize,
    pub(super) status: CspStatus,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum CspStatus {
    /// The call loops over this variable. Its first values are all tested at once, with a bit for
    /// each that is refused.
    Next { variable: usize, refused: u64 },
    #[default]
    Solved,
    /// This open variable has no value left.
    Emptied(usize),
    /// Two givens, or two values on a full board, break the rule. The later comes first.
    Clash(Assignment, Assignment),
}

impl Problem for Csp {
    type Choice = Assignment;
    type Candidates = Candidates;

    #[inline(always)]
    fn candidates(&self) -> Candidates {
        match self.next_variable() {
            Some(variable) => self.values_to_try(variable),
            None => Candidates::NONE,
        }
    }

    #[inline(always)]
    fn allows(&self, choice: Assignment) -> bool {
        match self.level.status {
            CspStatus::Next { variable, refused }
                if variable == choice.variable && choice.value < WORD =>
            {
                refused >> choice.value & 1 == 0
            }
            _ => self.accepts(choice),
        }
    }

    #[inline(always)]
    fn place(&mut self, choice: Assignment) {
        self.count_checks(|csp| csp.checks_to_judge(choice));
        self.assign(choice, self.givens + self.outer_levels.len());
        self.outer_levels.push(self.level);
        (self.level.choice, self.level.trail) = (Some(choice), self.domains.trail().len());
        if self.needs_domains() {
            self.remove_clashing(choice);
            if let Some(variable) = self.infer() {
                return self.level.status = CspStatus::Emptied(variable);
            }
        }
        self.pick();
    }

    #[inline(always)]
    fn unplace(&mut self, choice: Assignment) {
        if self.needs_domains() {
            self.domains.restore(self.level.trail);
        }
        self.level = self.outer_levels.pop().unwrap_or_default();
        if !self.method.skips_undo() {
            (self.values[choice.variable], self.value_bits[choice.variable]) = (OPEN, 0);
            self.domains.set_open(choice.variable, true);
            self.tell_the_neighbours(choice.variable, 1);
        } else if let Some(variable) = self.next_variable() {
            // What is left behind stands in the way of this call's later candidates.
            self.loop_over(variable);
        }
    }

    #[inline(always)]
    fn status(&self) -> Status {
        match self.level.status {
            CspStatus::Next { .. } => Status::Open,
            CspStatus::Solved => Status::Solved,
            CspStatus::Emptied(_) | CspStatus::Clash(..) => Status::Failed,
        }
    }

    #[inline(always)]
    fn narrowed(&self) -> bool {
        self.narrows() && self.domains.trail().len() > self.level.trail
    }

    #[inline(always)]
    fn after_prune(&mut self, choice: Assignment) {
        self.count_checks(|csp| csp.checks_to_judge(choice));
    }

    fn after_solution(&mut self) {
        self.recorded.add();
    }

    fn heap_size(&self) -> usize {
        let lists =
            self.method.order() == Order::Lcv || self.narrows() && self.constraints.values > WORD;
        let loops = 2
            * usize::from(lists)
            * self.outer_levels.len()
            * self.constraints.values
            * size_of::<u16>();
        2 * size_of_val(&*self.values)
            + size_of_val(&*self.value_bits)
            + size_of_val(&*self.outer_levels)
            + self.domains.heap_size()
            + loops
    }
}

impl Csp {
    /// The givens may clash, but none may be repeated.
    pub(crate) fn new(
        constraints: Constraints,
        givens: &[Assignment],
        method: Method,
        words: Arc<dyn ExplainCsp>,
    ) -> Self {
        let variables = constraints.variables();
        let mut csp = Self {
            values: vec![OPEN; variables],
            value_bits: vec![0; variables],
            ranks: vec![0; variables],
            givens: givens.len(),
            domains: Domains::full(&constraints, method.pick()),
            opening: Arc::default(),
            level: CspLevel::default(),
            outer_levels: Vec::new(),
            arcs: ArcQueue::default(),
            checks: method.counts_checks.then_some(0),
            recorded: method.recorded(),
            constraints,
            words,
            method,
        };
        let mut clash = None;
        for (rank, &given) in givens.iter().enumerate() {
            let culprit = csp.assignment(given.variable).or(csp.culprit(given));
            clash = clash.or(culprit.map(|culprit| CspStatus::Clash(given, culprit)));
            if csp.is_open(given.variable) {
                csp.assign(given, rank);
            }
        }
        givens.iter().for_each(|&given| csp.remove_clashing(given));
        match clash.or_else(|| csp.infer().map(CspStatus::Emptied)) {
            Some(failure) => csp.level.status = failure,
            None => csp.pick(),
        }
        csp
    }

    /// The same search, which makes these choices first for as far as the rules let it.
    pub(crate) fn opening_with(mut self, choices: &[Assignment]) -> Self {
        self.opening = choices.into();
        if !choices.is_empty() && self.next_variable().is_some() {
            self.pick();
        }
        self
    }

    #[inline(always)]
    fn assign(&mut self, Assignment { variable, value }: Assignment, rank: usize) {
        (self.values[variable], self.ranks[variable]) = (value as u32, rank as u32);
        self.value_bits[variable] = bit(value);
        self.domains.set_open(variable, false);
        self.tell_the_neighbours(variable, -1);
    }

    /// Each now has so many more open neighbours, which matters only to `mrv-degree`.
    #[inline(always)]
    fn tell_the_neighbours(&mut self, variable: usize, change: i32) {
        if self.method.pick() == Pick::MrvDegree {
            for other in self.constraints.neighbours(variable) {
                self.domains.change_degree(other, change, self.values[other] == OPEN);
            }
        }
    }

    /// Chooses the variable that comes next, if one is open.
    #[inline(always)]
    fn pick(&mut self) {
        let opening = self.opening.iter().find(|choice| self.is_open(choice.variable));
        let next = match (opening, &self.domains.smallest) {
            (Some(choice), _) => Some(choice.variable),
            (None, Some(smallest)) => smallest.winner(),
            (None, None) => {
                // `open_from` would cost a call for each variable.
                let first =
                    (self.level.first_open..self.values.len()).find(|&one| self.is_open(one));
                first.inspect(|&first| self.level.first_open = first)
            }
        };
        match next {
            Some(variable) => {
                self.count_checks(|csp| csp.checks_to_order(variable));
                self.loop_over(variable);
            }
            None if self.method.strategy() == Strategy::Brute => {
                self.level.status = self.check_everything()
            }
            None => self.level.status = CspStatus::Solved,
        }
    }

    #[inline(always)]
    fn loop_over(&mut self, variable: usize) {
        let refused = if self.method.strategy() == Strategy::Backtrack {
            self.clashing(variable)
        } else if self.narrows() {
            self.domains.first_gone(variable)
        } else {
            0
        };
        self.level.status = CspStatus::Next { variable, refused };
    }

    /// The strategy's test of any one choice.
    #[cold]
    fn accepts(&self, choice: Assignment) -> bool {
        match self.method.strategy() {
            Strategy::Brute => true,
            Strategy::Backtrack => self.culprit(choice).is_none(),
            Strategy::Forward | Strategy::Arc => self.domains.contains(choice),
        }
    }
}
