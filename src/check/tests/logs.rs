use std::fmt::Write;
use std::iter;

use proptest::prelude::*;
use serde_json::Value;

use super::*;
use crate::input::tests::seeded;
use crate::player::laws::assert_a_step_is_a_place;
use crate::scene::{Spot, Square, Window};
use crate::search::{Budget, Event, Goal};
use crate::settings::Settings;

fn following(line: &str, log: &str) -> Settings {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, log).unwrap();
    Settings::of(&format!("{line} --log '{}'", file.path().display()))
}

pub(super) fn check(line: &str, all: bool, log: &str) -> Finding {
    following(line, log).log_finding(all).unwrap()
}

/// A student's queens solver: each bit of `habits` is one of the constants below.
struct Student {
    n: usize,
    habits: u32,
    queens: Vec<(usize, usize)>,
    log: String,
}

const BY_COLUMNS: u32 = 1;
const FROM_ONE: u32 = 2;
const DOWNWARDS: u32 = 4;
const TESTS_AFTER: u32 = 8;
const LOGS_BACKTRACKS: u32 = 16;
const LOGS_PRUNES: u32 = 32;
const STOPS: u32 = 64;
const ONE_DIAGONAL: u32 = 128;
const SHORT_LOOP: u32 = 256;

impl Student {
    fn log(n: usize, habits: u32) -> String {
        let mut student = Self { n, habits, queens: Vec::new(), log: String::new() };
        student.solve();
        student.log
    }

    fn has(&self, habit: u32) -> bool {
        self.habits & habit != 0
    }

    fn say(&mut self, verb: &str, wanted: bool, (line, place): (usize, usize)) {
        let (row, col) = if self.has(BY_COLUMNS) { (place, line) } else { (line, place) };
        let origin = usize::from(self.has(FROM_ONE));
        if wanted {
            writeln!(self.log, "{verb} {} {}", row + origin, col + origin).unwrap();
        }
    }

    fn solve(&mut self) -> bool {
        let line = self.queens.len();
        if line == self.n {
            return self.has(STOPS);
        }
        for turn in 0..self.n - usize::from(self.has(SHORT_LOOP)) {
            let place = if self.has(DOWNWARDS) { self.n - 1 - turn } else { turn };
            let attacks = |&(r, c): &(usize, usize)| {
                c == place
                    || r + place == line + c
                    || r + c == line + place && !self.has(ONE_DIAGONAL)
            };
            let is_safe = !self.queens.iter().any(attacks);
            let is_placed = is_safe || self.has(TESTS_AFTER);
            self.say("place", is_placed, (line, place));
            self.say("prune", !is_safe && self.has(LOGS_PRUNES), (line, place));
            self.queens.push((line, place));
            if is_safe && self.solve() {
                return true;
            }
            self.queens.pop();
            self.say("backtrack", is_placed && self.has(LOGS_BACKTRACKS), (line, place));
        }
        false
    }
}

#[test]
fn correct_solvers_pass_whatever_their_habits() {
    for habits in 0..ONE_DIAGONAL {
        for (n, solutions) in [(3, 0), (5, 10)] {
            let log = Student::log(n, habits);
            let finding = check(&format!("queens {n}"), habits & STOPS == 0, &log);
            assert_says(&finding, "correct:", &log);
            assert_eq!(
                finding.answers,
                if habits & STOPS == 0 { solutions } else { solutions.min(1) }
            );
        }
    }
}

#[test]
fn bugs_are_named_whatever_the_habits() {
    for habits in (0..STOPS).filter(|habits| habits & TESTS_AFTER == 0) {
        for (bug, fault, name) in [
            (ONE_DIAGONAL, "builds on it", "[one-diagonal]"),
            (SHORT_LOOP, "without trying", "[short-loop]"),
        ] {
            let log = Student::log(5, habits | bug);
            let finding = check("queens 5", false, &log);
            assert_says(&finding, fault, &log);
            assert_says(&finding, name, &log);
        }
    }
}

