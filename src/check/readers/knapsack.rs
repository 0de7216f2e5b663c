//! Judging another program's sack: the value that it claims, the items that it lists, or both.
//!
//! Such a printout is full of other numbers. Where one of those casts doubt on a verdict, there is none.

use std::collections::BTreeSet;
use std::iter;
use std::sync::{Arc, OnceLock};

use super::sack_labels::{
    has_only_words_of_a_sack, is_about_items, is_about_the_search, is_about_value, is_about_weight,
    says_they_are_taken,
};
use crate::check::AnswerReader;
use crate::check::answer_reader::{Flaw, Printed};
use crate::input::{Figures, PrintedRow, labelled_figures};
use crate::player::Move;
use crate::problems::knapsack::{Item, Knapsack};
use crate::problems::{Method, Puzzle};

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

/// What a value or a list of items shows. Of two, the earlier kind decides.
enum Evidence {
    Flaw(String),
    Doubt,
    Best,
}

impl AnswerReader for KnapsackReader {
    fn rows(&self, text: &str) -> Vec<PrintedRow> {
        PrintedRow::whole_lines(text)
    }

    /// Only the last sack. Any before it are the best so far.
    fn answers(&self, rows: &[PrintedRow], _: &[Move]) -> Vec<Printed> {
        let all = labelled_figures(rows);
        let values = self.claimed_values(&all);
        let sacks = self.listed_sacks(&all, values.last().copied());
        let of_value = values.last().map(|value| match self.weigh_value(value, &all) {
            Evidence::Best if sacks.is_empty() && self.is_too_heavy(value, &all) => {
                (Evidence::Doubt, value.line)
            }
            evidence => (evidence, value.line),
        });
        let of_sack = sacks.last().map(|sack| {
            let is_alone = sacks.len() == 1 && values.len() < 2;
            match self.weigh_sack(sack, is_alone, !values.is_empty()) {
                Evidence::Best if self.is_belied(sack, &all) => (Evidence::Doubt, sack.line),
                evidence => (evidence, sack.line),
            }
        });
        let weight = |(evidence, _): &(Evidence, usize)| match evidence {
            Evidence::Flaw(_) => 0,
            Evidence::Doubt => 1,
            Evidence::Best => 2,
        };
        let (flaw, line) = match of_value.into_iter().chain(of_sack).min_by_key(weight) {
            Some((Evidence::Flaw(flaw), line)) => (Some(flaw), line),
            Some((Evidence::Best, line)) => (None, line),
            Some((Evidence::Doubt, _)) | None => return Vec::new(),
        };
        vec![Printed { lines: line..=line, key: Vec::new(), flaw: flaw.map(Flaw::Rule) }]
    }
}

