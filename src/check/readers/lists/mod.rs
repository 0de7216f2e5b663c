//! Judging another program's lists, by making the same choices under the rules.

mod printed;

use crate::check::AnswerReader;
use crate::check::answer_reader::{Flaw, Printed};
use crate::check::role::is_unset;
use crate::input::PrintedRow;
use crate::player::{Answer, Explain, Move};
use crate::problems::combination_sum::CombinationSum;
use crate::problems::permutations::Permutations;
use crate::problems::shared::chosen::ListStyle;
use crate::problems::subsets::Subsets;
use crate::problems::word_break::WordBreak;
use crate::search::{Event, Problem, Status};
use crate::text::short;

/// The reader of any problem that builds a list.
pub(crate) struct ListReader<P: Problem> {
    start: P,
    style: ListStyle,
    /// The lists that the puzzle is made of, each sorted. A word break has its dictionary second.
    inputs: Vec<Vec<String>>,
    /// What a choice adds to the list.
    text: fn(&P, P::Choice) -> &str,
    /// The same for each choice of an answer.
    texts: for<'a> fn(&'a P, &[usize]) -> Vec<&'a str>,
    /// How near a list is to an answer, where that can be said.
    progress: fn(&P) -> Option<String>,
}

impl From<Subsets> for ListReader<Subsets> {
    fn from(start: Subsets) -> Self {
        Self {
            inputs: vec![sorted(start.items.names.to_vec())],
            start,
            style: ListStyle::Set,
            text: |list, i| &list.items.names[i],
            texts: |list, answer| list.items.texts(answer),
            progress: |_| None,
        }
    }
}

impl From<Permutations> for ListReader<Permutations> {
    fn from(start: Permutations) -> Self {
        Self {
            inputs: vec![sorted(start.items.names.to_vec())],
            start,
            style: ListStyle::Sequence,
            text: |list, i| &list.items.names[i],
            texts: |list, answer| list.items.texts(answer),
            progress: |_| None,
        }
    }
}

impl From<CombinationSum> for ListReader<CombinationSum> {
    fn from(start: CombinationSum) -> Self {
        Self {
            inputs: vec![sorted(start.items.names.to_vec())],
            start,
            style: ListStyle::Sum,
            text: |list, i| &list.items.names[i],
            texts: |list, answer| list.items.texts(answer),
            progress: |sum| Some(sum.progress()),
        }
    }
}

impl From<WordBreak> for ListReader<WordBreak> {
    fn from(start: WordBreak) -> Self {
        Self {
            inputs: vec![vec![start.dictionary.text.clone()], start.dictionary.words.to_vec()],
            start,
            style: ListStyle::Words,
            text: WordBreak::text,
            texts: |text, answer| text.dictionary.pieces(answer),
            progress: |_| None,
        }
    }
}

impl<P: Explain> AnswerReader for ListReader<P> {
    fn answers(&self, rows: &[PrintedRow], _: &[Move]) -> Vec<Printed> {
        self.printed(rows)
    }

    fn key(&self, answer: &[usize]) -> Answer {
        key_of(&self.in_order((self.texts)(&self.start, answer)))
    }

    fn has_item(&self, word: &str) -> bool {
        self.knows(word)
    }

    /// The items or the text, in any order.
    fn is_start(&self, key: &[usize], _: &[Move]) -> bool {
        self.inputs[0] == sorted(item_keys(key).map(text_of))
    }

    fn has_strange_words(&self, key: &[usize]) -> bool {
        // Among numbers, even the `x` of `3 x 2` is such a word.
        let has_letters = |item: &str| item.contains(char::is_alphabetic) && !is_unset(item);
        let are_numbers = !self.inputs[0].iter().any(|item| item.contains(char::is_alphabetic));
        let mut items = item_keys(key).map(text_of);
        items.any(|item| self.is_a_strange_word(&item) || are_numbers && has_letters(&item))
    }

    /// It has any whole input, alone or within a sentence.
    fn may_quote_the_input(&self, key: &[usize]) -> bool {
        let is_a_sentence = self.has_strange_words(key);
        let printed = sorted(item_keys(key).map(text_of));
        self.inputs.iter().any(|input| {
            let mut printed = printed.iter();
            (is_a_sentence || input.len() == printed.len())
                && input.iter().all(|item| printed.any(|other| other == item))
        })
    }
}

fn key_of(items: &[&str]) -> Answer {
    items.iter().flat_map(|item| item.bytes().map(usize::from).chain([usize::MAX])).collect()
}

fn text_of(item_key: &[usize]) -> String {
    let bytes = Vec::from_iter(item_key.iter().filter_map(|&part| u8::try_from(part).ok()));
    String::from_utf8_lossy(&bytes).into()
}

fn sorted(items: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items
}

/// The key that each item of this one would have alone.
pub(super) fn item_keys(key: &[usize]) -> impl Iterator<Item = &[usize]> {
    key.split_inclusive(|&part| part == usize::MAX)
}

impl<P: Explain> ListReader<P> {
    /// The order in which the solver would choose them.
    fn in_order<'a>(&self, mut items: Vec<&'a str>) -> Vec<&'a str> {
        if matches!(self.style, ListStyle::Set | ListStyle::Sum) {
            let start = &self.start;
            items.sort_by_cached_key(|&item| {
                (
                    start.candidates().position(|choice| (self.text)(&self.start, choice) == item),
                    item,
                )
            });
        }
        items
    }

    fn flaw(&self, items: &[&str]) -> Option<Flaw> {
        let mut solver = self.start.clone();
        let answer = || {
            self.style.write(&Vec::from_iter(
                items.iter().copied().take(20).chain((items.len() > 20).then_some("…")),
            ))
        };
        if let Some(breach) = items.iter().find_map(|item| self.choose(&mut solver, item).err()) {
            return Some(Flaw::Rule(format!("{} {breach}", answer())));
        }
        let progress =
            (self.progress)(&solver).map(|progress| format!(": {progress}")).unwrap_or_default();
        (!matches!(solver.status(), Status::Solved | Status::SolvedAndOpen)).then(|| {
            let answer = if items.is_empty() { "The empty list".into() } else { answer() };
            Flaw::Unfinished(format!("{answer} is not complete{progress}."))
        })
    }

    /// Makes the choice that adds this item, or says what the list does wrong.
    fn choose(&self, solver: &mut P, item: &str) -> Result<(), String> {
        if solver.status() == Status::Solved {
            return Err("goes on after it is complete.".into());
        }
        let choices =
            solver.candidates().filter(|&choice| (self.text)(&self.start, choice) == item);
        match (choices.clone().find(|&choice| solver.allows(choice)), choices.clone().next()) {
            (Some(choice), _) => {
                solver.place(choice);
                Ok(())
            }
            (None, Some(choice)) => {
                Err(format!("breaks a rule. {}", solver.describe(Event::Prune(choice)).sentence))
            }
            (None, None) if self.knows(item) => {
                Err(format!("has {} where the input has none left.", short(item)))
            }
            (None, None) => Err(format!("has {}, which is not in the input.", short(item))),
        }
    }
}
