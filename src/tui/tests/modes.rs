//! Why not, the gallery, the menu, the help and the bug lab.

use super::Audience;
use crate::settings::tests::problem_names;
use crate::tui::keys::bindings;

#[test]
fn why_not_names_the_rule_and_the_culprit_for_any_square() {
    let mut audience = Audience::new("queens --step 32", 120, 36);
    audience
        .press("w Right")
        .sees("Row 5, column 4 is in the same column as the queen at row 2, column 4.");
    audience.press("Left Down").sees("row 6, column 3: it is free");
    let (x, y) = audience.find("0      1      2");
    audience
        .press("Esc")
        .click((x + 7 * 5, y + 1))
        .sees("Row 0, column 5 is in the same row as the queen at row 0, column 0.");
    assert_eq!(audience.totals().steps, 32);
}

#[test]
fn the_gallery_groups_by_symmetry_and_goes_to_a_solution() {
    let mut audience = Audience::new("queens", 80, 24);
    audience
        .press("s")
        .sees("None yet")
        .press("Esc End s")
        .settle()
        .sees("92 solutions so far, in 12 families");
    assert_eq!(audience.press("Enter").totals().steps, 982);
    assert_eq!(audience.press("End s").settle().press("Down Enter").totals().solutions, 2);
    Audience::new("permutations abc", 80, 24)
        .press("End s")
        .settle()
        .sees("6 solutions so far")
        .sees("#6 c b a");
}

#[test]
fn the_menu_changes_the_search_and_shows_its_command_line() {
    let mut audience = Audience::new("queens --step 5", 120, 36);
    audience.press("m").sees("$ unchoose queens --step 5");
    audience.press("Down Left Left").sees("$ unchoose queens 6").sees("6-queens");
    audience.press("Down Down Enter 9,9 Enter").sees("off the 6×6 board");
    audience
        .press("Backspace*3 0,1 Enter Down Right Right")
        .sees("$ unchoose queens 6 --given 0,1 --strategy forward");
    // A bug cannot go with a strategy, so it replaces it.
    audience.press("Down*3 Right").sees("$ unchoose queens 6 --given 0,1 --bug skip-undo");
    let theme = audience.find("theme  ");
    audience.click(theme).click(theme).press("Esc Right*3");
    let command = audience.app.command().to_string();
    assert_eq!(command, "unchoose queens 6 --given 0,1 --bug skip-undo --step 3 --theme dark");
    let mut resumed = Audience::new(command.trim_start_matches("unchoose"), 120, 36);
    assert_eq!(resumed.settle().frame(), audience.settle().frame());
}

#[test]
fn the_menu_opens_every_problem() {
    let mut audience = Audience::new("", 80, 24);
    audience.press("m");
    for problem in problem_names() {
        audience.sees(&format!("$ unchoose {problem} ")).press("Right");
    }
}

#[test]
fn the_help_shows_every_key_whole_at_80_by_24() {
    let mut audience = Audience::new("", 80, 24);
    let contexts = audience.app.keys();
    audience.press("?");
    for binding in contexts.iter().flat_map(|&context| bindings(context)) {
        audience.sees(&format!("{} {}", binding.main_keys(), binding.help));
    }
    assert!(!audience.press("Esc").reads("Keys"));
}

#[test]
fn the_bug_lab_goes_to_the_first_difference_and_ends_with_the_cost() {
    let mut audience = Audience::new("queens 4 --bug skip-undo", 80, 24);
    assert_eq!(audience.settle().press("f").sees("First difference").totals().steps, 12);
    audience.press("End").sees("The bug missed 2 of 2 solutions.");
}

#[test]
fn the_listing_that_returns_early_ends_the_search_there() {
    assert_eq!(Audience::new("queens --listing first", 80, 24).press("End").totals().steps, 982);
}
