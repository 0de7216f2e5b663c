use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::problems::shared::chosen::reference::assert_agrees;
use crate::problems::shared::chosen::reference::{ListRun, flag, spaced};

/// The solver as a textbook writes it.
fn subsets(items: &[char], chosen: &mut Vec<char>, pop: bool, log: &mut ListRun) {
    log.record(json!(chosen));
    for (i, &item) in items.iter().enumerate() {
        log.attempt(json!(item), !items[..i].contains(&item), |log| {
            chosen.push(item);
            subsets(&items[i + 1..], chosen, pop, log);
            chosen.pop_if(|_| pop);
        });
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn subsets_agree_with_recursion(typed in "[a-d]{1,6}", bug: bool) {
        let mut items: Vec<char> = typed.chars().collect();
        items.sort_by_key(|&item| typed.find(item));
        let line = format!("subsets {} {}", spaced(typed.chars()), flag("--bug skip-undo", bug));
        assert_agrees(&line, |log| subsets(&items, &mut Vec::new(), !bug, log));
    }
}