#[test]
fn habits_that_look_like_faults_get_no_verdict() {
    let search = "word-search ABX/XCX --word ABC";
    for (line, log, verdict) in [
        (search, "place 0 0\nplace 0 1\nsolution\nbacktrack 0 1\nbacktrack 0 0", "correct:"),
        (search, "place 0 0\nplace 0 1\nWord found", "solver leaves out the last square"),
        (search, "place 0 0\nplace 0 1\nbacktrack 0 1\nbacktrack 0 0\nTrue", "unreadable:"),
        (search, "place 0 0\nplace 0 1\nWord not found", "wrong:"),
        (search, "place 0 0\nplace 0 1\nbacktrack 0 1\nbacktrack 0 0\nFalse", "wrong:"),
        (
            search,
            "place 0 0\nplace -1 0\nplace -1 1\nbacktrack -1 1\nbacktrack -1 0\nplace 0 1\nplace 1 1",
            "wrong:",
        ),
        ("word-search AB --word AC", "visit 0 0\nvisit -1 0\nNo solution", "before it tests it"),
        (search, "place 0 0\nbacktrack 0 0", "wrong:"),
        (search, "visit 0 0\nvisit -1 0\nvisit 0 1\nvisit 1 1", "unreadable:"),
        (
            search,
            "visit x=0 y=0\nvisit x=1 y=0\nvisit x=1 y=1",
            "solver gives the column first, and otherwise",
        ),
        ("queens 3", "Exploring (0, 0)\nExploring (1, 2)\nNo solution", "unreadable:"),
        ("queens 4", "No solution", "wrong:"),
    ] {
        assert_says(&check(line, false, log), verdict, log);
    }
}

#[test]
fn an_illegal_choice_that_is_undone_late_was_no_test() {
    let log = "place 0 1\nplace 1 0\nplace 1 1\nbacktrack 1 1\nbacktrack 1 0";
    assert_says(&check("queens 4", false, log), "placed that on line 2, against the rules", log);
}

#[test]
fn a_solver_that_counts_from_one_may_try_row_zero() {
    let log = "place 1 1\nplace 0 1\nbacktrack 0 1\nplace 1 2";
    assert_says(&check("word-search AB/CD --word AB", false, log), "correct:", log);
}

#[test]
fn chatter_with_numbers_is_no_choice() {
    let log = Student::log(5, FROM_ONE | LOGS_BACKTRACKS);
    for chatter in [
        "Placing 5 queens on 5 rows",
        "Setting up a 5x5 board",
        "Reset at 10:30",
        "Moved on after 3 tries, 2 left",
    ] {
        let log = format!("{chatter}\n{log}");
        assert_says(&check("queens 5", true, &log), "correct:", chatter);
    }
    let faulty = format!("Setting up a 5x5 board\n{}", Student::log(5, SHORT_LOOP));
    assert_says(&check("queens 5", true, &faulty), "[short-loop]", &faulty);
    assert_says(&check("queens 5", true, "hello\nSolved!"), "unreadable:", "");
    let last = "place 0 1\nplace 1 3\nplace 2 0\nPlaced final queen 3 0\nsolution";
    assert_says(&check("queens 4", false, last), "wrong:", last);
}

#[test]
fn a_search_may_end_before_its_first_choice_if_arc_consistency_does() {
    for log in ["", "No solution exists"] {
        assert_says(&check("queens 3", true, log), "correct:", log);
        assert_says(&check("queens 4", true, log), "wrong: The log places nothing.", log);
    }
    for log in ["Cannot place 3 queens on a 3x3 board", "Removed 1 from row 0\nNo solution"] {
        assert_says(&check("queens 3", true, log), "correct:", log);
    }
    let removals = "prune 0 1\nprune 1 1\nprune 1 0\nprune 1 2\nNo solution";
    assert_says(&check("queens 3", true, removals), "unreadable:", removals);
    assert_says(&check("queens 4", true, removals), "wrong:", removals);
}

