//! Stepping, jumping and playing.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Audience;
use crate::player::{Player, Position};
use crate::search::{Budget, Goal, Progress};
use crate::settings::{Settings, ViewOptions};
use crate::tui::jump::Jump;
use crate::tui::transport::{Track, Transport};

#[test]
fn each_key_goes_to_its_step() {
    // In 4-queens the solutions are steps 31 and 48, and the first backtracks 9, 17, 20 and 21.
    for (keys, step) in [
        ("Right l PageDown", 3),
        ("Right*5 Left h PageUp", 2),
        ("Left", 0),
        ("End", 78),
        ("End Right Left", 77),
        ("End Home", 0),
        ("n", 31),
        ("n n", 48),
        ("n n n", 78),
        ("n n N", 31),
        ("n Right N", 31),
        ("n N", 31),
        ("d", 9),
        ("d d D", 9),
        ("Right o", 21),
        ("Right o O", 1),
        ("Right*6 u", 9),
        ("u", 78),
        ("g 42 Enter", 42),
        ("g 429 Backspace Enter", 42),
        ("g 42 Esc", 0),
        ("g 1000 Enter", 78),
        ("z Right*3", 9),
        ("z Right*3 Left", 4),
        ("z z Right*2", 48),
        ("Right*7 ] Right*2 [", 7),
        ("Right*7 ] Right*2 [ ]", 2),
        ("Right . b Esc Esc", 1),
    ] {
        assert_eq!(Audience::new("queens 4", 80, 24).press(keys).totals().steps, step, "{keys}");
    }
}

#[test]
fn play_keeps_its_speed() {
    let mut audience = Audience::new("queens 8", 80, 24);
    audience.press("Space");
    for _ in 0..=500 {
        audience.tick(Duration::from_millis(10), Duration::from_secs(1));
    }
    // One step at once, and then four a second for five seconds.
    assert_eq!(audience.sees("playing").totals().steps, 21);
    assert_eq!(audience.press("Space").settle().sees("paused").totals().steps, 21);
}

#[test]
fn play_pauses_at_each_solution_in_both_directions_at_any_speed() {
    for speed in ["30", "1000", "max"] {
        let mut audience = Audience::new(&format!("queens 4 --speed {speed}"), 80, 24);
        let stops = ["Space", "F5", "Space", "R", "R", "R"]
            .map(|key| audience.press(key).settle().totals().steps);
        assert_eq!(stops, [31, 48, 78, 48, 31, 0], "at {speed}");
    }
    assert_eq!(Audience::new("queens 4 --step 35 --play", 80, 24).settle().totals().steps, 48);
    assert_eq!(Audience::new("queens 4 --play --nonstop", 80, 24).settle().totals().steps, 78);
}

#[test]
fn an_endless_move_shows_progress_and_stops_on_esc() {
    let mut audience = Audience::new("queens 40", 80, 24);
    audience.key(KeyCode::End);
    audience.tick(Duration::ZERO, Duration::from_millis(5));
    let so_far = audience.sees("seeking · Esc stops").totals().steps;
    assert!(so_far > 0);
    audience.key(KeyCode::Esc);
    audience.tick(Duration::ZERO, Duration::from_millis(5));
    assert_eq!(audience.sees("paused").totals().steps, so_far);
    assert_eq!(audience.press("Left").totals().steps, so_far - 1);
}

#[test]
fn a_move_forwards_is_called_off_by_esc_and_paused_by_space() {
    for (key, stays_where_it_began) in [(KeyCode::Esc, true), (KeyCode::Char(' '), false)] {
        let mut audience = Audience::new("queens 40", 80, 24);
        audience.press("Right Right Right").key(KeyCode::Char('n'));
        audience.tick(Duration::ZERO, Duration::from_millis(5));
        let so_far = audience.sees("seeking · Esc stops").totals().steps;
        assert!(so_far > 3);
        audience.key(key);
        let step = audience.settle().sees("paused").totals().steps;
        assert_eq!(step, if stays_where_it_began { 3 } else { so_far });
    }
}

/// It has no time for more than a few steps a turn.
struct Slow(Box<dyn Player>);

impl Track for Slow {
    fn seek(&mut self, goal: Goal, _: Budget) -> Progress {
        Player::seek(&mut *self.0, goal, Budget::of(Duration::ZERO))
    }

