use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::explain::PROGRAMS;
use crate::problems::shared::chosen::reference::{ListRun, assert_agrees, flag, spaced};
use crate::problems::shared::programs::reference::{assert_listings_fit, hold_the_engine_to};
use crate::settings::Settings;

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

/// The same from the other tree. An item is `banned` once an equal one has been left.
fn take_or_leave(
    items: &[char],
    banned: Option<char>,
    chosen: &mut Vec<char>,
    pop: bool,
    log: &mut ListRun,
) {
    let &[item, ref rest @ ..] = items else { return log.record(json!(chosen)) };
    log.attempt(json!(["take", item]), banned != Some(item), |log| {
        chosen.push(item);
        take_or_leave(rest, None, chosen, pop, log);
        chosen.pop_if(|_| pop);
    });
    log.attempt(json!(["leave", item]), true, |log| {
        take_or_leave(rest, Some(item), chosen, pop, log)
    });
}

#[test]
fn the_binary_tree_has_its_answers_at_the_leaves() {
    assert_eq!(Settings::of("subsets A B C --binary").figures(), [14, 0, 8]);
}

#[test]
fn the_listings_fit_the_pane() {
    assert_listings_fit(&["subsets", "subsets --binary"]);
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn the_listings_do_what_the_engine_does() {
    let choice = |choice: &Value| match choice.as_str() {
        Some(item) => item.into(),
        None => format!("{} {}", choice[0] == "take", choice[1].as_str().unwrap()),
    };
    let cases = [
        ("subsets a b c", "later a b c", &[][..]),
        ("subsets a b b c", "later a b b c", &["twins"]),
        ("subsets a b c --binary", "binary a b c", &[]),
        ("subsets a b b b c --binary", "binary a b b b c", &["twins"]),
    ];
    hold_the_engine_to(
        &PROGRAMS,
        "Subsets",
        &[&["items[i]"], &["take", "items[i]"]],
        choice,
        &cases,
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn subsets_agree_with_recursion(typed in "[a-d]{1,6}", bug: bool) {
        let mut items: Vec<char> = typed.chars().collect();
        items.sort_by_key(|&item| typed.find(item));
        let line = format!("subsets {} {}", spaced(typed.chars()), flag("--bug skip-undo", bug));
        assert_agrees(&line, |log| subsets(&items, &mut Vec::new(), !bug, log));
        assert_agrees(&(line + " --binary"), |log| take_or_leave(&items, None, &mut Vec::new(), !bug, log));
    }
}