#[test]
fn a_log_whose_choices_are_not_read_is_neither_right_nor_wrong() {
    for line in ["queens 3", "knight 3x3", "word-search AB/BA --word C"] {
        for log in [
            "hello",
            "Trying 0 0\nTrying 0 1\nNo solution",
            "Q at a1\nQ at c2\nNo solution",
            "(0, 0)\n(1, 2)\n(2, 0)\nNo solution",
            "Placing in row 0\nPlacing in row 1\nNo solution",
        ] {
            assert_says(&check(line, true, log), "unreadable:", &format!("{line}\n{log}"));
        }
    }
    for line in ["knight 3x3", "knight 5x5 --closed"] {
        assert_says(&check(line, true, "No solution"), "unreadable:", line);
    }
    for line in ["maze", "knight 8x8"] {
        assert_says(&check(line, true, "No solution"), "wrong:", line);
    }
    for log in [
        "Placing in row 0\nPlacing in row 1\nFalse",
        "[0]\n[0, 2]\n[0, 3]\n[0, 3, 1]\n[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]\nNo solution",
        "[1, 3, 0, 2]\nFalse",
    ] {
        assert_says(&check("queens 4", true, log), "unreadable:", log);
    }
    let denial = "Enter n: 4\n0 0 0 0\n0 0 0 0\nNo solution for 4";
    assert_says(&check("queens 4", true, denial), "wrong:", denial);
}

#[test]
fn brute_force_must_report_the_right_solutions() {
    let log = trace("queens 4 --strategy brute", u64::MAX);
    assert_says(&check("queens 4", true, &log), "correct:", "");
    let unreported = log.replace("solution\n", "");
    for log in [unreported.replacen("fail", "solution", 2), unreported] {
        assert_says(&check("queens 4", true, &log), "wrong:", "");
    }
}

/// The events of one of our own solvers.
pub(super) fn trace(line: &str, limit: u64) -> String {
    let mut player = Settings::of(line).player().with_limit(limit);
    let records = std::iter::from_fn(|| player.next_record());
    let line = |event: Event<_>| match &event {
        Event::Place(choice) | Event::Prune(choice) | Event::Backtrack(choice) => {
            format!("{} {choice}\n", event.name())
        }
        _ => format!("{}\n", event.name()),
    };
    records.map(|record| line(record.event)).collect()
}

#[test]
fn every_method_of_ours_passes() {
    for (line, methods) in [
        ("queens 6", &["", "--by columns", "--strategy forward --pick mrv --order lcv"][..]),
        ("queens 6 --given 2,0", &["", "--by columns"]),
        ("sudoku", &["", "--pick mrv", "--strategy forward"]),
        ("knight 3x4", &["", "--order warnsdorff"]),
        ("maze", &[""]),
        ("word-search", &[""]),
    ] {
        for method in methods {
            let log = trace(&format!("{line} {method}"), u64::MAX);
            let without_backtracks: String =
                log.split_inclusive('\n').filter(|line| !line.starts_with("backtrack")).collect();
            for log in [log, without_backtracks] {
                assert_says(&check(line, true, &log), "correct:", &format!("{line} {method}"));
            }
        }
    }
}

#[test]
fn an_early_return_is_blamed_on_no_bug_that_would_have_tried_the_square() {
    let down = "place 0 0\nplace 1 2\nplace 2 4\nplace 3 1\nplace 4 3\n";
    let up = "backtrack 4 3\nbacktrack 3 1\nbacktrack 2 4\nbacktrack 1 2\nbacktrack 0 0\n";
    let finding = check("queens 6", true, &format!("{down}{up}"));
    assert_says(&finding, "without trying row 2, column 5", "");
    assert!(!summary(&finding).contains("one-diagonal"), "{}", summary(&finding));
}

#[test]
fn a_replay_says_why_not_for_any_square() {
    let mut player = following("queens 4", "place 0 0\n").player();
    player.seek(Goal::step(1), Budget::unlimited());
    let is_free = |col| player.probe(Spot::Square(Square::new(1, col)))[0].objection.is_none();
    assert_eq!([0, 1, 2, 3].map(is_free), [false, false, true, true]);
}