    fn position(&self) -> Position {
        Player::position(&*self.0)
    }
}

#[test]
fn a_move_back_that_is_called_off_stays_where_it_began() {
    let (mut track, view) = (Slow(Settings::of("maze").player()), ViewOptions::default());
    // This saves no checkpoint, so the way back is from the start.
    (0..100).for_each(|_| _ = track.0.advance());
    let mut transport = Transport::default();
    transport.jump(Jump::To(99), &mut track, &view);
    assert!(transport.long_move().is_some() && transport.step < 99);
    transport.stop();
    while transport.long_move().is_some() {
        transport.work(&mut track, &view, Instant::now(), Budget::unlimited());
    }
    assert_eq!(track.position().totals.steps, 100);
}

#[test]
fn going_to_the_step_that_it_is_at_replays_nothing() {
    let mut track = Slow(Settings::of("maze").player());
    (0..100).for_each(|_| _ = track.0.advance());
    assert_eq!(track.seek(Goal::step(100), Budget::unlimited()), Progress::Arrived);
}

/// Three million steps in, with no checkpoint but the start.
fn far_from_a_checkpoint() -> Audience {
    let mut audience = Audience::new("knight 64 --order warnsdorff", 80, 24);
    (0..3_000_000).for_each(|_| _ = audience.app.session.player.advance());
    audience
}

#[test]
fn asking_a_question_again_is_a_move_in_slices() {
    let mut audience = far_from_a_checkpoint();
    let question = audience.press("p").text();
    audience.press("PageDown").key(KeyCode::PageUp);
    assert!(audience.sees("seeking").totals().steps < 3_000_000);
    assert_eq!(audience.settle().text(), question);
}

#[test]
fn esc_calls_off_the_way_back_to_a_question_and_leaves_predict_open() {
    let mut audience = far_from_a_checkpoint();
    let question = audience.press("p PageDown PageDown").text();
    audience.key(KeyCode::PageUp);
    audience.sees("Esc stops").key(KeyCode::Esc);
    assert_eq!(audience.settle().text(), question);
}

#[test]
fn a_mode_does_not_wait_long_for_a_move_to_be_called_off() {
    let mut audience = far_from_a_checkpoint();
    audience.key(KeyCode::Left);
    assert!(audience.app.session.stop_within(Budget::of(Duration::ZERO)).is_err());
    assert_eq!(audience.settle().totals().steps, 3_000_000);
}

#[test]
fn the_timeline_can_be_clicked_and_dragged() {
    let mut audience = Audience::new("queens 4", 80, 24);
    let (start, y) = audience.settle().sees("of 78").find("●");
    let end = audience.find("  of 78").0 - 1;
    assert_eq!(audience.click(((start + end) / 2, y)).totals().steps, 39);
    audience.mouse(MouseEventKind::Drag(MouseButton::Left), (79, 3));
    assert_eq!(audience.settle().totals().steps, 78);
}

#[test]
fn a_search_without_a_solution_says_so() {
    for n in [2, 3] {
        Audience::new(&format!("queens {n}"), 80, 24).press("End").sees("there is no solution");
    }
}

#[test]
fn the_end_of_a_search_names_a_slip_that_would_explain_it() {
    for (line, cause) in [
        ("word-search CAT/XOZ/DUG --word COG", "--diagonals"),
        ("word-break TheCat --words the,cat", "capitals"),
    ] {
        let mut audience = Audience::new(line, 80, 24);
        assert!(!audience.settle().reads(cause));
        audience.press("End").sees(cause);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(2), ..Default::default() })]

    #[test]
    fn any_walk_ends_on_the_screen_of_going_straight_there(
        line in prop::sample::select(&["queens 6", "queens 5 --strategy arc --pick mrv", "queens 4 --bug extra-undo", "maze", "word-break --memo"][..]),
        walk in prop::collection::vec(prop::sample::select(&["Right*7", "Left*3", "n", "N", "d", "D", "o", "O", "u", "End", "Home", "g 57 Enter"][..]), 1..15),
    ) {
        let mut walker = Audience::new(line, 120, 36);
        let step = walker.press(&walk.join(" ")).press("Esc").settle().totals().steps;
        let mut straight = Audience::new(&format!("{line} --step {step}"), 120, 36);
        prop_assert_eq!(walker.frame(), straight.settle().frame());
    }
}
