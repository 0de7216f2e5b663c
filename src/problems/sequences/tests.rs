use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use super::permutations::Permutations;
use super::recursive::{Log, breaks, combinations, permutations, subsets};
use super::solver::Sequence;
use crate::player::laws::{assert_a_step_is_a_place, assert_lawful};
use crate::player::{CodeStyle, Inspect};
use crate::problems::{Format, Method};
use crate::scene::{Mark, Piece, Scene, Spot, Window};
use crate::search::{Budget, Event, Goal};
use crate::settings::Settings;

fn count(line: &str) -> anyhow::Result<u64> {
    Settings::of(line).counted()
}

/// The engine's events and answers, and both fast solvers, agree with the plain solver.
fn assert_agrees(line: &str, plain: impl FnOnce(&mut Log)) {
    let mut expected = Log::default();
    plain(&mut expected);
    let settings = Settings::of(line);
    let format_answer = |answer: Vec<usize>| -> Value {
        serde_json::from_str(&settings.puzzle().format_answer(&answer, Format::Json)).unwrap()
    };
    let (mut player, mut log) = (settings.player(), Log::default());
    while let Some(record) = player.next_record() {
        match record.event {
            Event::Solution => log.record(format_answer(player.answer())),
            event => log.events.push(event),
        }
    }
    assert_eq!(log, expected, "{line}");
    if settings.method().bug.is_none() {
        assert_eq!(count(line).unwrap(), expected.answers.len() as u64, "{line}");
    }
    assert_eq!(
        settings.answers(None).map(format_answer).collect::<Vec<_>>(),
        expected.answers,
        "{line}"
    );
}

fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string() + " ").collect()
}

fn flag(option: &str, on: bool) -> &str {
    if on { option } else { "" }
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

    #[test]
    fn permutations_agree_with_recursion(word in "[a-c東]{1,5}", bug: bool) {
        let items: Vec<char> = word.chars().collect();
        let line = format!("permutations {word} {}", flag("--bug skip-undo", bug));
        assert_agrees(&line, |log| permutations(&items, &[], &mut [false; 5], !bug, log));
    }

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

    #[test]
    fn word_breaks_agree_with_recursion(
        text in "[éè]{1,9}", words in prop::collection::vec("[éè]{1,3}", 1..9), memo: bool,
    ) {
        let line = format!("word-break {text} --words {} {}", words.join(","), flag("--memo", memo));
        assert_agrees(&line, |log| breaks(&text, &words, &[], &mut memo.then(BTreeSet::new), log));
    }
}

#[test]
fn every_example_backtracks_and_keeps_the_laws() {
    for line in [
        "subsets",
        "subsets --bug skip-undo",
        "subsets --bug shared-solution",
        "permutations",
        "permutations --bug skip-undo",
        "permutations --bug shared-solution",
        "combination-sum",
        "combination-sum --once",
        "word-break",
        "word-break --memo",
    ] {
        let mut player = Settings::of(line).player();
        assert_a_step_is_a_place(&*player, 150);
        let lines = player.code(CodeStyle::default()).lines;
        let faulty = lines.iter().filter(|line| line.faulty).count();
        assert_eq!(faulty, usize::from(line.contains("--bug")), "{line}");
        player.seek(Goal::END, Budget::unlimited());
        let totals = player.position().totals;
        assert!(totals.backtracks > 2 && totals.pruned > 0 && totals.solutions > 0, "{line}");
    }
    let rules = Permutations::new(["a", "b", "a"].map(String::from).into()).unwrap();
    assert_lawful(Sequence::new(rules, Method::PLAIN), 80, |state| {
        state.code(None, CodeStyle::default()).locals
    });
}

#[test]
fn counts_are_exact_up_to_64_bits_and_refused_past_them() {
    let (a, words) = ("a", "--words a,aa");
    for (line, expected) in [
        (format!("subsets {}", spaced(0..63)), Some(1 << 63)),
        (format!("subsets {}", spaced(0..64)), None),
        ("permutations mississippi".into(), Some(34_650)),
        (format!("permutations {}", spaced(0..20)), Some(2_432_902_008_176_640_000)),
        (format!("permutations {}", spaced(0..21)), None),
        (format!("permutations {}", "ab".repeat(32)), Some(1_832_624_140_942_590_534)),
        // The ways to change a dollar, and the partitions of 64.
        ("combination-sum 1,5,10,25,50 --target 100".into(), Some(292)),
        (format!("combination-sum {} --target 64", spaced(1..=64)), Some(1_741_630)),
        (format!("combination-sum {} --target 5000", spaced(1..=64)), None),
        // The 93rd Fibonacci number is the last that fits.
        (format!("word-break {} {words}", a.repeat(92)), Some(12_200_160_415_121_876_738)),
        (format!("word-break {} {words}", a.repeat(93)), None),
    ] {
        assert_eq!(count(&line).ok(), expected, "{line}");
    }
}

