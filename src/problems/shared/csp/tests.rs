//! A second solver for all methods, which the problems' tests hold the core to.

use super::{Assignment, Csp};
use crate::player::Inspect;
use crate::player::laws::assert_lawful;
use crate::problems::{Method, Order, Pick, Strategy};
use crate::search::recursive::events_by_engine;
use crate::search::{Event, Problem, Search};

/// Holds the core to [`Textbook`] and to the laws of every problem. `clash` states the rules anew.
pub(crate) fn assert_as_in_the_textbook(
    core: Csp,
    givens: &[Assignment],
    clash: impl Fn(Assignment, Assignment) -> bool,
) {
    let (variables, values, method) = (core.values.len(), core.constraints.values, core.method);
    let mut textbook =
        Textbook { variables, values, method, clash, placed: givens.to_vec(), events: Vec::new() };
    if !textbook.is_hopeless(&textbook.left()) {
        textbook.solve();
    }

    assert!(events_by_engine(core.clone()) == textbook.events, "{}", method.name());
    assert_skips_only_prunes(&core);
    assert_lawful(core, 60, |core| {
        (core.values.clone(), core.domains.clone(), core.level, core.outer_levels.clone())
    });
}

/// A jump must pass over the very candidates that stepping would prune.
fn assert_skips_only_prunes(core: &Csp) {
    let mut search = Search::new(core.clone());
    while search.step().is_some() && search.totals().steps < 200 {
        let (state, mut untried) = (search.problem(), search.problem().candidates());
        let skipped = state.skip_refused(&mut untried, u64::MAX) as usize;
        assert!(state.candidates().take(skipped).all(|choice| !state.allows(choice)));
        assert!(state.candidates().skip(skipped).eq(untried));
    }
}

/// Plain recursion that works everything out afresh from the definitions: no trail and no queue.
struct Textbook<F> {
    variables: usize,
    values: usize,
    method: Method,
    clash: F,
    placed: Vec<Assignment>,
    events: Vec<Event<Assignment>>,
}

type Left = Vec<(usize, Vec<Assignment>)>;

impl<F: Fn(Assignment, Assignment) -> bool> Textbook<F> {
    fn narrows(&self) -> bool {
        [Strategy::Forward, Strategy::Arc].contains(&self.method.strategy())
    }

    fn fits(&self, choice: Assignment) -> bool {
        self.placed.iter().all(|&other| other == choice || !(self.clash)(choice, other))
    }

    fn all(&self, variable: usize) -> impl Iterator<Item = Assignment> + use<F> {
        (0..self.values).map(move |value| Assignment::new(variable, value))
    }

    fn left(&self) -> Left {
        let open = (0..self.variables)
            .filter(|&variable| self.placed.iter().all(|one| one.variable != variable));
        let mut left: Left = open
            .map(|variable| (variable, self.all(variable).filter(|&one| self.fits(one)).collect()))
            .collect();
        while self.method.strategy() == Strategy::Arc {
            let before = left.clone();
            for (variable, values) in &mut left {
                let others = || before.iter().filter(|(other, _)| other != variable);
                values.retain(|&one| {
                    others()
                        .all(|(_, theirs)| theirs.iter().any(|&other| !(self.clash)(one, other)))
                });
            }
            if left == before {
                break;
            }
        }
        left
    }

    fn is_hopeless(&self, left: &Left) -> bool {
        let is_broken = || !self.placed.iter().all(|&one| self.fits(one));
        (left.is_empty() && is_broken())
            || (self.narrows() && left.iter().any(|(_, values)| values.is_empty()))
    }

    fn solve(&mut self) {
        let left = self.left();
        let open_neighbours = |variable: usize| {
            let clashes = |other: usize| {
                other != variable
                    && (self.clash)(Assignment::new(variable, 0), Assignment::new(other, 0))
            };
            left.iter().filter(|(other, _)| clashes(*other)).count()
        };
        let rank = |(variable, values): &&(usize, Vec<_>)| match self.method.pick() {
            Pick::First => (0, 0),
            Pick::Mrv => (values.len(), 0),
            Pick::MrvDegree => (values.len(), usize::MAX - open_neighbours(*variable)),
        };
        let Some((variable, values)) = left.iter().min_by_key(rank) else {
            return self.events.push(Event::Solution);
        };
        let others =
            || left.iter().filter(|(other, _)| other != variable).flat_map(|(_, values)| values);
        let mut candidates =
            if self.narrows() { values.clone() } else { self.all(*variable).collect() };
        if self.method.order() == Order::Lcv {
            candidates.sort_by_cached_key(|&one| {
                others().filter(|&&other| (self.clash)(one, other)).count()
            });
        }
        for choice in candidates {
            if self.method.strategy() == Strategy::Backtrack && !self.fits(choice) {
                self.events.push(Event::Prune(choice));
                continue;
            }
            self.placed.push(choice);
            self.events.push(Event::Place(choice));
            let after = self.left();
            if self.narrows() && after.iter().flat_map(|(_, values)| values).ne(others()) {
                self.events.push(Event::Narrow);
            }
            if self.is_hopeless(&after) {
                self.events.push(Event::Fail);
            } else {
                self.solve();
            }
            self.placed.pop();
            self.events.push(Event::Backtrack(choice));
        }
    }
}
