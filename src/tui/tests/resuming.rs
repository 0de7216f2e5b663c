//! The command that is printed on leaving opens the same step.

use std::fs;

use super::Audience;
use super::race::race;

#[test]
fn the_start_of_a_log_is_a_place_to_come_back_to() {
    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "place 0 0\nplace 1 1\nplace 2 3\n").unwrap();
    let mut audience = Audience::new(&format!("queens 4 --log '{}'", log.path().display()), 80, 24);
    assert!(audience.totals().steps > 0);

    let command = audience.press("Home").app.command().to_string();
    assert_eq!(Audience::new(command.trim_start_matches("unchoose"), 80, 24).totals().steps, 0);
}

#[test]
fn so_is_the_start_of_a_duel() {
    let mut audience = race("queens 4 --bug skip-undo");
    let command = audience.settle().sees("step 12").press("Home").app.command().to_string();
    race(command.trim_start_matches("unchoose compare")).settle().sees("step 0");
}
