//! The picture of a sequence.

use super::Audience;

#[test]
fn a_click_on_an_item_asks_why_not() {
    let mut audience = Audience::new("permutations pear 東京 fig --step 1 --panes board", 80, 24);
    let pear = audience.find("pear");
    audience.click(pear).sees("Item 0, pear, is already used");
}

#[test]
fn wide_text_and_escape_codes_keep_to_their_tiles() {
    let first_tiles = |items: &str| {
        let mut audience = Audience::new(&format!("subsets {items} end --panes board"), 80, 24);
        audience.find("end")
    };
    let narrow = first_tiles("abcdef");
    assert_eq!(first_tiles("東京都"), narrow);
    assert_eq!(first_tiles("\u{1b}"), narrow);
}

#[test]
fn a_long_text_scrolls_with_the_action() {
    let text = format!("{}bz{}", "a".repeat(4_999), "a".repeat(4_999));
    let mut audience = Audience::new(&format!("word-break {text} --words a,b --step 5001"), 80, 24);
    audience.sees("← more →").sees("5000").sees("b ✗z a");
}

#[test]
fn what_is_taken_shows_without_colour() {
    let mut audience =
        Audience::new("subsets x y --step 2 --panes board --theme mono --ascii", 80, 24);
    audience.sees("x y ===== Chosen").press("Left").sees("x y Chosen");
}
