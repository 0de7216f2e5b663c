//! What the screen shows. Snapshots hold no styles, so highlights are asserted apart.

use ratatui::style::{Color, Modifier};

use super::Audience;
use crate::input::Source;
use crate::settings::ViewOptions;
use crate::settings::tests::problem_names;
use crate::teaching::Lesson;
use crate::theme::{Accent, Palette};
use crate::tui::App;
use crate::tui::skin::colour;

#[test]
fn step_32_of_8_queens() {
    for (width, height) in [(80, 24), (120, 36)] {
        let mut audience = Audience::new("queens --step 32", width, height);
        audience.settle().sees("step 32 placed 6 pruned 25 backtracks 1 solutions 0");
        insta::assert_snapshot!(format!("step_32_at_{width}x{height}"), audience.text());
    }
}

#[test]
fn the_candidate_its_culprit_and_the_line_between_them_stand_out() {
    let mut audience = Audience::new("queens --step 32 --theme dark", 120, 36);
    let (palette, frame) = (Palette::DARK, audience.frame());
    let (x, y) = audience.find("0      1      2");
    // Squares are 7 by 3 here, and this is the top right cell of one.
    let ground = |row: u16, col: u16| frame[(x + 3 + 7 * col, y + 1 + 3 * row)].bg;
    assert_eq!(ground(5, 3), colour(palette.accent(Accent::Prune)));
    assert_eq!([ground(3, 1), ground(4, 2)], [colour(palette.blame); 2]);
    assert_eq!([ground(6, 0), ground(6, 3)], [palette.shaded[0], palette.squares[1]].map(colour));

    let prune = colour(palette.accent(Accent::Prune));
    assert_eq!(frame[audience.find("✗ PRUNE")].bg, prune);
    assert_eq!(frame[audience.find("prune ")].bg, prune, "the current line of code");
    assert_eq!(frame[audience.find("✗ diffs")].fg, prune, "the local that is to blame");
    assert_eq!(frame[audience.find("✗0")].fg, prune, "a pruned branch");
}

#[test]
fn counters_stay_exact_where_they_outgrow_their_line() {
    let mut audience = Audience::new("queens --step 17868", 60, 24);
    audience.sees("step 17,868 placed 2,056 pruned 13,664 backtracks 2,056 solutions 92");
    audience.sees("92 solutions in all");
}

#[test]
fn the_gauge_is_full_only_at_the_end() {
    let mut audience = Audience::new("queens", 120, 36);
    audience.sees(" 0.0% of 8⁸").press("End").sees("100% of 8⁸").press("D D").sees("96.0% of 8⁸");
    let word = "b".repeat(70);
    Audience::new(&format!("word-break {word} --words {word} --step 60"), 160, 24)
        .sees("99.9% of 2⁶⁹");
}

#[test]
fn ascii_is_pure_and_mono_has_no_colour() {
    for problem in problem_names() {
        for keys in ["Right*9", "n s", "w", "m", "?", "Right*9 t", "Right*5 p", "y"] {
            let mut audience = Audience::new(&format!("{problem} --ascii --theme mono"), 120, 36);
            let text = audience.press(keys).text();
            assert!(text.is_ascii(), "{text}");
            let frame = audience.frame();
            assert!(
                frame.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
                "{text}"
            );
            assert!(frame.content.iter().any(|cell| cell.modifier.contains(Modifier::REVERSED)));
        }
    }
    Audience::new("queens --step 32 --ascii", 120, 36).sees("8^2 = 64");
}

#[test]
fn panes_hold_still_between_steps() {
    for problem in problem_names() {
        let mut audience = Audience::new(problem, 120, 36);
        let mut corners = |keys| {
            [
                "╭─ Board",
                "╭─ Search tree",
                if problem == "recording" { "╭─ Python" } else { "╭─ Code" },
            ]
            .map(|title| audience.press(keys).find(title))
        };
        assert_eq!(corners(""), corners("Right*5"), "{problem}");
    }
}

#[test]
fn tab_swaps_the_tree_for_the_code_and_smaller_screens_drop_panes() {
    let mut audience = Audience::new("queens", 80, 24);
    assert!(!audience.sees("Search tree").reads("solve(row)"));
    assert!(!audience.press("Tab").sees("solve(row)").reads("Search tree"));
    audience.resize(50, 20);
    assert!(!audience.sees("step 0").reads("solve(row)"));
    audience.resize(30, 8);
    audience.sees("needs 40×12");
}

#[test]
fn no_size_panics() {
    let sides = [0, 1, 2, 11, 12, 13, 24, 30, 39, 40, 41, 72, 110];
    for (line, keys) in [
        ("queens 64 --step 99", "w"),
        ("queens", "n s"),
        ("sudoku", "m"),
        ("color", "?"),
        ("subsets", "t"),
    ] {
        let mut audience = Audience::new(line, 80, 24);
        audience.press(keys);
        for (width, height) in
            sides.into_iter().flat_map(|width| sides.map(|height| (width, height.min(41))))
        {
            audience.resize(width, height);
            assert_eq!(audience.frame().content.len(), usize::from(width * height));
        }
    }
}

#[test]
fn users_text_stays_text() {
    let mut audience = Audience::new("subsets '\x1b[2J' 東京 \"<b>\"", 120, 36);
    for keys in ["Right*4", "m", "Esc End s"] {
        let text = audience.press(keys).settle().text();
        assert!(text.contains(r"\u{1b}") && !text.contains('\x1b'), "{text}");
    }
}

#[test]
fn counters_that_need_more_rows_take_none_from_the_words() {
    for (keys, width, words) in [
        ("", 44, "Row 5, column 4 is in the same column as the queen at row 2, column 4."),
        ("t", 44, "Row 5, column 4 is in the same column as the queen at row 2, column 4."),
        ("w", 40, "Row 5, column 4 is in the same column as the queen at row 2, column 4."),
    ] {
        let mut audience = Audience::new("queens 8 --step 33", width, 24);
        audience
            .press(keys)
            .settle()
            .sees(words)
            .sees("step 33 placed 6 pruned 26 backtracks 1 solutions 0");
        assert_eq!(audience.find("backtracks").1, audience.find("placed").1 + 1);
    }

    let lesson = "unchoose lesson 1\nshow: queens 4\nsay: A caption that is long enough to need all three rows of a narrow screen, up to its last word.";
    let lesson = Lesson::read("lesson", &Source::new("lesson", lesson), None).unwrap();
    Audience::of(App::teaching(lesson, 0, ViewOptions::default()), 44, 24)
        .sees("up to its last word. step 0");
}
