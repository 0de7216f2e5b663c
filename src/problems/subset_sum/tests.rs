use proptest::prelude::*;
use serde_json::json;

use super::SubsetSum;
use crate::input::tests::seeded;
use crate::player::laws::assert_lawful;
use crate::problems::shared::chosen::reference::{ListRun, assert_agrees, spaced};
use crate::settings::Settings;
use crate::text::Notation;

/// The solver as a textbook writes it.
fn sum_of_subsets(numbers: &[u64], chosen: &[u64], target: u64, log: &mut ListRun) {
    if chosen.iter().sum::<u64>() == target {
        return log.record(json!(chosen));
    }
    let (number, rest) = (numbers[0], &numbers[1..]);
    for (verb, chosen) in [("take", [chosen, &[number]].concat()), ("leave", chosen.into())] {
        let sum: u64 = chosen.iter().sum();
        let is_too_large = sum + rest.first().unwrap_or(&0) > target;
        let is_too_small = sum + rest.iter().sum::<u64>() < target;
        log.attempt(
            json!([verb, number]),
            sum == target || !is_too_large && !is_too_small,
            |log| {
                sum_of_subsets(rest, &chosen, target, log);
            },
        );
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_search_agrees_with_recursion_and_misses_no_subset(
        mut numbers in prop::collection::vec(1..12u64, 1..8), target in 0..35u64,
    ) {
        let line = format!("subset-sum {} --target {target}", spaced(&numbers));
        numbers.sort_unstable();
        assert_agrees(&line, |log| sum_of_subsets(&numbers, &[], target, log));

        let sum = |subset: u32| (0..).zip(&numbers).map(|(i, number)| number * u64::from(subset >> i & 1)).sum::<u64>();
        let subsets = (0..1 << numbers.len()).filter(|&subset| sum(subset) == target);
        prop_assert_eq!(Settings::of(&line).figures()[2], subsets.count() as u64);
    }
}

#[test]
fn the_textbook_trees_have_their_sizes() {
    assert_eq!(Settings::of("subset-sum 3,5,6,7 --target 15").figures(), [7, 7, 1]);
    assert_eq!(Settings::of("subset-sum 5,10,12,13,15,18 --target 30").figures(), [22, 18, 3]);
}

#[test]
fn a_prune_says_which_way_it_misses() {
    let settings = Settings::of("subset-sum 7,6,5,3 --target 15");
    assert_eq!(
        settings.sentence_at(3),
        "Taking 6 makes 14. Even the smallest number left, 7, would make 21, past 15."
    );
    let mut player = settings.player();
    let records = std::iter::from_fn(|| player.next_record());
    let reasons = Vec::from_iter(records.filter_map(|record| record.reason));
    assert_eq!(reasons[..2], ["too-large", "too-small"]);
}

#[test]
fn sums_past_64_bits_are_exact() {
    let line = format!("subset-sum {0} {0} {0} --target {0}", u64::MAX);
    assert_eq!(Settings::of(&line).figures()[2], 3);
}

#[test]
fn a_backtrack_restores_the_sums() {
    let start = SubsetSum::new(vec![5, 10, 12, 13, 15, 18], 30, Notation::default()).unwrap();
    assert_lawful(start, 80, |state| (state.sum, state.undecided, state.so_far.next));
}
