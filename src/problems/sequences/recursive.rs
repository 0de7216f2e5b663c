//! The four solvers as a textbook writes them, for tests to hold the engine to.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::search::Event;

/// What a plain recursive solver did.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Log {
    pub(crate) events: Vec<Event<Value>>,
    pub(crate) answers: Vec<Value>,
}

impl Log {
    pub(crate) fn record(&mut self, answer: Value) {
        self.events.push(Event::Solution);
        self.answers.push(answer);
    }

    /// One turn of a loop. `explore` chooses, calls and unchooses.
    fn attempt(&mut self, choice: Value, allowed: bool, explore: impl FnOnce(&mut Self)) {
        if !allowed {
            return self.events.push(Event::Prune(choice));
        }
        self.events.push(Event::Place(choice.clone()));
        explore(self);
        self.events.push(Event::Backtrack(choice));
    }
}

pub(crate) fn subsets(items: &[char], chosen: &mut Vec<char>, pop: bool, log: &mut Log) {
    log.record(json!(chosen));
    for (i, &item) in items.iter().enumerate() {
        log.attempt(json!(item), !items[..i].contains(&item), |log| {
            chosen.push(item);
            subsets(&items[i + 1..], chosen, pop, log);
            chosen.pop_if(|_| pop);
        });
    }
}

pub(crate) fn permutations(
    items: &[char],
    chosen: &[char],
    used: &mut [bool],
    clear: bool,
    log: &mut Log,
) {
    if chosen.len() == items.len() {
        return log.record(json!(chosen));
    }
    for (i, &item) in items.iter().enumerate() {
        let allowed = !used[i] && (0..i).all(|j| items[j] != item || used[j]);
        log.attempt(json!(item), allowed, |log| {
            used[i] = true;
            permutations(items, &[chosen, &[item]].concat(), used, clear, log);
            used[i] = !clear;
        });
    }
}

pub(crate) fn combinations(numbers: &[u64], left: u64, once: bool, chosen: &[u64], log: &mut Log) {
    if left == 0 {
        return log.record(json!(chosen));
    }
    for (i, &number) in numbers.iter().enumerate() {
        log.attempt(json!(number), number <= left && !numbers[..i].contains(&number), |log| {
            let rest = &numbers[i + usize::from(once)..];
            combinations(rest, left - number, once, &[chosen, &[number]].concat(), log);
        });
    }
}

pub(crate) fn breaks(
    text: &str,
    words: &[String],
    chosen: &[&str],
    dead: &mut Option<BTreeSet<usize>>,
    log: &mut Log,
) {
    if text.is_empty() {
        return log.record(json!(chosen));
    }
    if dead.as_ref().is_some_and(|dead| dead.contains(&text.len())) {
        return log.events.push(Event::Fail);
    }
    let before = log.answers.len();
    for (offset, last) in text.char_indices() {
        let (prefix, rest) = text.split_at(offset + last.len_utf8());
        log.attempt(json!(prefix), words.iter().any(|word| word == prefix), |log| {
            breaks(rest, words, &[chosen, &[prefix]].concat(), dead, log);
        });
    }
    if let Some(dead) = dead.as_mut().filter(|_| log.answers.len() == before) {
        dead.insert(text.len());
    }
}