#[test]
fn solving_skips_dead_ends_that_the_engine_would_never_leave() {
    let first =
        |line: String| Settings::of(&line).answers(Some(1)).next().map(|answer| answer.len());
    let text = "a".repeat(9_999) + "b";
    assert_eq!(first(format!("word-break {text} --words a,aa,aaa")), None);
    assert_eq!(first(format!("word-break {text} --words a,aa,{}", &text[9_900..])), Some(9_901));
    let evens = spaced((1..=60).map(|half| 2 * half));
    assert_eq!(first(format!("combination-sum {evens} --target 2001")), None);
    assert_eq!(first(format!("combination-sum {evens} 2001 --target 2001")), Some(1));
}

/// The text and the mark of each cell in one strip, at a step.
fn strip(line: &str, step: u64, title: &str) -> Vec<(String, Mark)> {
    let mut player = Settings::of(line).player();
    player.seek(Goal::step(step), Budget::unlimited());
    let Scene::Strips(strips) = player.scene(Window::new(9, 9)) else {
        panic!("{line} has no strips");
    };
    let strip = strips.into_iter().find(|strip| strip.title.starts_with(title));
    let cells = strip.unwrap().cells.into_iter();
    cells
        .map(|(_, cell)| match cell.piece {
            Piece::Text(text) => (text, cell.mark),
            other => panic!("{other:?} is no text"),
        })
        .collect()
}

#[test]
fn the_picture_shows_culprits_memos_and_what_the_bugs_do() {
    use Mark::{Culprit, Latest, None, Placed, Refused, Solved, Stale};
    let check = |line, step, title, expected: &[(&str, Mark)]| {
        let expected: Vec<_> = expected.iter().map(|&(text, mark)| (text.into(), mark)).collect();
        assert_eq!(strip(line, step, title), expected, "{line} at {step}");
    };
    check("permutations ab", 2, "Chosen", &[("a", Culprit), ("a", Refused)]);
    check("permutations ab --bug skip-undo", 5, "Items", &[("a", Placed), ("b", Stale)]);
    check("subsets a b --bug skip-undo", 6, "Chosen", &[("a", Placed), ("b", Stale)]);
    check("subsets a b", 2, "Answers", &[("{}", None)]);
    check("subsets a b --bug shared-solution", 2, "Answers", &[("{a}", Stale)]);
    check("subsets a b --bug shared-solution", 3, "Answers", &[("{a}", Stale), ("{a}", Solved)]);
    check("word-break aab --words a,aa --memo", 4, "Memo", &[("2", Latest)]);
    check("word-break aab --words a,aa --memo", 8, "Memo", &[("1", None), ("2", Culprit)]);
}

#[test]
fn why_not_answers_for_every_position() {
    for (line, step, expected) in [
        ("subsets a b c c", 2, [Some("behind"), None, None, Some("equal")]),
        ("permutations abbc", 1, [Some("already used"), None, Some("equals item 1"), None]),
        ("combination-sum 1,2,3,4 --target 3", 1, [None, None, Some("by 1"), Some("by 2")]),
        (
            "word-break abcd --words a,bc",
            1,
            [Some("behind"), Some("not a word"), None, Some("bcd")],
        ),
    ] {
        let mut player = Settings::of(line).player();
        player.seek(Goal::step(step), Budget::unlimited());
        for (i, expected) in expected.into_iter().enumerate() {
            match (player.probe(Spot::Index(i)).remove(0).objection, expected) {
                (Some(objection), Some(expected)) => {
                    assert!(objection.contains(expected), "{objection}")
                }
                (objection, expected) => assert_eq!(objection.as_deref(), expected, "{line}, {i}"),
            }
        }
    }
}

#[test]
fn answers_are_spelled_for_people_and_for_scripts() {
    for (line, answer, expected) in [
        ("subsets a \u{1b}", &[0, 1][..], [r"{a, \u{1b}}", r"a \u{1b}", r#"["a","\u001b"]"#]),
        ("permutations 1,2", &[1, 0], ["[2, 1]", "2 1", r#"["2","1"]"#]),
        ("combination-sum 3 2 --target 7", &[0, 0, 1], ["2 + 2 + 3", "2 2 3", "[2,2,3]"]),
        ("word-break abc --words ab,c", &[1, 2], ["ab c", "ab c", r#"["ab","c"]"#]),
    ] {
        let settings = Settings::of(line);
        let formats = [Format::Board, Format::Line, Format::Json];
        assert_eq!(formats.map(|format| settings.puzzle().format_answer(answer, format)), expected);
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (line, cause) in [
        (format!("subsets {}", spaced(0..65)), "the limit is 64"),
        (format!("subsets {} --bug skip-undo", spaced(0..19)), "the limit is 18"),
        (format!("permutations {}", "a".repeat(65)), "the limit is 64"),
        (format!("word-break {} --words a", "a".repeat(10_001)), "the limit is 10,000"),
        ("subsets a,,b".into(), "empty"),
        ("combination-sum 2 0 --target 4".into(), "\"0\" is not a positive"),
        ("combination-sum 2 -3 --target 4".into(), "\"-3\" is not a positive"),
        ("combination-sum 2 3".into(), "--target"),
        ("combination-sum 1 --target 1000001".into(), "the limit is 1,000,000"),
        ("word-break abc".into(), "--words"),
        ("word-break '' --words a".into(), "empty"),
    ] {
        let error = Settings::try_of(&line).err().unwrap();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
    }
}
