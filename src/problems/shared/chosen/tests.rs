use super::reference::spaced;
use crate::player::CodeStyle;
use crate::player::laws::assert_a_step_is_a_place;
use crate::problems::Format;
use crate::scene::{Mark, Piece, Scene, Spot, Window};
use crate::search::{Budget, Goal};
use crate::settings::Settings;

#[test]
fn every_example_backtracks_and_keeps_the_laws() {
    for line in [
        "subsets",
        "subsets --bug skip-undo",
        "subsets --bug shared-solution",
        "subsets A B B C --binary",
        "subsets A B B C --binary --bug skip-undo",
        "subsets A B B C --binary --bug shared-solution",
        "subset-sum",
        "knapsack",
        "knapsack --no-bound",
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
        let faulty = lines.iter().filter(|line| line.flaw.is_some()).count();
        assert_eq!(faulty, usize::from(line.contains("--bug")), "{line}");
        player.seek(Goal::END, Budget::unlimited());
        let totals = player.position().totals;
        assert!(totals.backtracks > 2 && totals.pruned > 0 && totals.solutions > 0, "{line}");
    }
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
        ("subset-sum 2 0 --target 4".into(), "\"0\" is not a positive"),
        (format!("subset-sum {} --target 4", spaced(1..66)), "the limit is 64"),
        ("knapsack --weights 1,2 --values 3 --capacity 4".into(), "2 weights and 1 value"),
        ("knapsack --weights 1,0 --values 3,4 --capacity 4".into(), "--weights: \"0\" is not"),
        ("knapsack --weights 1 --values -3 --capacity 4".into(), "--values: \"-3\" is not"),
        ("knapsack --weights 1 --values 3".into(), "--capacity"),
        ("word-break abc".into(), "--words"),
        ("word-break '' --words a".into(), "empty"),
    ] {
        let error = Settings::try_of(&line).err().unwrap();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
    }
}
