use std::ops::Range;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::recursive::{events_by_engine, events_by_recursion};
use super::*;

/// Every node is a solution, and a subtree's totals have a closed form.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Subsets {
    items: usize,
    chosen: Vec<usize>,
    heap_size: usize,
}

impl Subsets {
    pub(super) fn new(items: usize) -> Self {
        Self { items, chosen: Vec::new(), heap_size: 0 }
    }

    pub(super) fn weighing(self, heap_size: usize) -> Self {
        Self { heap_size, ..self }
    }
}

impl Problem for Subsets {
    type Choice = usize;
    type Candidates = Range<usize>;

    fn candidates(&self) -> Range<usize> {
        self.chosen.last().map_or(0, |last| last + 1)..self.items
    }
    fn allows(&self, _: usize) -> bool {
        true
    }
    fn place(&mut self, item: usize) {
        self.chosen.push(item);
    }
    fn unplace(&mut self, _: usize) {
        self.chosen.pop();
    }
    fn status(&self) -> Status {
        Status::SolvedAndOpen
    }
    fn heap_size(&self) -> usize {
        self.heap_size
    }
}

/// Orders of `0..n` that do not start with 1. With `forgets`, item 2 is never unmarked.
#[derive(Clone, Debug, PartialEq)]
struct Orders {
    used: Vec<bool>,
    order: Vec<usize>,
    forgets: bool,
}

impl Orders {
    fn new(n: usize, forgets: bool) -> Self {
        Self { used: vec![false; n], order: Vec::new(), forgets }
    }

    fn skip_used(&self, untried: &mut Range<usize>, limit: u64) -> u64 {
        let used =
            untried.clone().take_while(|&item| self.used[item]).take(limit as usize - 1).count();
        untried.start += used;
        used as u64
    }

    fn subtree(&self) -> Option<Totals> {
        // Only where no `narrow` can follow, and no mark can be left behind.
        (self.used[1] && !self.forgets).then(|| {
            let (n, left) = (self.used.len() as u64, (self.used.len() - self.order.len()) as u64);
            let (mut nodes, mut placed, mut tried) = (1, 0, 0);
            for free in (1..=left).rev() {
                tried += nodes * n;
                nodes *= free;
                placed += nodes;
            }
            let steps = tried + placed + nodes;
            Totals { steps, placed, pruned: tried - placed, backtracks: placed, solutions: nodes }
        })
    }
}

impl Problem for Orders {
    type Choice = usize;
    type Candidates = Range<usize>;

    fn candidates(&self) -> Range<usize> {
        0..self.used.len()
    }
    fn allows(&self, item: usize) -> bool {
        !self.used[item]
    }
    fn place(&mut self, item: usize) {
        self.used[item] = true;
        self.order.push(item);
    }
    fn unplace(&mut self, item: usize) {
        self.used[item] = self.forgets && item == 2;
        self.order.pop();
    }
    fn status(&self) -> Status {
        match self.order.as_slice() {
            [1] => Status::Failed,
            order if order.len() == self.used.len() => Status::Solved,
            _ => Status::Open,
        }
    }
    fn narrowed(&self) -> bool {
        self.order.last() == Some(&1)
    }
}

#[test]
fn the_engine_makes_the_events_of_the_recursive_solver() {
    for n in 0..6 {
        assert_eq!(events_by_engine(Subsets::new(n)), events_by_recursion(Subsets::new(n)));
        for forgets in [false, true] {
            let orders = Orders::new(n, forgets);
            assert_eq!(events_by_engine(orders.clone()), events_by_recursion(orders));
        }
    }
}

#[test]
fn a_solved_root_is_one_event_and_no_backtrack() {
    assert_eq!(events_by_engine(Subsets::new(0)), [Event::Solution]);
}

#[test]
fn finished_is_known_at_the_last_event() {
    let mut search = Search::new(Orders::new(4, false));
    let mut finished = search.is_finished();
    while search.step().is_some() {
        assert!(!finished);
        finished = search.is_finished();
    }
    assert!(finished);
    assert_eq!(search.totals().solutions, 18);
}

#[test]
fn a_limit_ends_the_search_at_that_solution_even_when_skipping() {
    let mut search = Search::new(Orders::new(7, false)).skipping(Orders::subtree);
    search.stop_after(1_000);
    let mut timeline = Timeline::new(search);
    timeline.seek(Goal::END, Budget::unlimited(), Orders::skip_used);
    assert_eq!(timeline.search().totals().solutions, 1_000);
    assert_eq!(timeline.search().last_event(), Some(Event::Solution));
}

#[test]
fn siblings_name_the_step_of_their_own_event() {
    let events = events_by_recursion(Orders::new(4, false));
    let mut search = Search::new(Orders::new(4, false));
    while search.step().is_some() {
        for sibling in (0..=search.depth()).flat_map(|depth| search.siblings(depth, 3)) {
            let event = |offset| sibling.step.map(|step| events[(step + offset) as usize - 1]);
            match sibling.outcome {
                Outcome::Untried => assert_eq!(sibling.step, None),
                Outcome::Pruned => assert_eq!(event(0), Some(Event::Prune(sibling.choice))),
                Outcome::Open => assert_eq!(event(0), Some(Event::Place(sibling.choice))),
                Outcome::Finished(totals) => {
                    assert_eq!(event(0), Some(Event::Place(sibling.choice)));
                    assert_eq!(event(totals.steps - 1), Some(Event::Backtrack(sibling.choice)));
                }
            }
        }
    }
}

fn goals() -> impl Strategy<Value = Goal> {
    use Counter::*;
    let counter = prop::sample::select(vec![Steps, Moves, Tried, Backtracks, Solutions]);
    prop_oneof![
        4 => (counter, 0..9_000u64, 0..8u32).prop_map(|(c, value, shift)| Goal::Reach(c, value >> shift)),
        1 => (0..6usize).prop_map(Goal::return_to),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_route_ends_where_plain_stepping_does(route in prop::collection::vec(goals(), 1..8), forgets: bool) {
        let start = Search::new(Orders::new(6, forgets)).skipping(Orders::subtree);
        let mut timeline = Timeline::new(start.clone());
        let mut stepped = start.clone();
        for goal in route {
            while timeline.seek(goal, Budget::of(Duration::ZERO), Orders::skip_used) == Progress::Underway {}
            if let Goal::Reach(..) = goal {
                stepped = start.clone();
            }
            while !stepped.has_reached(goal) && stepped.step().is_some() {}

            let sought = timeline.search();
            prop_assert_eq!(sought.totals(), stepped.totals());
            prop_assert_eq!(sought.last_event(), stepped.last_event());
            prop_assert_eq!(sought.problem(), stepped.problem());
            for depth in 0..=stepped.depth() {
                prop_assert_eq!(sought.siblings(depth, 3), stepped.siblings(depth, 3));
            }
        }
    }
}
