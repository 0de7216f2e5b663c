//! What terminals do to programs, done to this one.

use std::time::{Duration, Instant};

use rustix::process::Signal;
use unchoose::{Account, Board, Cell, Event, Explain, Problem, Scene, Size, Status, Window};

use crate::pty::Pty;

const RIGHT: &str = "\x1b[C";
const LEAVE_SCREEN: &str = "\x1b[?1049l";
const BEGIN_FRAME: &str = "\x1b[?2026h";

#[test]
fn step_play_resize_and_quit() {
    let mut pty = Pty::open("--speed max");
    pty.sees("step 0  placed 0").press(&RIGHT.repeat(32));
    pty.sees("step 32  placed 6  pruned 25  backtracks 1  solutions 0");
    pty.press(" ").sees("step 982  placed 113").sees("paused");
    pty.resize(20, 5).sees("Too small").resize(120, 36).sees("solve(row)").sees("step 982");
    pty.press("q").is_given_back().sees("unchoose queens --step 982 --speed max");
    assert!(pty.wait().success());
    assert_eq!(pty.count(LEAVE_SCREEN), 1);
    assert_eq!(pty.count("\x1b[6n"), 0, "asking for the cursor's position can hang");
}

#[test]
fn a_key_that_is_not_known_holds_nothing_up() {
    let (keypad_five, alt_bracket) = ("\x1b[E", "\x1b[");
    for key in [keypad_five, alt_bracket] {
        let mut pty = Pty::open("--speed 20");
        pty.press(" ").sees("playing").press(key).sees("step 6");
        pty.resize(20, 5).sees("Too small");
    }
}

#[test]
fn a_long_move_is_drawn_at_most_twenty_times_a_second() {
    let mut pty = Pty::open("queens 40");
    let started = Instant::now();
    pty.sees("step 0").press("\x1b[F").until("ten frames", |pty| pty.count(BEGIN_FRAME) > 10);
    assert!(started.elapsed() > 6 * Duration::from_millis(50));
}

#[test]
fn caps_lock_does_not_stop_q() {
    let mut pty = Pty::open("");
    pty.press("Q").is_given_back();
    assert!(pty.wait().success());
}

#[test]
fn a_dumb_terminal_gets_what_a_pipe_gets() {
    for (arguments, printed) in [
        ("4", "what `unchoose solve` prints"),
        ("compare 4", "backtrack"),
        ("lesson pruning", "1. "),
    ] {
        let mut pty = Pty::shell(&format!(
            "TERM=dumb exec \"$0\" {arguments} | cat; TERM=dumb \"$0\" {arguments}; echo ended"
        ));
        pty.sees("ended");
        assert!(pty.count(printed) >= 2 && pty.count("\x1b") == 0, "{arguments}");
    }
}

#[test]
fn ctrl_c_quits_even_during_an_endless_move() {
    let mut pty = Pty::open("queens 40");
    pty.press("\x1b[F").sees("seeking").press("\x03").is_given_back();
    assert!(pty.wait().success());
}

#[test]
fn a_signal_gives_the_terminal_back_once_and_then_takes_effect() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut pty = Pty::open("queens 30 --play --speed max");
        pty.signal(signal).is_given_back();
        assert!(pty.wait().signal().is_some());
        assert_eq!(pty.count(LEAVE_SCREEN), 1);
    }
}

