//! What holds for every reader.

use std::fmt::Debug;

use anyhow::Result;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Source;
use crate::fuzzing::{READERS, fuzz};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Each text must give an error that holds the words beside it.
pub(super) fn assert_refused<T: Debug>(read: impl Fn(&str) -> Result<T>, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let outcome = read(text).map_err(|error| error.to_string());
        assert!(
            outcome.as_ref().is_err_and(|error| error.contains(cause)),
            "{text}\ngave {outcome:?}"
        );
    }
}

/// All that is said of how this text was read.
pub(super) fn notes_on<T>(text: &str, read: impl Fn(&Source) -> Result<T>) -> String {
    let mut notes = Vec::new();
    Source::new("f", text).parse(&mut notes, read).unwrap();
    Vec::from_iter(notes.iter().map(ToString::to_string)).join("\n")
}

fn read_as_everything(text: &str) {
    for (reader, _) in READERS {
        fuzz(reader, text.as_bytes());
    }
}

const PIECES: [&str; 40] = [
    "\n",
    "\n",
    "\n",
    " ",
    " ",
    "  ",
    "0",
    "1",
    "1 2",
    "9",
    "1234",
    "0 1 0",
    ".",
    "....",
    "#",
    "S",
    "E",
    "|",
    "+--+",
    "-",
    "_",
    "│",
    "é",
    ",",
    ";",
    "\t",
    ":",
    "->",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "graph {",
    "p edge 3 1\n",
    "e ",
    "a",
    "=",
    "18446744073709551615",
];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_gives_a_sound_puzzle_or_an_error(pieces in proptest::collection::vec(proptest::sample::select(&PIECES[..]), 0..14), copies in 1..5_usize) {
        read_as_everything(&pieces.concat().repeat(copies));
    }
}

#[test]
fn deep_brackets_do_not_overflow_the_stack() {
    read_as_everything(&"[".repeat(50_000));
}
