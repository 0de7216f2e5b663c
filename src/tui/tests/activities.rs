//! Predict, you choose, and lessons.

use super::Audience;
use super::monkey::let_loose;
use crate::settings::ViewOptions;
use crate::teaching::Lesson;
use crate::tui::App;

fn lesson(name: &str) -> Audience {
    Audience::of(
        App::teaching(Lesson::open(name, None).unwrap(), 0, ViewOptions::default()),
        80,
        24,
    )
}

#[test]
fn predict_hides_the_answer_and_scores_each_question_once() {
    let mut audience = Audience::new("queens --step 19", 120, 36);
    audience.settle().press("p").sees("will prune column 7");
    for giveaway in ["Search tree", "solve(", "shares a diagonal", "of 17,868", "% of"] {
        assert!(!audience.reads(giveaway), "{giveaway}");
    }
    audience.press("3").sees("RIGHT Row 5, column 7 shares a diagonal").sees("score 1 of 1");
    audience.press("PageUp 1").sees("NOT QUITE").sees("score 1 of 1");
    audience.press("PageDown*6").sees("ANSWER").sees("score 1 of 1");
    audience.press("Esc").sees("Final score: 1 of 1.");
    audience.press("End p").sees("nothing to predict");
}

#[test]
fn a_clicker_predicts_a_whole_search() {
    let mut audience = Audience::new("queens 4", 80, 24);
    audience.press("p");
    while audience.app.modes.len() > 1 {
        audience.press("PageDown");
    }
    assert_eq!(audience.totals().steps, 78);
}

#[test]
fn you_choose_checks_each_move_and_hands_over() {
    let mut audience = Audience::new("queens 4 --step 1", 80, 24);
    assert!(!audience.press("y").settle().reads("No solution") && !audience.reads("DEAD END"));
    audience.press("v").sees("No solution from here");
    audience
        .press("Enter")
        .sees("Row 1, column 0 is in the same column as the queen at row 0, column 0.");
    audience
        .press("Backspace Down Down Enter")
        .settle()
        .sees("v tells")
        .press("v")
        .sees("still possible");
    assert_eq!(audience.app.command().to_string(), "unchoose queens 4 --placed 2,0");
    audience.press("s n").sees("SOLUTION 1").sees("placed 3");
    let (command, screen) = (audience.app.command().to_string(), audience.settle().text());
    assert_eq!(
        Audience::new(command.trim_start_matches("unchoose"), 80, 24).settle().text(),
        screen
    );
    audience.press("y").sees("Solved!").sees("4 moves").press("Home").sees("0 moves");
    Audience::new("subsets", 80, 24).press("y").sees("boards and graphs");
}

#[test]
fn you_choose_speaks_up_only_once_no_square_is_free() {
    // Row 2 has no safe square here, but row 3 has one.
    let mut audience = Audience::new("queens 4 --placed 0,0/1,2", 80, 24);
    assert!(!audience.press("y").settle().reads("No solution"));
    audience.press("Down*3 Left*3 Right Enter").sees("STUCK").sees("No solution from here");
    assert!(!audience.press("Backspace").settle().reads("No solution"));
}

#[test]
fn you_choose_takes_values_by_key_and_by_mouse() {
    let mut audience = Audience::new("color", 80, 24);
    let vertex = audience.press("y 1").find("SA");
    let blue = audience.click(vertex).find("1 blue");
    let green = audience.click(blue).sees("cannot be blue").find("3 green");
    audience.click(green).sees("2 moves").click(vertex).sees("1 move");
}

#[test]
fn a_clicker_runs_each_lesson_to_its_end() {
    for (name, _) in Lesson::catalogue() {
        let mut audience = lesson(name);
        for slide in Lesson::open(name, None).unwrap().slides {
            if let Some(question) = &slide.question {
                assert_eq!(audience.press("F5 Esc").app.session.transport.step, slide.from);
                assert!(
                    !audience.reads(&slide.caption) && !audience.reads("…"),
                    "{}",
                    audience.text()
                );
                audience.sees(&"▌".repeat(question.options.len())).press("PageDown");
            }
            audience.settle().press("Esc").sees(&slide.caption);
            assert_eq!(
                audience.app.session.transport.step, slide.until,
                "{name}: {}",
                slide.caption
            );
            audience.press("PageDown");
        }
        audience.sees("That was the last slide.");
    }
}

#[test]
fn the_lecturer_leaves_the_script_and_comes_back() {
    let mut audience = lesson("eight-queens");
    audience.press("PageDown Right").sees("PRUNE").sees("PageDown back to the lesson");
    audience.press("] t PageDown").sees("2/12 No two queens").sees("8-queens");
    assert_eq!(audience.totals().steps, 1);
    audience.press("? Esc").sees("2/12").press("y Esc Esc").sees("2/12");
    audience.press("PageDown 3").sees("RIGHT").press("PageUp PageDown 1").sees("score 1 of 1");
    assert_eq!(audience.app.command().to_string(), "unchoose lesson eight-queens --slide 3");
}

#[test]
fn the_menu_starts_a_lesson() {
    Audience::new("queens", 80, 24)
        .press("m Up Right")
        .sees("The classic puzzle")
        .press("Enter")
        .sees("1/12 Put eight queens");
}

#[test]
fn no_lesson_breaks() {
    for name in ["pruning", "undo-bugs"] {
        let_loose(name, || lesson(name));
    }
}
