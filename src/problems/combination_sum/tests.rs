use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::problems::shared::chosen::reference::assert_agrees;
use crate::problems::shared::chosen::reference::{ListRun, flag, spaced};

/// The solver as a textbook writes it.
fn combinations(numbers: &[u64], left: u64, once: bool, chosen: &[u64], log: &mut ListRun) {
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn combinations_agree_with_recursion(
        mut numbers in prop::collection::vec(1..7u64, 1..8), unit in 1..3u64, target in 0..15u64, once: bool,
    ) {
        numbers.iter_mut().for_each(|number| *number *= unit);
        let line = format!("combination-sum {} --target {target} {}", spaced(&numbers), flag("--once", once));
        numbers.sort_unstable();
        if !once {
            numbers.dedup();
        }
        assert_agrees(&line, |log| combinations(&numbers, target, once, &[], log));
    }
}