#[test]
fn each_faulty_solver_is_named_by_its_log() {
    for line in ["queens 4", "queens 5", "queens 6", "sudoku", "maze"] {
        for bug in
            Settings::of(line).bugs().into_iter().filter(|&bug| word(bug) != "shared-solution")
        {
            let finding =
                check(line, true, &trace(&format!("{line} --bug {}", word(bug)), u64::MAX));
            assert!(finding.bugs.contains(&bug), "{line}, {bug:?}: {}", summary(&finding));
        }
    }
}

#[test]
fn no_bug_is_named_for_choices_that_a_correct_solver_makes_too() {
    for log in
        ["place 0 0\nbacktrack 0 1", "place 0 0\nplace 0 0", "place 0 0\nplace 1 2\nbacktrack 0 0"]
    {
        let finding = check("queens 8", false, log);
        assert_eq!((finding.grade, &finding.bugs[..]), (Grade::Wrong, &[][..]), "{log}");
    }
}

#[test]
fn chatter_may_be_commoner_than_the_places() {
    let log = Student::log(5, LOGS_BACKTRACKS);
    for chatter in [
        "Can I place at 4 3?\nCan I place at 4 4?\n",
        "Trying to place a queen in row 2, columns 0 to 4\n",
    ] {
        let log = log.replace("place", &format!("{chatter}place"));
        assert_says(&check("queens 5", true, &log), "correct:", &log);
    }
}

#[test]
fn an_answer_in_other_words_does_not_excuse_the_search() {
    let answer =
        "Queen placed at 0 1\nQueen placed at 1 3\nQueen placed at 2 0\nQueen placed at 3 2";
    let greedy = "place 0 0\nplace 1 1\nplace 2 2\nplace 3 3\n".into();
    for search in [Student::log(4, LOGS_BACKTRACKS | SHORT_LOOP), greedy] {
        let log = search + answer;
        assert_says(&check("queens 4", false, &log), "wrong:", &log);
    }
}

#[test]
fn the_first_fault_is_found_and_the_replay_opens_on_it() {
    for (log, line, fault) in [
        (
            "place 0 0\nplace 1 1\nplace 2 3",
            2,
            "shares a diagonal with the queen at row 0, column 0. The solver builds on it all the same, on line 3.",
        ),
        (
            "place 0 0\nplace 1 2\nbacktrack 1 2\nbacktrack 0 0",
            4,
            "goes back without trying row 1, column 3",
        ),
        ("place 0 0\nplace 1 2\nplace 0 1", 3, "goes back without trying row 1, column 3"),
        ("place 0 0\nplace 1 3\nplace 2 1\nsolution\nplace 0 1", 4, "before it has one"),
        ("place 0 0\nprune 1 2", 2, "refuses row 1, column 2, which breaks no rule"),
        (
            "place 0 0\nplace 1 2\nbacktrack 0 0",
            3,
            "undoes row 0, column 0, which is not its latest choice",
        ),
        (
            "place 0 0\nprune 1 0\nbacktrack 1 0",
            3,
            "undoes row 1, column 0, which it has not placed",
        ),
        ("place 0 0\nplace 1 2\nbacktrack 1 2\nplace 1 2", 4, "for a second time"),
        ("place 0 0\nplace 1 2", 2, "The log ends, and the solver has not tried row 1, column 3"),
        (
            "place 0 1\nplace 1 3\nplace 2 0\nplace 3 1\nsolution",
            4,
            "reports a solution all the same",
        ),
    ] {
        let settings = following("queens 4", log);
        let finding = settings.log_finding(false).unwrap();
        assert_says(&finding, fault, log);
        assert_eq!(finding.line, Some(line), "{log}");
        let mut replay = settings.player();
        assert_a_step_is_a_place(&*replay, 50);
        replay.seek(Goal::step(settings.opening_step()), Budget::unlimited());
        assert!(replay.narration().sentence.contains(fault), "{log}");
    }
}

#[test]
fn a_log_may_stop_at_a_solution_unless_all_were_asked_for() {
    let log =
        Student::log(4, STOPS) + "backtrack 3 2\nbacktrack 2 0\nbacktrack 1 3\nbacktrack 0 1\n";
    assert_says(&check("queens 4", false, &log), "correct:", &log);
    assert_says(&check("queens 4", true, &log), "has not tried row 0, column 2", &log);
}

