//! A search that is told which choices lead to an answer, so that it never meets a dead end.

use std::{iter, vec};

use crate::player::{Answers, Inspect};
use crate::search::{Event, Problem, Search, Status};

#[derive(Clone)]
struct Guided<P, G> {
    problem: P,
    guide: G,
}

/// The answers in the engine's order. In each state, `guide` lists the candidates worth trying.
pub(super) fn answers<P: Inspect>(
    problem: P,
    guide: impl Fn(&P) -> Vec<P::Choice> + Clone + Send + 'static,
) -> Answers<'static> {
    let mut search = Search::new(Guided { problem, guide });
    Box::new(iter::from_fn(move || {
        search.find(|&event| event == Event::Solution)?;
        Some(search.problem().problem.answer())
    }))
}

impl<P: Problem, G: Fn(&P) -> Vec<P::Choice> + Clone + Send + 'static> Problem for Guided<P, G> {
    type Choice = P::Choice;
    type Candidates = vec::IntoIter<P::Choice>;

    fn candidates(&self) -> Self::Candidates {
        (self.guide)(&self.problem).into_iter()
    }

    fn allows(&self, choice: P::Choice) -> bool {
        self.problem.allows(choice)
    }

    fn place(&mut self, choice: P::Choice) {
        self.problem.place(choice);
    }

    fn unplace(&mut self, choice: P::Choice) {
        self.problem.unplace(choice);
    }

    fn status(&self) -> Status {
        self.problem.status()
    }
}
