use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::problems::shared::chosen::reference::assert_agrees;
use crate::problems::shared::chosen::reference::{ListRun, flag};
use crate::search::Event;

/// The solver as a textbook writes it.
fn breaks(
    text: &str,
    words: &[String],
    chosen: &[&str],
    dead: &mut Option<BTreeSet<usize>>,
    log: &mut ListRun,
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn word_breaks_agree_with_recursion(
        text in "[éè]{1,9}", words in prop::collection::vec("[éè]{1,3}", 1..9), memo: bool,
    ) {
        let line = format!("word-break {text} --words {} {}", words.join(","), flag("--memo", memo));
        assert_agrees(&line, |log| breaks(&text, &words, &[], &mut memo.then(BTreeSet::new), log));
    }
}