#[test]
fn a_replay_of_our_own_log_is_our_own_search() {
    let totals = |settings: Settings| {
        let mut player = settings.player();
        player.seek(Goal::END, Budget::unlimited());
        player.position().totals
    };
    assert_eq!(
        totals(following("queens 6", &trace("queens 6", u64::MAX))),
        totals(Settings::of("queens 6"))
    );
}

#[test]
fn an_empty_log_asks_for_logging_lines() {
    assert!(check("queens 4", false, "").needs_log);
    let settings = Settings::of("sudoku");
    let lines = logging_lines(
        settings.facts().log_fields,
        &settings.command_to_check_a_log().unwrap().to_string(),
    );
    assert!(
        lines.contains(r#"printf("place %d %d %d\n", row, col, digit);"#)
            && lines.ends_with("unchoose check sudoku --log log.txt")
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_log_replays_to_its_end(
        line in proptest::sample::select(&["queens 3", "sudoku 1.....2..3.....4", "knight 3x4", "maze", "word-search AB/BA --word ABA"][..]),
        entries in proptest::collection::vec((0..7_usize, 0..4, 0..4, 0..5), 0..20),
    ) {
        let verbs = ["place", "place", "place", "place", "prune", "backtrack"];
        let entry = |&(verb, row, col, digit): &(usize, i32, i32, i32)| match verbs.get(verb) {
            Some(verb) => format!("{verb} {row} {col} {digit}\n"),
            None => "solution\n".into(),
        };
        let settings = following(line, &entries.iter().map(entry).collect::<String>());
        let mut replay = settings.player();
        while replay.next_record().is_some() {
            replay.scene(Window::new(9, 9));
            replay.code(Default::default());
        }
        prop_assert!(settings.opening_step() <= replay.position().totals.steps);
    }
}

#[test]
fn a_correct_log_replays_with_the_pictures_of_the_search_itself() {
    let mut own = Settings::of("maze").player();
    let mut replay = following("maze", &output_of("maze")).player();
    while own.advance().is_some() && replay.advance().is_some() {
        assert_eq!(replay.scene(Window::new(20, 20)), own.scene(Window::new(20, 20)));
    }
    assert_eq!(replay.position(), own.position());
}

/// Every choice of a search, as a log has it.
fn output_of(line: &str) -> String {
    let mut player = Settings::of(line).player();
    let events = iter::from_fn(|| player.next_record()).map(|record| record.event);
    let entry = |event: Event<Value>| match &event {
        Event::Place(at) | Event::Prune(at) | Event::Backtrack(at) => {
            format!("{} {} {}\n", event.name(), at[0], at[1])
        }
        Event::Solution | Event::Narrow | Event::Fail => String::new(),
    };
    events.map(entry).collect()
}

#[test]
fn a_prune_of_the_last_queen_refuses_it_unless_others_stand_alone() {
    let log =
        "place 0 0\nplace 1 1\nprune 1 1\nplace 1 2\nplace 2 4\nplace 3 1\nplace 4 3\nprune 4 3";
    assert_says(&check("queens 5", false, log), "refuses row 4, column 3", log);
    let log = log.replace("place 1 2", "prune 1 0\nplace 1 2");
    assert_says(&check("queens 5", false, &log), "correct:", &log);
}

#[test]
fn a_few_illegal_choices_are_no_tests_of_a_scan() {
    for habits in [0, BY_COLUMNS, FROM_ONE, STOPS] {
        let log = Student::log(4, habits | ONE_DIAGONAL);
        assert_says(&check("queens 4", habits != STOPS, &log), "wrong:", &log);
    }
    let no_column_test = "00 10 20 12 20 01 11 21 02 10 22 12 22".split(' ');
    let log =
        String::from_iter(no_column_test.map(|at| format!("place {} {}\n", &at[..1], &at[1..])));
    for log in [log.replacen("place 1 0", "prune 1 1\nplace 1 0", 1), log] {
        assert_says(&check("queens 3", true, &log), "wrong:", &log);
    }
}
