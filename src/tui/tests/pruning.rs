//! What someone who cannot read the words still sees: the cone, the map and the marks.

use ratatui::style::Color;

use super::Audience;
use super::race::race;
use crate::theme::{Accent, Palette, Rgb};
use crate::tui::skin::colour;

const DARK: Palette = Palette::DARK;

fn dark(line: &str) -> Audience {
    let mut audience = Audience::new(&format!("{line} --theme dark"), 80, 24);
    audience.tick(Default::default(), Default::default());
    audience
}

/// How many cells have some of this colour.
fn cells_of(audience: &mut Audience, shade: Rgb) -> usize {
    let has_it = |cell: &&ratatui::buffer::Cell| [cell.fg, cell.bg].contains(&colour(shade));
    audience.frame().content.iter().filter(has_it).count()
}

#[test]
fn a_cone_has_its_size_on_each_level() {
    let mut audience = dark("queens --step 8");
    for (name, size) in
        [("row 3", " 8"), ("row 4", "64"), ("row 5", "512"), ("row 7", "32,768 never tried")]
    {
        let line = audience
            .text()
            .lines()
            .find(|line| line.contains(&format!("│ {name}")))
            .map(String::from);
        assert!(
            line.unwrap().split_once(name).unwrap().1.replace('█', " ").contains(size),
            "{name}"
        );
    }

    dark("sudoku --step 25").sees("1.2×10⁴⁰ never tried");
}

#[test]
fn a_prune_near_the_root_looks_large_and_nothing_else_has_a_cone() {
    // These steps prune in rows 1, 2, 3, 5 and 6.
    let areas = [2, 8, 10, 32, 50]
        .map(|step| cells_of(&mut dark(&format!("queens --step {step}")), DARK.cut_off));
    assert!(areas.is_sorted_by(|higher, lower| higher > lower) && areas[4] > 0, "{areas:?}");
    assert!(areas[0] > 10 * areas[4], "{areas:?}");
    for step in [0, 1, 24] {
        assert_eq!(cells_of(&mut dark(&format!("queens --step {step}")), DARK.cut_off), 0);
    }
    dark("queens 4 --strategy forward --step 5").sees("FAIL").sees("never tried").sees("16");
    assert!(cells_of(dark("maze --step 60").sees("PRUNE"), DARK.cut_off) > 0);
}

#[test]
fn a_backtrack_keeps_the_crosses_that_caused_it_and_lifts_an_outline() {
    let mut audience = dark("queens --step 24");
    let (frame, (x, y)) = (audience.frame(), audience.find("0    1    2"));
    let cell = |row: u16, col: u16, down: u16| &frame[(x + 5 * col, y + 1 + 2 * row + down)];
    let tinted =
        |row| (0..8).filter(|&col| DARK.pruned.map(colour).contains(&cell(row, col, 0).bg)).count();
    assert_eq!([3, 4, 5, 6].map(tinted), [0, 3, 8, 0]);
    // The middle of a queen is solid, and that of a lifted one is not.
    assert_eq!([cell(3, 1, 1).symbol(), cell(4, 3, 1).symbol()], ["█", "▄"]);
}

#[test]
fn the_spine_holds_still_and_a_larger_screen_never_shows_less_of_it() {
    for (width, height) in [(80, 24), (100, 30), (110, 33), (120, 36), (200, 55)] {
        let mut audience = Audience::new("queens --step 1", width, height);
        let first = audience.find("│ row 0");
        assert_eq!(audience.press("n").sees("│ row 7").find("│ row 0"), first);
    }
    // The size of a dead branch is never written on the links of the path.
    let text = Audience::new("queens --step 982", 80, 24).text();
    assert!(
        text.lines().filter(|line| line.contains('━')).all(|line| !line.contains('(')),
        "{text}"
    );
    Audience::new("word-break --step 14", 80, 24).sees("✗N NO NOW").sees("✗WHER ▲WHERE");
    Audience::new("word-break --step 14", 120, 36).sees("✗W ✗WH ✗WHE ✗WHER ▲WHERE");
}

#[test]
fn the_map_is_a_pane_and_a_click_goes_to_its_step() {
    let mut audience = dark("queens 4 --panes map --step 78");
    let pruned = audience.settle().sees("Map of all 4⁴").find("✗1");
    audience.click(pruned).settle().sees("Row 1, column 1 shares a diagonal").sees("close-up");

    let mut audience = dark("queens");
    audience
        .press("5")
        .sees("Map of all 8⁸")
        .press("Tab")
        .sees("solve(row)")
        .press("Tab")
        .sees("Search tree");
    assert_eq!(
        audience.app.command().to_string(),
        "unchoose queens --panes board,tree,map,code --theme dark"
    );
}

#[test]
fn the_map_is_the_same_after_any_jump() {
    let mut walker = dark("queens 9 --panes board,map");
    for keys in ["End", "N N", "g 40000 Enter", "D o u", "Home n"] {
        let step = walker.press(keys).settle().totals().steps;
        let mut straight = dark(&format!("queens 9 --panes board,map --step {step}"));
        assert_eq!(walker.frame(), straight.settle().frame(), "after {keys}");
    }
}

#[test]
fn in_a_race_brute_force_paints_all_and_backtracking_little() {
    let mut audience =
        race("queens 4 --with brute --with backtrack --all --panes map --theme dark");
    let second = audience.press("End").settle().sees("cut off").find("backtrack").1;
    let frame = audience.frame();
    let count = |rows: std::ops::Range<u16>, shade: Color| {
        rows.flat_map(|y| (0..80).map(move |x| (x, y))).filter(|&at| frame[at].bg == shade).count()
    };
    let (placed, cut_off) = (colour(DARK.accent(Accent::Place)), colour(DARK.cut_off));
    assert_eq!(count(1..second, cut_off), 0);
    assert!(count(1..second, placed) > 2 * count(second..21, placed));
    assert!(count(second..21, cut_off) > count(second..21, placed));
}

#[test]
fn a_race_has_a_legend_and_no_scores_run_together() {
    let mut audience = race("queens 8");
    assert!(!audience.sees("✗ pruned").sees("ruled out").reads("1414"));
}
