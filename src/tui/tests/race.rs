//! The race.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::Audience;
use super::monkey::let_loose;
use crate::settings::{Request, Settings};
use crate::teaching::Race;
use crate::tui::App;

/// `line` is what follows `compare`.
pub(super) fn race(line: &str) -> Audience {
    let (request, options) = Request::parse(shlex::split(line).unwrap()).unwrap();
    let settings = Settings::load(request).unwrap();
    Audience::of(App::racing(Race::new(settings, options).unwrap()), 80, 24)
}

#[test]
fn six_lanes_fit_a_small_screen_and_share_the_clock() {
    let mut audience = race("queens 8");
    audience.press("Right*3 Left").sees("clock 2 candidates tried");
    audience.sees("brute").sees("forward+mrv+lcv").sees("6 solvers running");
    audience.press("n").sees("clock 20 ").sees("5 solvers running");
    audience.press("n n").sees("clock 75 ").press("N").sees("clock 39 ");
    audience.press("g 876 Enter").sees("1 solver running");
    assert_eq!(audience.text().matches("◆ done").count(), 5);
    assert_eq!(audience.app.command().to_string(), "unchoose compare queens 8 --step 876");
}

#[test]
fn play_runs_past_each_finish_and_ends_on_the_results() {
    let mut audience = race("queens 8 --with backtrack --with arc --speed max --play");
    audience.settle().sees("Results").sees("checks (log scale)");
    audience.sees("backtrack 876 ▄").sees("40,320 40 microseconds").sees("15,720");
    assert!(!audience.press("Tab").reads("Results"));
    assert!(!audience.press("Tab Left").reads("Results"));
    audience.sees("clock 875 ");
}

#[test]
fn a_contestant_past_its_steps_is_shown_as_unfinished() {
    let mut audience = race("queens 8 --max-steps 2000");
    audience.press("End").sees("brute unfinished │").sees("backtrack 876 ▄");
}

#[test]
fn a_long_move_leaves_the_screen_free_and_stops_with_the_lanes_in_step() {
    let mut audience = race("queens 30");
    audience.key(KeyCode::End);
    audience.tick(Duration::ZERO, Duration::from_millis(5));
    audience.sees("Esc stops").press("Esc").settle().sees("paused");
    audience.resize(200, 55);
    let text = audience.text();
    let words = Vec::from_iter(text.split_whitespace());
    let beside = |word: &str, offset: isize| {
        words[words
            .iter()
            .position(|other| other.starts_with(word))
            .unwrap()
            .wrapping_add_signed(offset)]
    };
    let (clock, running) = (beside("clock", 1), beside("solver", -1).parse().unwrap());
    // At this size, each lane has its figure under the word.
    let below = |(above, row): (&str, &str)| {
        let columns = above.match_indices("tried").map(|(at, _)| above[..at].chars().count());
        Vec::from_iter(columns.map(|column| {
            String::from_iter(row.chars().skip(column).take_while(|&digit| digit != ' '))
        }))
    };
    let in_step = text
        .lines()
        .zip(text.lines().skip(1))
        .flat_map(below)
        .filter(|tried| tried == clock)
        .count();
    assert!(clock != "0" && running > 0 && in_step >= running, "{text}");
}

#[test]
fn a_duel_stops_at_the_first_difference_and_ends_on_the_cost() {
    for options in ["", "--play --speed max"] {
        let mut audience = race(&format!("queens 4 --bug skip-undo {options}"));
        audience.settle().sees("step 12 ").sees("First difference");
        audience.press("End").sees("missed 2 of 2 solutions");
        audience.press("f").sees("step 12 ");
    }
}

#[test]
fn the_printed_command_opens_the_same_screen() {
    for line in ["word-break", "queens 5 --all --with arc+lcv --pick mrv --max-steps 90"] {
        let mut audience = race(line);
        audience.press("Right*30");
        let command = audience.app.command().to_string();
        let mut resumed = race(command.trim_start_matches("unchoose compare "));
        assert_eq!(resumed.settle().text(), audience.text());
    }
}

#[test]
fn no_race_breaks() {
    for line in ["queens 64", "color", "word-break", "queens 4 --bug extra-undo"] {
        let_loose(line, || race(&format!("{line} --max-steps 500")));
    }
}
