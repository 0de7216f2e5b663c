use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::Permutations;
use super::explain::PROGRAMS;
use crate::player::laws::assert_lawful;
use crate::player::{CodeStyle, Inspect};
use crate::problems::Method;
use crate::problems::shared::chosen::Items;
use crate::problems::shared::chosen::reference::assert_agrees;
use crate::problems::shared::chosen::reference::{ListRun, flag};
use crate::problems::shared::programs::reference::{assert_listings_fit, hold_the_engine_to};

/// The solver as a textbook writes it.
fn permutations(
    items: &[char],
    chosen: &[char],
    used: &mut [bool],
    clear: bool,
    log: &mut ListRun,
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn permutations_agree_with_recursion(word in "[a-c東]{1,5}", bug: bool) {
        let items: Vec<char> = word.chars().collect();
        let line = format!("permutations {word} {}", flag("--bug skip-undo", bug));
        assert_agrees(&line, |log| permutations(&items, &[], &mut [false; 5], !bug, log));
    }
}

#[test]
fn a_backtrack_restores_the_list_and_the_marks() {
    let items = Items::new(["a", "b", "a"].map(String::from).into()).unwrap();
    assert_lawful(Permutations::new(items.into(), Method::PLAIN), 80, |state| {
        state.code(None, CodeStyle::default()).locals
    });
}

#[test]
fn the_listings_fit_the_pane() {
    assert_listings_fit(&["permutations aab"]);
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn the_listings_do_what_the_engine_does() {
    let item = |item: &Value| item.as_str().unwrap().into();
    let cases =
        [("permutations abc", "a b c", &[][..]), ("permutations abac", "a b a c", &["twins"])];
    hold_the_engine_to(&PROGRAMS, "Permutations", &[&["items[i]"]], item, &cases);
}
