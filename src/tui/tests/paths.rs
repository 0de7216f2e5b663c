//! How a path and thin walls are drawn.

use std::io::Write;

use super::Audience;

#[test]
fn a_path_is_one_line_that_turns_corners() {
    let mut audience = Audience::new("maze --step 80 --theme mono", 80, 24);
    let frame = audience.frame();
    let (mut x, mut y) = audience.find("S━");
    let (mut heading, mut turns) = ((1, 0), 0);
    loop {
        (x, y) = (x + heading.0, y + heading.1);
        match (frame[(x, y)].symbol(), heading) {
            ("━", (1, 0)) | ("┃", (0, 1)) => {}
            ("┓", (1, 0)) | ("┗", (0, 1)) => {
                (heading, turns) = ((heading.1, heading.0), turns + 1)
            }
            (symbol, _) => break assert_eq!((symbol, turns), ("●", 4)),
        }
    }
}

#[test]
fn thin_walls_show_where_the_file_has_them() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    write!(file, "+--+--+--+\n|S |G    |\n+  +--+  +\n|        |\n+--+--+--+").unwrap();
    let line = format!("maze '{}' --ascii", file.path().display());
    let mut audience = Audience::new(&line, 80, 24);
    audience.sees("| S | G |");
    let text = audience.text();
    let between_rows = |row: &str| {
        let parts: Vec<&str> = row.split('+').skip(1).take(3).collect();
        Vec::from_iter(parts.iter().map(|part| part.contains('-'))) == [false, true, false]
    };
    assert!(text.lines().any(between_rows), "{text}");
}

#[test]
fn the_squares_of_a_large_tour_are_wide_enough_for_their_numbers() {
    let mut audience = Audience::new("knight 64 --order warnsdorff", 80, 24);
    audience.press("g 6 1 8 4 Enter").sees("1450 1391 1434");
}

#[test]
fn choosing_by_hand_says_when_it_takes_over_only_part_of_a_path() {
    let corridor = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&corridor, format!("S{}E", ".".repeat(1_200))).unwrap();
    let mut audience = Audience::new(&format!("maze '{}'", corridor.path().display()), 80, 24);
    audience
        .press("n y")
        .sees("Only the first 1,000 of the search's 1,201 moves")
        .sees("1,000 moves");
}

#[test]
fn the_opening_screen_says_how_the_file_was_read() {
    let maze = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&maze, "1 0\n1 1").unwrap();
    let mut audience = Audience::new(&format!("maze '{}'", maze.path().display()), 120, 36);
    assert!(audience.reads("Took '0' for the wall"));
    assert!(!audience.press("Right").reads("Took '0' for the wall"));
}

#[test]
fn a_diagonal_move_has_a_diagonal_line() {
    let mut audience =
        Audience::new("word-search DXX/XOX/GXX --word DOG --diagonals --panes board", 80, 24);
    audience.press("n").sees("▚").sees("▞");
}
