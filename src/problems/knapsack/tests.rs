use std::iter;

use proptest::prelude::*;
use serde_json::json;

use super::KnapsackArgs;
use crate::input::tests::seeded;
use crate::player::laws::assert_lawful;
use crate::problems::Format;
use crate::problems::shared::chosen::reference::{ListRun, assert_agrees, flag, spaced};
use crate::settings::Settings;
use crate::text::Notation;

/// Its place in the input, its weight and its value.
type Thing = (usize, u64, u64);

/// Every weight in these tests divides it, so fractions of an item are whole numbers of its parts.
const PARTS: u64 = 2_520;

/// The solver as a textbook writes it.
struct Textbook {
    capacity: u64,
    has_bound: bool,
    best: Option<u64>,
}

fn totals(sack: &[Thing]) -> (u64, u64) {
    (sack.iter().map(|thing| thing.1).sum(), sack.iter().map(|thing| thing.2).sum())
}

impl Textbook {
    fn is_promising(&self, sack: &[Thing], rest: &[Thing]) -> bool {
        let (weight, value) = totals(sack);
        let Some(room) = self.capacity.checked_sub(weight) else { return false };
        let crumbs = rest.iter().flat_map(|&(_, w, v)| iter::repeat_n(v * PARTS / w, w as usize));
        let bound = value * PARTS + crumbs.take(room as usize).sum::<u64>();
        !self.has_bound || self.best.is_none_or(|best| bound > best * PARTS)
    }

    fn solve(&mut self, things: &[Thing], sack: &[Thing], log: &mut ListRun) {
        let [thing, rest @ ..] = things else {
            let (weight, value) = totals(sack);
            if Some(value) <= self.best {
                return log.events.push(crate::search::Event::Fail);
            }
            self.best = Some(value);
            let mut items = Vec::from_iter(sack.iter().map(|thing| thing.0));
            items.sort_unstable();
            return log.record(json!({"items": items, "weight": weight, "value": value}));
        };
        for (verb, sack) in [("take", [sack, &[*thing]].concat()), ("leave", sack.into())] {
            let allowed = self.is_promising(&sack, rest);
            log.attempt(json!([verb, thing.0]), allowed, |log| self.solve(rest, &sack, log));
        }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_search_agrees_with_recursion_and_its_best_with_a_table(
        items in prop::collection::vec((1..10u64, 0..20u64), 1..8), capacity in 0..25u64, has_bound: bool,
    ) {
        let line = format!(
            "knapsack --weights '{}' --values '{}' --capacity {capacity} {}",
            spaced(items.iter().map(|item| item.0)),
            spaced(items.iter().map(|item| item.1)),
            flag("--no-bound", !has_bound)
        );
        let mut things = Vec::from_iter((0..).zip(&items).map(|(place, &(w, v))| (place, w, v)));
        things.sort_by_key(|&(_, weight, value)| std::cmp::Reverse(value * PARTS / weight));
        let mut textbook = Textbook { capacity, has_bound, best: None };
        assert_agrees(&line, |log| textbook.solve(&things, &[], log));

        let mut best = vec![0; capacity as usize + 1];
        for (weight, value) in items {
            for room in (weight as usize..best.len()).rev() {
                best[room] = best[room].max(best[room - weight as usize] + value);
            }
        }
        prop_assert_eq!(textbook.best, best.pop());
    }
}

const FOUR_ITEMS: &str = "knapsack --weights 4,7,5,3 --values 40,42,25,12 --capacity 10";

#[test]
fn the_textbook_trees_have_their_sizes() {
    assert_eq!(Settings::of(FOUR_ITEMS).figures(), [4, 4, 1]);
    assert_eq!(Settings::of(&format!("{FOUR_ITEMS} --no-bound")).figures(), [19, 3, 1]);
    let settings = Settings::of("knapsack --weights 10,20,30 --values 60,100,120 --capacity 50");
    assert_eq!(settings.figures(), [8, 4, 3]);
    let spelled = |answer: Vec<_>| settings.puzzle().format_answer(&answer, Format::Line);
    assert_eq!(
        Vec::from_iter(settings.answers(None).map(spelled)),
        [
            "items [0, 1], weight 30, value 160",
            "items [0, 2], weight 40, value 180",
            "items [1, 2], weight 50, value 220"
        ]
    );
}

#[test]
fn the_sentence_compares_the_bound_with_the_best() {
    let settings = Settings::of(FOUR_ITEMS);
    assert_eq!(
        settings.sentence_at(2),
        "Taking item 1 would make the weight 11, and the sack holds 10."
    );
    assert_eq!(
        settings.sentence_at(10),
        "Leaving item 2 could lead to 52 at most, which does not beat the best so far, 65."
    );
}

#[test]
fn a_backtrack_restores_the_sack() {
    let start = KnapsackArgs::default().load(Notation::default()).unwrap();
    assert_lawful(start, 80, |state| (state.weight, state.value, state.so_far.next));
}
