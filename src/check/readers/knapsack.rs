//! Judging another program's sack: the value that it claims, the items that it lists, or both.

use std::collections::BTreeSet;
use std::iter;
use std::sync::{Arc, OnceLock};

use crate::check::AnswerReader;
use crate::check::answer_reader::Printed;
use crate::input::{Figures, PrintedRow, labelled_figures};
use crate::player::Move;
use crate::problems::knapsack::{Item, Knapsack};
use crate::problems::{Method, Puzzle};

const VALUES: [&str; 9] =
    ["value", "profit", "worth", "benefit", "max", "maximum", "best", "optimal", "result"];
const LISTS: [&str; 8] =
    ["items", "selected", "chosen", "taken", "included", "picked", "indices", "selection"];
const OTHERS: [&str; 14] = [
    "weight", "weights", "values", "profits", "capacity", "size", "bound", "nodes", "time", "item",
    "n", "number", "count", "depth",
];
/// A list further above the value than this is the input, or belongs to an earlier sack.
const NEAR: usize = 2;

pub(crate) struct KnapsackReader {
    knapsack: Knapsack,
    /// In the order of the input.
    items: Vec<Item>,
    best: OnceLock<u64>,
}

impl From<Knapsack> for KnapsackReader {
    fn from(knapsack: Knapsack) -> Self {
        Self { items: knapsack.typed_items(), knapsack, best: OnceLock::new() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Value,
    Items,
    Other,
}

/// What the last known word of a label says.
fn meaning(label: &[String]) -> Option<Meaning> {
    let lists =
        [(&VALUES[..], Meaning::Value), (&LISTS, Meaning::Items), (&OTHERS, Meaning::Other)];
    let of_word = |word: &String| lists.iter().find(|(words, _)| words.contains(&word.as_str()));
    label.iter().rev().find_map(of_word).map(|&(_, meaning)| meaning)
}

impl AnswerReader for KnapsackReader {
    fn rows(&self, text: &str) -> Vec<PrintedRow> {
        PrintedRow::whole_lines(text)
    }

    /// Only the last sack. Any before it are the best so far.
    fn answers(&self, rows: &[PrintedRow], _: &[Move]) -> Vec<Printed> {
        let all = labelled_figures(rows);
        let is_one_item = |line| {
            all.iter()
                .any(|one| one.line == line && one.label.last().is_some_and(|word| word == "item"))
        };
        let is_value = |at: usize| {
            let Figures { line, label, numbers, is_list, .. } = &all[at];
            // As in "The best value for capacity 10 is 65".
            let opens_as_value = || {
                let mut earlier = all[..at].iter().rev().take_while(|other| other.line == *line);
                label == &["is"]
                    && earlier
                        .any(|other| other.label.iter().any(|word| VALUES.contains(&word.as_str())))
            };
            !is_list
                && numbers.len() == 1
                && (meaning(label) == Some(Meaning::Value) || opens_as_value())
        };
        let last_line =
            rows.iter().rfind(|row| !row.text.trim().is_empty()).map_or(0, |row| row.line);
        let is_bare = |one: &&Figures| one.label.is_empty() && one.line + 1 >= last_line;
        let value = (0..all.len())
            .rfind(|&at| is_value(at))
            .map(|at| &all[at])
            .filter(|one| !is_one_item(one.line));
        let mut bare_numbers =
            all.iter().filter(is_bare).filter(|one| !one.is_list && one.numbers.len() == 1);
        let value = value.or_else(|| bare_numbers.next().filter(|_| bare_numbers.next().is_none()));
        let is_sack = |one: &&Figures| {
            (meaning(&one.label) == Some(Meaning::Items)
                || value.is_none_or(|value| value.label.is_empty()) && is_bare(one))
                && (one.is_list || one.numbers.len() > 1)
                && value.is_none_or(|value| one.line + NEAR >= value.line)
        };
        let sack = all
            .iter()
            .rev()
            .filter(is_sack)
            .find_map(|one| Some((one.line, self.likeliest(&one.numbers)?)));
        let flaws = [
            value.map(|one| (one.line, self.flaw_of_value(one.numbers[0]))),
            sack.map(|(line, places)| (line, self.flaw_of_sack(&places))),
        ];
        let verdict = flaws.into_iter().flatten().min_by_key(|(_, flaw)| flaw.is_none());
        Vec::from_iter(verdict.map(|(line, flaw)| Printed { line, key: Vec::new(), flaw }))
    }
}

impl KnapsackReader {
    fn best(&self) -> u64 {
        *self.best.get_or_init(|| {
            let mut search = Arc::new(self.knapsack.clone()).search(Method::PLAIN);
            let last = iter::from_fn(|| search.next_answer()).last();
            self.totals(&BTreeSet::from_iter(last.unwrap_or_default())).value
        })
    }

    fn totals(&self, places: &BTreeSet<usize>) -> Item {
        let total =
            |part: fn(&Item) -> u64| places.iter().map(|&place| part(&self.items[place])).sum();
        Item { weight: total(|item| item.weight), value: total(|item| item.value) }
    }

    /// The numbers may be places from 0 or from 1, a 1 for each item taken, weights or values. The
    /// student gets the best of those readings.
    fn likeliest(&self, numbers: &[u64]) -> Option<BTreeSet<usize>> {
        let places = 0..self.items.len();
        let by = |number_of: &dyn Fn(usize) -> u64| {
            let mut taken = BTreeSet::new();
            for &number in numbers {
                let free = places
                    .clone()
                    .filter(|place| number_of(*place) == number && !taken.contains(place));
                let worth = |&place: &usize| {
                    (self.items[place].value, std::cmp::Reverse(self.items[place].weight))
                };
                taken.insert(free.max_by_key(worth)?);
            }
            Some(taken)
        };
        let are_flags = numbers.len() == places.len() && numbers.iter().all(|&number| number < 2);
        let readings = [
            by(&|place| self.items[place].value),
            by(&|place| self.items[place].weight),
            by(&|place| place as u64 + 1),
            by(&|place| place as u64),
            are_flags.then(|| places.clone().filter(|&place| numbers[place] == 1).collect()),
        ];
        readings.into_iter().flatten().max_by_key(|places| self.flaw_of_sack(places).is_none())
    }

    fn flaw_of_value(&self, value: u64) -> Option<String> {
        let best = self.best();
        (value != best).then(|| format!("It gives {value} as the best value, but that is {best}."))
    }

    fn flaw_of_sack(&self, places: &BTreeSet<usize>) -> Option<String> {
        let (Item { weight, value }, capacity) = (self.totals(places), self.knapsack.capacity);
        if weight > capacity {
            return Some(format!("Its items weigh {weight}, and the sack holds {capacity}."));
        }
        (value < self.best())
            .then(|| format!("Its items are worth {value}, and {} is possible.", self.best()))
    }
}
