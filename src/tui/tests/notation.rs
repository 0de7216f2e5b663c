//! The reader's notation, on the screen.

use super::Audience;

#[test]
fn the_board_the_tree_and_the_pseudocode_agree() {
    let mut one = Audience::new("queens --step 32 --notation one", 120, 36);
    one.sees("1 2 3 4 5 6 7 8")
        .sees("row 6 ✗1 ✗2 ✗3 ✗4")
        .sees("for col in 1 .. n:")
        .sees("if row > n:");
    one.sees("row = 6 col = 4 cols = {1, 2, 3, 5, 8}")
        .sees("sums = {2, 5, 6, 8, 13}")
        .sees("solve(6) 4/8");

    let mut chess = Audience::new("queens --step 32 --notation chess", 120, 36);
    chess
        .sees("a b c d e f g h")
        .sees("rank 3 ✗a ✗b ✗c ✗d")
        .sees("for file in a .. h:")
        .sees("solve(rank - 1)");
    // d3 and b5 both make 7.
    chess.sees("rank = 3 file = d files = {a, b, c, e, h}").sees("✗ sums = {7, 9, 10, 11, 12}");
    assert!(!chess.reads("row") && !chess.reads("col"), "{}", chess.text());
    chess.press("c").sees("Python, from 0").sees("row = 5 col = 3").sees("solve(5) 4/8");

    Audience::new("subsets --step 2 --notation one", 120, 36)
        .sees("1 2 3 4")
        .sees("start .. n:")
        .sees("i = 1");
}

#[test]
fn the_menu_changes_the_notation_and_keeps_the_search() {
    let mut audience = Audience::new("queens 6 --given 0,1 --placed 2,5 --step 5", 100, 40);
    audience.press("m");
    while !audience.reads("› notation") {
        audience.press("Down");
    }
    let totals = audience.totals();
    for command in [
        "--given 1,2 --placed 3,6 --notation one",
        "--given b6 --placed f4 --notation chess",
        "--given 0,1 --placed 2,5",
    ] {
        assert_eq!(audience.press("Right").totals(), totals);
        assert_eq!(
            audience.app.command().to_string(),
            format!("unchoose queens 6 {command} --step 5")
        );
    }
}
