//! Word break: cut off each prefix that is a word, and break the rest.

use std::iter::{self, Map, Repeat, Zip};
use std::ops::Range;
use std::sync::Arc;

use super::Dictionary;
use crate::problems::Method;
use crate::problems::shared::chosen::{Chosen, ListStyle};
use crate::search::{Problem, Status};
use crate::text::Notation;

#[derive(Clone)]
pub(crate) struct WordBreak {
    pub(crate) dictionary: Arc<Dictionary>,
    pub(super) cuts: Vec<Prefix>,
    pub(super) chosen: Chosen,
    /// For each position, whether it is known to lead nowhere.
    pub(super) memo: Option<Vec<bool>>,
    /// So many of the first cuts have led to an answer.
    fruitful: usize,
    /// The position that the latest return added to the memo.
    pub(super) learned: Option<usize>,
    pub(super) notation: Notation,
}

/// The characters from `start` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Prefix {
    pub(crate) start: usize,
    pub(crate) last: usize,
}

impl Problem for WordBreak {
    type Choice = Prefix;
    type Candidates = Map<Zip<Repeat<usize>, Range<usize>>, fn((usize, usize)) -> Prefix>;

    fn candidates(&self) -> Self::Candidates {
        let start = self.start();
        iter::repeat(start)
            .zip(start..self.dictionary.len())
            .map(|(start, last)| Prefix { start, last })
    }

    fn allows(&self, prefix: Prefix) -> bool {
        self.dictionary.is_word(prefix.start, prefix.last)
    }

    fn place(&mut self, prefix: Prefix) {
        self.cuts.push(prefix);
        self.chosen.push(self.dictionary.position_of(self.text(prefix)));
    }

    fn unplace(&mut self, _: Prefix) {
        let (position, led_nowhere) = (self.start(), self.fruitful < self.cuts.len());
        if let Some(dead) = &mut self.memo {
            self.learned = (led_nowhere && !dead[position]).then_some(position);
            dead[position] = led_nowhere;
        }
        self.cuts.pop();
        self.chosen.pop();
        self.fruitful = self.fruitful.min(self.cuts.len());
    }

    fn status(&self) -> Status {
        match self.start() {
            start if start == self.dictionary.len() => Status::Solved,
            start if self.is_dead(start) => Status::Failed,
            _ => Status::Open,
        }
    }

    fn after_solution(&mut self) {
        self.fruitful = self.cuts.len();
        self.chosen.record();
    }

    fn heap_size(&self) -> usize {
        self.chosen.heap_size() + size_of_val(&*self.cuts) + self.memo.as_ref().map_or(0, Vec::len)
    }
}

impl WordBreak {
    pub(super) fn new(dictionary: Arc<Dictionary>, method: Method, notation: Notation) -> Self {
        Self {
            cuts: Vec::new(),
            chosen: Chosen::new(dictionary.words.clone(), ListStyle::Words, method),
            memo: method.memo.then(|| vec![false; dictionary.len() + 1]),
            fruitful: 0,
            learned: None,
            notation,
            dictionary,
        }
    }

    /// Where the rest of the text starts.
    pub(crate) fn start(&self) -> usize {
        self.cuts.last().map_or(0, |cut| cut.last + 1)
    }

    pub(super) fn is_dead(&self, position: usize) -> bool {
        self.memo.as_ref().is_some_and(|dead| dead[position])
    }

    pub(crate) fn text(&self, prefix: Prefix) -> &str {
        self.dictionary.piece(prefix.first(), prefix.last)
    }
}

impl Prefix {
    /// Someone may point behind `start`, at a character that is already part of a word.
    pub(super) fn first(self) -> usize {
        self.start.min(self.last)
    }
}
