use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::rules::WordSearch;
use crate::input::{Source, read_letters};
use crate::player::laws::assert_lawful;
use crate::problems::shared::path::{self, reference::*};
use crate::settings::Settings;

fn settings(rows: &str, word: &str) -> Settings {
    Settings::of(&format!("word-search {rows} --word {word}"))
}

const AROUND: &[RowCol] = &[(1, 0), (0, -1), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1)];

fn textbook(rows: &str, word: &str, moves: &[RowCol]) -> Run {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let solver = Textbook {
        size: (rows.len() as i64, rows[0].len() as i64),
        moves,
        admits: &|path, (row, col)| rows[row as usize][col as usize] == word.as_bytes()[path.len()],
        ending: &|path| (path.len() == word.len()).then_some("solution"),
        skips_undo: false,
    };
    solver.run(None)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_solver_agrees_with_the_textbook(rows in "[AB]{4}/[ABC]{4}/[AB]{4}", word in "[AB]{0,4}[ABC][AB]{0,3}") {
        assert_agrees(&settings(&rows, &word), &textbook(&rows, &word, SIDES));
        assert_agrees(&settings(&rows, &format!("{word} --diagonals")), &textbook(&rows, &word, AROUND));
    }
}

#[test]
fn hopeless_words_are_refused_with_a_reason() {
    let a = |count| "A".repeat(count);
    let field = vec![a(20); 20].join("/");
    let corners = format!("B{}C", &field[1..field.len() - 1]);
    let halves = format!("{field}/{}/{field}", "B".repeat(20));
    for (rows, word, reason) in [
        (&field, a(60) + "Z", "has no \"Z\""),
        (&field, a(401), "needs 401 of \"A\", and the grid has 400"),
        (&halves, a(401), "no connected patch"),
        // Opposite corners have one colour, and are 38 moves apart.
        (&corners, format!("B{}C", a(60)), "no connected patch"),
        (&corners, format!("B{}C", a(35)), "No chain"),
    ] {
        assert!(settings(rows, &word).obstacle().unwrap().contains(reason), "{word}");
    }
    let tight = settings(&corners, &format!("C{}B", a(37)));
    assert_eq!(fast_answers(&tight, Some(2)).len(), 2);
}

#[test]
fn case_counts_only_where_the_grid_has_both() {
    let found = |rows, word| settings(rows, word).counted().unwrap();
    assert_eq!([found("CA/XT", "cat"), found("ca/xt", "Cat"), found("Ca/xt", "cat")], [1, 1, 0]);
}

#[test]
fn the_example_prunes_for_both_reasons() {
    let mut player = at_step("word-search", 0);
    let records: Vec<_> = std::iter::from_fn(|| player.next_record()).collect();
    let first =
        |reason| records.iter().find(|record| record.reason.as_deref() == Some(reason)).unwrap();
    assert_eq!(first("letter").text, "Row 3, column 0 holds K, and after \"BAN\" comes A.");
    assert_eq!(first("letter").culprit, None);
    assert_eq!(first("visited").culprit, Some([1, 0].into()));
    assert_eq!(player.position().totals.solutions, 1);
}

#[test]
fn it_keeps_the_laws() {
    let letters = read_letters(&Source::new("grid", "ABA/BAB")).unwrap();
    let search =
        WordSearch::new(letters.cells.into(), &letters.alphabet, "ABAB", &path::SIDES_AND_CORNERS);
    assert_lawful(search, 200, |state| state.path.clone());
}
