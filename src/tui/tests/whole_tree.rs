//! The whole tree, by keys and by mouse.

use crossterm::event::MouseButton::Left;
use crossterm::event::MouseEventKind::{Down, Drag, ScrollUp, Up};

use super::Audience;

fn open(line: &str, width: u16, height: u16) -> Audience {
    let mut audience = Audience::new(line, width, height);
    audience.press("t").settle();
    audience
}

/// The rows inside the pane's border.
fn plot(audience: &mut Audience) -> String {
    let (left, top) = audience.find("╭─ Whole tree");
    let text = audience.text();
    let rows = text.lines().skip(usize::from(top) + 1);
    let rows = rows.map(|row| row.chars().skip(left.into()).collect::<String>() + "\n");
    rows.take_while(|row| row.starts_with('│')).collect()
}

#[test]
fn all_of_four_queens_shows_node_by_node() {
    for (width, height) in [(80, 24), (120, 36)] {
        let plot = plot(&mut open("queens 4 --step 78", width, height));
        let labels =
            plot.chars().filter(char::is_ascii_digit).count() - plot.matches("row").count();
        let count = |sign| plot.matches(sign).count();
        assert_eq!((count('○'), labels), (1, 60), "{plot}");
        assert_eq!((count('✗'), count('◆'), count('(')), (44, 2, 0), "{plot}");
    }
}

#[test]
fn it_grows_and_shrinks_with_the_step_keys() {
    let mut audience = open("queens 4", 120, 36);
    for keys in ["Right*9", "n", "Left*7", "End", "Home"] {
        audience.press(keys).settle();
        let crosses = plot(&mut audience).matches('✗').count() as u64;
        assert_eq!(crosses, audience.totals().pruned, "after {keys}");
    }
    audience.press("Space").settle().sees("all 31 steps");
}

#[test]
fn the_picture_does_not_depend_on_the_route() {
    for (line, step) in [("queens 7", 500), ("queens 7", 3_000), ("maze", 40)] {
        let mut wanderer = open(line, 100, 30);
        for keys in ["End", "N", &format!("g {} Enter Left*2", step + 2)] {
            wanderer.press(keys).settle();
        }
        let mut direct = open(&format!("{line} --step {step}"), 100, 30);
        assert_eq!(plot(&mut wanderer), plot(&mut direct));
    }
}

#[test]
fn arrows_select_and_enter_goes_there() {
    let mut audience = open("queens 4 --step 78", 120, 36);
    audience.press("Up*9").sees("step 0 · the start");
    audience.press("Down").sees("step 1 · row 0, column 0: a dead end, 16 nodes below");
    audience.press("Right").sees("row 0, column 1: 1 solution, 12 nodes below");
    audience.press("Down").sees("step 23 · row 1, column 0: pruned");
    assert_eq!(audience.totals().steps, 78);
    assert_eq!(audience.press("Enter Right").totals().steps, 24);
    audience.press("Up Esc").sees("Whole tree");
    assert!(!audience.press("Esc").reads("Whole tree"));
}

#[test]
fn a_click_goes_to_a_solution_and_a_drag_only_pans() {
    let mut audience = open("queens 7 --step 9999", 120, 36);
    let (end, first) = (audience.totals().steps, audience.find("◆"));
    audience.mouse(ScrollUp, first);
    audience.settle().sees("steps 0 to 2,048 of");

    let first = audience.find("◆");
    audience.mouse(Down(Left), first);
    audience.mouse(Drag(Left), (first.0 - 10, first.1));
    audience.mouse(Drag(Left), (0, first.1));
    audience.mouse(Up(Left), (0, first.1));
    assert!(!audience.settle().reads("steps 0 to"));
    assert_eq!(audience.totals().steps, end);

    let first = audience.press("0").settle().find("◆");
    audience.click(first).mouse(Up(Left), first);
    audience.settle().sees("SOLUTION 1");
}

#[test]
fn zooming_leads_from_the_overview_down_to_single_nodes() {
    let mut audience = open("queens --step 17868", 120, 36);
    audience.sees("all 17,868 steps").sees("a column is");
    audience.press("H H i*5").settle();
    assert!(plot(&mut audience).contains('('), "folded");
    audience.press("i*9").settle();
    assert!(!plot(&mut audience).contains('('));
    audience.press("I*20").settle().sees("all 17,868 steps");
}

#[test]
fn it_follows_a_deep_search_and_a_change_of_size() {
    let mut audience = open("knight 8 --order warnsdorff", 120, 36);
    audience.press("n");
    while !audience.reads("move 63") {
        assert!(audience.app.next_work().is_some(), "{}", audience.text());
        audience.tick(Default::default(), std::time::Duration::from_millis(20));
    }
    assert!(plot(audience.press("K*30")).contains('○'));

    let mut audience = open("queens 4 --step 78", 120, 36);
    audience.press("] End").settle().sees("row 4");
}
