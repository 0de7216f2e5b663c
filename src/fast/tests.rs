//! After moves by hand, each fast solver still finds what the engine does.

use std::iter;

use crate::input::{Source, read_printout};
use crate::player::Move;
use crate::problems::Format;
use crate::scene::{Size, Spot};
use crate::settings::Settings;

/// Settings after up to three legal moves, chosen by a seed from all over the puzzle.
fn begun(line: &str, seed: usize) -> Settings {
    let settings = Settings::of(line);
    let (start, mut moves) = (settings.player(), Vec::new());
    let squares = Size::new(6, 6).squares().map(Spot::Square);
    let spots = Vec::from_iter(squares.chain((0..10).map(Spot::Index)));
    for turn in 0..=seed % 3 {
        let all = spots.iter().flat_map(|&spot| (0..4).map(move |option| Move { spot, option }));
        let legal = Vec::from_iter(
            all.filter(|&one| start.with_moves(&[&moves[..], &[one]].concat()).is_ok()),
        );
        moves.extend(legal.get((seed * 7 + turn * 11) % legal.len().max(1)));
    }
    assert!(!moves.is_empty(), "{line}");
    settings.begun_with(&moves).unwrap()
}

#[test]
fn answers_and_counts_keep_what_is_placed() {
    for line in [
        "queens 6",
        "queens 6 --by columns --given 1,0",
        "sudoku 1...........2...",
        "color",
        "color --colors 4",
        "color assets/examples/petersen.dot",
        "knight 3x7",
        "knight 3x4 --closed",
        "maze",
        "word-search ABAB/BABA/ABAB --word ABABA",
    ] {
        for seed in 0..9 {
            let settings = begun(line, seed);
            let (mut engine, line) = (settings.player(), settings.request().command_line(None));
            let mut expected = Vec::from_iter(iter::from_fn(|| engine.next_answer()));
            assert_eq!(Vec::from_iter(settings.answers(None)), expected, "{line}");
            assert_eq!(settings.counted().unwrap(), expected.len() as u64, "{line}");

            let mut in_any_order = Vec::from_iter(settings.answers(Some(u64::MAX)));
            in_any_order.sort();
            expected.sort();
            assert_eq!(in_any_order, expected, "{line}");
        }
    }
}

/// The engine would take years over each of these.
#[test]
fn a_first_answer_comes_as_it_does_with_nothing_placed() {
    let empty_sudoku = format!("sudoku {} --placed 24,24=1", ".".repeat(625));
    for line in [
        "queens 40 --placed 0,0",
        "knight 30 --placed 1,2/3,3",
        "knight 3x40 --placed 1,2/2,0",
        "knight 20 --closed --placed 2,1/4,2",
        &empty_sudoku,
    ] {
        let settings = Settings::of(line);
        let answer = settings.answers(Some(1)).next().unwrap();
        let printed = Source::new("answer", settings.puzzle().format_answer(&answer, Format::Json));
        let read = settings.reader().unwrap().answers(&read_printout(&printed), settings.placed());
        assert!(matches!(&read[..], [only] if only.flaw.is_none()), "{line}: {read:?}");
    }
}
