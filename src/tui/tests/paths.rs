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