#[test]
fn closing_the_window_ends_the_program_even_where_no_signal_comes() {
    assert!(!Pty::open("").hang_up().wait().success());
    // The shell leads the session, so it alone gets SIGHUP. It ends when the program does.
    let mut pty = Pty::shell("trap '' HUP; \"$0\"; exit 7");
    pty.sees("q quit");
    assert_eq!(pty.hang_up().wait().exit_code(), 7);
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_job_goes_on() {
    let mut pty = Pty::open("--step 5");
    pty.press("\x1a").is_given_back().is_stopped().signal(Signal::CONT);
    pty.sees("step 5 ").press(RIGHT).sees("step 6 ").press("q").is_given_back();
}

#[test]
fn piped_input_still_takes_keys_from_the_terminal() {
    let mut pty = Pty::shell("echo 1.3...1..1.3.3.1 | \"$0\" sudoku -");
    pty.sees("step 0 ").press(RIGHT).sees("step 1 ").press("q").is_given_back();
}

#[test]
fn after_piped_input_the_command_to_resume_names_a_copy() {
    let folder = tempfile::tempdir().unwrap();
    let setting = format!("export TMPDIR='{}'", folder.path().display());
    let mut pty = Pty::shell(&format!("{setting}; printf 'S..\\n.#G\\n' | \"$0\" maze -"));
    pty.sees("step 0 ").press(RIGHT).sees("step 1 ").press("q").sees("--step 1");

    let printed = String::from_utf8_lossy(&pty.raw);
    let (_, command) = printed.trim_end().rsplit_once("To resume here: unchoose ").unwrap();
    Pty::open(command).sees("2×3 maze").sees("step 1 ");
}

#[test]
fn held_keys_share_frames_and_a_paused_screen_is_silent() {
    let mut pty = Pty::open("");
    pty.sees("of 17,868").press(&RIGHT.repeat(300)).sees("step 300 ");
    assert!(pty.count(BEGIN_FRAME) < 100, "{} frames", pty.count(BEGIN_FRAME));
    while pty.read(Duration::from_millis(500)) {}
    assert!(!pty.press(".b").read(Duration::from_millis(500)));
}

#[test]
fn colour_and_glyphs_follow_the_environment() {
    let opened = |environment: &str, options: &str| {
        let mut pty = Pty::shell(&format!("{environment} exec \"$0\" --step 32 {options}"));
        pty.sees("q quit");
        pty
    };
    // True colour, one of the 240 fixed colours, and one of the sixteen.
    let colours = |pty: Pty| {
        let raw = String::from_utf8_lossy(&pty.raw);
        [raw.contains("8;2;"), raw.contains("8;5;"), raw.contains("[94;")]
    };
    assert_eq!(colours(opened("COLORTERM=truecolor", "")), [true, false, false]);
    assert_eq!(colours(opened("", "")), [false, true, false]);
    assert_eq!(colours(opened("TERM=linux", "")), [false, false, true]);
    assert_eq!(colours(opened("NO_COLOR=1", "--theme dark")), [false, true, false]);

    let plain = opened("NO_COLOR=1", "");
    assert!(plain.shows(|cell| cell.bold() && cell.inverse()), "bold and reverse stay");
    assert_eq!(colours(plain), [false; 3]);

    assert!(opened("LC_ALL=en_US.ISO-8859-1", "").raw.is_ascii());
    assert_eq!(
        [opened("", ""), opened("", "--no-mouse")].map(|pty| pty.count("\x1b[?1000h")),
        [1, 0]
    );
}

#[test]
fn pencil_marks_are_in_italics() {
    let mut pty = Pty::open("sudoku --strategy forward");
    pty.resize(120, 40)
        .until("an italic 7", |pty| pty.shows(|cell| cell.italic() && cell.contents() == "7"));
}

#[derive(Clone)]
struct Broken;

impl Problem for Broken {
    type Choice = u8;
    type Candidates = std::ops::Range<u8>;

    fn candidates(&self) -> Self::Candidates {
        0..1
    }
    fn allows(&self, _: u8) -> bool {
        false
    }
    fn place(&mut self, _: u8) {}
    fn unplace(&mut self, _: u8) {}
    fn status(&self) -> Status {
        Status::Open
    }
}

impl Explain for Broken {
    fn question(&self) -> String {
        "One step will break this.".into()
    }
    fn scene(&self, _: Option<Event<u8>>, window: Window) -> Scene {
        Scene::Board(Board::new(Size::new(2, 2), window, None, |_| Cell::default()))
    }
    fn describe(&self, _: Event<u8>) -> Account<u8> {
        panic!("a student's own mistake")
    }
    fn label(&self, _: u8) -> String {
        "x".into()
    }
}

/// Runs itself again on a terminal, there to open a problem from outside the crate.
#[test]
fn a_panic_gives_the_terminal_back_before_it_is_reported() {
    if std::env::var_os("ON_THE_TERMINAL").is_some() {
        return unchoose::visualize("Broken", Broken).unwrap();
    }
    let tests = std::env::current_exe().unwrap();
    let line = format!(
        "ON_THE_TERMINAL=1 RUST_BACKTRACE=0 exec '{}' a_panic_gives --nocapture",
        tests.display()
    );
    let mut pty = Pty::shell(&line);
    pty.sees("One step will break this.")
        .press(RIGHT)
        .is_given_back()
        .sees("a student's own mistake");
    assert!(!pty.wait().success());
    assert_eq!(pty.count(LEAVE_SCREEN), 1);
}
