//! The whole tree, by keys and by mouse.

use crossterm::event::MouseButton::Left;
use crossterm::event::MouseEventKind::{Down, Drag, ScrollUp, Up};

use super::Audience;
use crate::theme::{Accent, Palette};
use crate::tui::skin::colour;

fn open(line: &str, width: u16, height: u16) -> Audience {
    let mut audience = Audience::new(line, width, height);
    audience.press("t").settle();
    audience
}

/// The rows of the tree, without the words beside its root.
fn plot(audience: &mut Audience) -> String {
    let (left, top) = audience.find(" Whole tree");
    let (text, stage) = (audience.text(), audience.app.session.bands(true).stage);
    let rows = text.lines().take(stage.bottom().into()).skip(top.into());
    let mut rows =
        Vec::from_iter(rows.map(|row| row.chars().skip(left.into()).collect::<String>() + "\n"));
    rows[0].retain(|glyph| "○\n".contains(glyph));
    rows.concat()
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
    audience.settle().sees("steps 0 to 1,024");
    audience.mouse(Down(Left), (70, 9));
    audience.mouse(Drag(Left), (60, 9));
    audience.mouse(Drag(Left), (0, 9));
    audience.mouse(Up(Left), (0, 9));
    assert!(!audience.settle().reads("steps 0 to"));
    assert_eq!(audience.totals().steps, end);

    let first = audience.press("0").settle().find("◆");
    audience.click(first).mouse(Up(Left), first);
    audience.settle().sees("SOLUTION 1");
}

#[test]
fn zooming_leads_from_the_map_down_to_single_nodes() {
    let mut audience = open("queens --step 17868", 120, 36);
    audience
        .sees("all 17,868 steps")
        .sees("Map of all 8⁸")
        .press("Down Up*9")
        .sees("row 0, column")
        .press("Esc");
    audience.press("i i").settle();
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

#[test]
fn the_root_never_moves_and_the_rest_seldom_does() {
    let mut audience = open("queens 8", 80, 24);
    let (root, mut moves) = (audience.find("○"), 0);
    let digits = |audience: &mut Audience| {
        let frame = audience.frame();
        let is_label = |at: &ratatui::layout::Position| frame[*at].symbol().parse::<u8>().is_ok();
        let plot = ratatui::layout::Rect::new(9, 2, 71, 16);
        Vec::from_iter(
            plot.positions().filter(is_label).map(|at| (at, frame[at].symbol().to_owned())),
        )
    };
    for step in 1..=200 {
        let before = digits(&mut audience);
        assert_eq!(audience.press("Right").settle().find("○"), root, "step {step}");
        let after = digits(&mut audience);
        moves += usize::from(!before.iter().all(|digit| after.contains(digit)));
    }
    assert!(moves <= 200 / 16, "it moved {moves} times");
    assert_eq!(audience.press("n").settle().sees("row 7").find("○"), root);
}

#[test]
fn the_branch_to_a_pruned_node_has_its_colour() {
    let mut audience = open("queens 4 --step 8 --theme dark", 80, 24);
    let ((x, y), frame) = (audience.find("row 1"), audience.frame());
    let cross = (x..80).find(|&x| frame[(x, y + 1)].symbol() == "✗").unwrap();
    let prune = colour(Palette::DARK.accent(Accent::Prune));
    assert_eq!([1, 0].map(|up| frame[(cross, y - up)].fg), [prune; 2]);
}

#[test]
fn the_nodes_of_a_list_say_the_list_so_far() {
    let mut audience = open("subsets A B C --step 99", 80, 24);
    let words = Vec::from_iter(plot(&mut audience).split_whitespace().map(String::from));
    for list in ["A", "AB", "ABC", "AC", "B", "BC", "C"] {
        assert_eq!(words.iter().filter(|word| *word == list).count(), 1, "{list} in {words:?}");
    }
}
