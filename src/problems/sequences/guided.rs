//! The same search, told which turns lead to an answer, so that it never meets a dead end.

use std::{iter, vec};

use super::rules::{Story, Turn};
use super::solver::Sequence;
use crate::player::{Answers, Inspect};
use crate::problems::Method;
use crate::search::{Event, Problem, Search, Status};

#[derive(Clone)]
struct Guided<R, G> {
    sequence: Sequence<R>,
    guide: G,
}

/// The answers in the engine's order. Given a loop's start, `guide` lists each `i` worth trying.
pub(crate) fn answers<R: Story>(
    rules: R,
    guide: impl Fn(&R, usize) -> Vec<usize> + Clone + Send + 'static,
) -> Answers<'static> {
    let sequence = Sequence::new(rules, Method::PLAIN);
    let mut search = Search::new(Guided { sequence, guide });
    Box::new(iter::from_fn(move || {
        while search.step()? != Event::Solution {}
        Some(search.problem().sequence.answer())
    }))
}

impl<R, G> Problem for Guided<R, G>
where
    R: Story,
    G: Fn(&R, usize) -> Vec<usize> + Clone + Send + 'static,
{
    type Choice = usize;
    type Candidates = vec::IntoIter<usize>;

    fn candidates(&self) -> Self::Candidates {
        (self.guide)(&self.sequence.rules, self.sequence.start()).into_iter()
    }

    fn allows(&self, i: usize) -> bool {
        let start = self.sequence.start();
        self.sequence.allows(Turn { start, i })
    }

    fn place(&mut self, i: usize) {
        let start = self.sequence.start();
        self.sequence.place(Turn { start, i });
    }

    fn unplace(&mut self, _: usize) {
        if let Some(&turn) = self.sequence.list.last() {
            self.sequence.unplace(turn);
        }
    }

    fn status(&self) -> Status {
        self.sequence.status()
    }
}