impl KnapsackReader {
    /// The numbers that are labelled as a sack's value, or else the only one that stands alone at the end.
    fn claimed_values<'a>(&self, all: &'a [Figures]) -> Vec<&'a Figures> {
        let singles = || all.iter().filter(|one| one.single().is_some());
        let lines = all.chunk_by(|one, next| one.line == next.line);
        let labelled = lines.flat_map(|line| {
            let is_value = |one: &&Figures| one.single().is_some() && is_about_value(&one.label);
            line.iter().filter(is_value).filter(|value| !self.is_of_one_item(value, line))
        });
        let labelled = Vec::from_iter(labelled);
        let last_line = all.last().map_or(0, |one| one.line);
        // A bare fraction may be a time.
        let whole = singles().filter(|one| one.numbers[0].fract() == 0.0);
        let bare = whole.filter(|one| one.label.is_empty() && one.line + 1 >= last_line);
        match Vec::from_iter(bare) {
            bare if labelled.is_empty() && bare.len() == 1 => bare,
            _ => labelled,
        }
    }

    /// As in "Item 2: weight 5, value 25".
    fn is_of_one_item(&self, value: &Figures, line: &[Figures]) -> bool {
        let mut weights = line.iter().filter(|one| is_about_weight(&one.label));
        let is_an_item = |weight: &Figures| {
            let pair = (weight.single(), value.single());
            self.items
                .iter()
                .any(|item| pair == (Some(item.weight as f64), Some(item.value as f64)))
        };
        value.single() != Some(self.best() as f64) && weights.any(is_an_item)
    }

    /// The lists that are labelled as the items, that follow the value, or that stand just above it
    /// and could be items. The input, printed above, is passed over.
    fn listed_sacks<'a>(&self, all: &'a [Figures], value: Option<&Figures>) -> Vec<&'a Figures> {
        let line = value.or(all.last()).map_or(0, |one| one.line);
        let is_sack = |one: &&Figures| match is_about_items(&one.label) {
            _ if one.single().is_some() || is_about_the_search(&one.label) => false,
            _ if (one.line < line || value.is_none()) && self.is_the_input(&one.numbers) => false,
            true => true,
            false if one.line >= line && one.label.len() < 2 => true,
            false => one.line + 1 >= line && self.readings(&one.numbers).next().is_some(),
        };
        all.iter().filter(is_sack).collect()
    }

    fn is_the_input(&self, numbers: &[f64]) -> bool {
        let is_each = |part: fn(&Item) -> u64| {
            numbers.len() == self.items.len()
                && self.items.iter().all(|item| numbers.contains(&(part(item) as f64)))
        };
        let all_fit =
            self.items.iter().map(|item| item.weight).sum::<u64>() <= self.knapsack.capacity;
        !all_fit && (is_each(|item| item.weight) || is_each(|item| item.value))
    }

    fn weigh_value(&self, value: &Figures, all: &[Figures]) -> Evidence {
        let (claimed, best) = (value.numbers[0], self.best());
        let is_best = |one: &Figures| one.single() == Some(best as f64);
        // Below a table that has reached the best value, a bare number may count anything.
        let reaches_it = |row: &Figures| {
            value.label.is_empty()
                && row.label.is_empty()
                && row.numbers.last() == Some(&(best as f64))
        };
        if is_best(value) {
            Evidence::Best
        } else if all.iter().any(|one| is_best(one) || reaches_it(one)) {
            Evidence::Doubt
        } else {
            Evidence::Flaw(format!("It gives {claimed} as the best value, but that is {best}."))
        }
    }

    /// Whether a total weight, on the line above this `value` or later, is more than the sack holds.
    fn is_too_heavy(&self, value: &Figures, all: &[Figures]) -> bool {
        let mut totals =
            all.iter().filter(|one| one.label == ["total", "weight"] && one.line + 1 >= value.line);
        totals.any(|total| total.single() > Some(self.knapsack.capacity as f64))
    }

    /// The student gets the best of the list's readings. Of several lists or values, it may be an
    /// earlier sack or a part of one, and so it is not `alone`.
    fn weigh_sack(&self, sack: &Figures, is_alone: bool, has_value: bool) -> Evidence {
        let flaws = self.readings(&sack.numbers).map(|places| self.flaw(&places));
        let Some(flaws) = flaws.collect::<Option<Vec<_>>>() else { return Evidence::Best };
        let could_be_the_input = !says_they_are_taken(&sack.label)
            && sack.numbers.len() == self.items.len()
            && sack.numbers.iter().any(|&number| number > 1.0);
        let is_sure = is_alone
            && !could_be_the_input
            && has_only_words_of_a_sack(&sack.label)
            && (is_about_items(&sack.label) || !has_value);
        flaws.into_iter().next().filter(|_| is_sure).map_or(Evidence::Doubt, Evidence::Flaw)
    }

    /// Whether the printout shows what the list is worth in its plainest reading, and not the best value.
    fn is_belied(&self, sack: &Figures, all: &[Figures]) -> bool {
        let shows = |value: u64| all.iter().any(|one| one.single() == Some(value as f64));
        let plainest = self.readings(&sack.numbers).next();
        !shows(self.best())
            && plainest.is_some_and(|places| shows(self.knapsack.totals(&places).value))
    }

    /// The numbers may be a 1 for each item taken, or places from 0 or from 1, in the input or once
    /// it is sorted. Or they are weights, or values.
    fn readings(&self, numbers: &[f64]) -> impl Iterator<Item = BTreeSet<usize>> {
        let count = self.items.len();
        let named_by = |number_of: &dyn Fn(usize) -> u64| {
            let mut taken = BTreeSet::new();
            for &number in numbers {
                let free = (0..count)
                    .filter(|place| number_of(*place) as f64 == number && !taken.contains(place));
                let worth = |&place: &usize| {
                    (self.items[place].value, std::cmp::Reverse(self.items[place].weight))
                };
                taken.insert(free.max_by_key(worth)?);
            }
            Some(taken)
        };
        let are_flags =
            numbers.len() == count && numbers.iter().all(|flag| [0.0, 1.0].contains(flag));
        let typed = [
            are_flags.then(|| (0..count).filter(|&place| numbers[place] == 1.0).collect()),
            named_by(&|place| place as u64),
            named_by(&|place| place as u64 + 1),
        ];
        let sorted = typed.clone().map(|levels| {
            Some(levels?.into_iter().map(|level| self.knapsack.place_of(level)).collect())
        });
        let by_figures = [
            named_by(&|place| self.items[place].weight),
            named_by(&|place| self.items[place].value),
        ];
        typed.into_iter().chain(sorted).chain(by_figures).flatten()
    }

    fn flaw(&self, places: &BTreeSet<usize>) -> Option<String> {
        let Item { weight, value } = self.knapsack.totals(places);
        let (capacity, best) = (self.knapsack.capacity, self.best());
        if weight > capacity {
            return Some(format!("Its items weigh {weight}, and the sack holds {capacity}."));
        }
        (value < best).then(|| format!("Its items are worth {value}, and {best} is possible."))
    }

    fn best(&self) -> u64 {
        *self.best.get_or_init(|| {
            let mut search = Arc::new(self.knapsack.clone()).search(Method::PLAIN);
            let last = iter::from_fn(|| search.next_answer()).last();
            self.knapsack.totals(&last.unwrap_or_default()).value
        })
    }
}
