//! Logs of queens solvers that have no rows: each call scans the squares, numbered row by row.

use super::assert_says;
use super::logs::check;
use crate::check::Grade;

const N: usize = 4;

/// Where a call starts, given the queens so far.
type Start = fn(&[usize]) -> usize;
/// Of a queen and a square.
type Relation = fn(usize, usize) -> bool;
type Naming = fn(usize) -> [usize; 2];

const EVERY_SQUARE: Start = |_| 0;
const AFTER_THE_LATEST: Start = |queens| queens.last().map_or(0, |latest| latest + 1);
const FROM_THE_NEXT_ROW: Start = |queens| queens.last().map_or(0, |latest| latest / N * N + N);
const FROM_THE_LATEST: Start = |queens| queens.last().map_or(0, |&latest| latest);
const FROM_THE_SAME_ROW: Start = |queens| queens.last().map_or(0, |latest| latest / N * N);
const FROM_ITS_OWN_ROW: Start = |queens| N * queens.len();
/// With how many solutions each finds. A scan of every square finds each in every order.
const STARTS: [(Start, u64); 6] = [
    (EVERY_SQUARE, 2 * 24),
    (AFTER_THE_LATEST, 2),
    (FROM_THE_LATEST, 2),
    (FROM_THE_SAME_ROW, 2),
    (FROM_THE_NEXT_ROW, 2),
    (FROM_ITS_OWN_ROW, 2),
];

const NEVER: Relation = |_, _| false;
const SAME_SQUARE: Relation = |queen, square| queen == square;
const SAME_ROW: Relation = |queen, square| queen / N == square / N;
const SAME_LINE: Relation = |queen, square| SAME_ROW(queen, square) || queen % N == square % N;
const ATTACKS: Relation = |queen, square| {
    SAME_LINE(queen, square) || (queen / N).abs_diff(square / N) == (queen % N).abs_diff(square % N)
};
const ATTACKS_OR_LAST_COLUMN: Relation =
    |queen, square| ATTACKS(queen, square) || square % N == N - 1;

const BY_ROWS: Naming = |square| [square / N, square % N];
const BY_COLUMNS_FROM_ONE: Naming = |square| [square % N + 1, square / N + 1];
const FROM_THE_FAR_CORNER: Naming = |square| BY_ROWS(N * N - 1 - square);

#[derive(Clone, Copy)]
struct Scanner {
    start: Start,
    /// It takes so many squares at a step, round and round the board.
    stride: usize,
    /// It does not test these squares, and logs them with this verb.
    skips: (Relation, &'static str),
    refuses: Relation,
    /// With so many queens, it refuses every square.
    most: usize,
    /// With so many, it takes the board for a solution.
    needs: usize,
    stops: bool,
    /// What it logs before a test, after a failed one, after a passed one, and after an undo.
    verbs: [&'static str; 4],
    naming: Naming,
}

impl Scanner {
    const PLAIN: Self = Self {
        start: EVERY_SQUARE,
        stride: 1,
        skips: (SAME_SQUARE, ""),
        refuses: ATTACKS,
        most: N,
        needs: N,
        stops: false,
        verbs: ["place", "", "", ""],
        naming: BY_ROWS,
    };

    fn scan(self, queens: &mut Vec<usize>, log: &mut Vec<(&str, usize)>) -> bool {
        if queens.len() == self.needs {
            return self.stops;
        }
        let [tried, refused, kept, undone] = self.verbs;
        for square in ((self.start)(queens)..N * N).map(|step| step * self.stride % (N * N)) {
            let any_queen = |relation: Relation| queens.iter().any(|&at| relation(at, square));
            if any_queen(self.skips.0) {
                log.push((self.skips.1, square));
                continue;
            }
            log.push((tried, square));
            if any_queen(self.refuses) || queens.len() == self.most {
                log.push((refused, square));
                continue;
            }
            log.push((kept, square));
            queens.push(square);
            if self.scan(queens, log) {
                return true;
            }
            queens.pop();
            log.push((undone, square));
        }
        false
    }

    fn log(self) -> String {
        let mut events = Vec::new();
        self.scan(&mut Vec::new(), &mut events);
        let line = |(verb, square)| {
            let [row, col] = (self.naming)(square);
            format!("{verb} {row} {col}\n")
        };
        events.into_iter().filter(|(verb, _)| !verb.is_empty()).map(line).collect()
    }

    /// Returns how many solutions the log shows.
    #[track_caller]
    fn assert_is(self, verdict: &str) -> u64 {
        let log = self.log();
        let finding = check("queens 4", !self.stops, &log);
        assert_says(&finding, verdict, &log);
        finding.answers
    }
}

#[test]
fn a_solver_may_scan_every_cell_but_must_not_leave_any_out() {
    for (start, solutions) in STARTS {
        for verbs in [
            ["", "prune", "place", "backtrack"],
            ["", "", "place", "backtrack"],
            ["", "prune", "place", ""],
            ["", "", "place", ""],
            ["place", "backtrack", "", "backtrack"],
        ] {
            let scanner = Scanner { start, verbs, ..Scanner::PLAIN };
            assert_eq!(scanner.assert_is("correct:"), solutions);
            Scanner { refuses: ATTACKS_OR_LAST_COLUMN, ..scanner }.assert_is("wrong:");
        }
    }
}

#[test]
fn a_scan_that_tests_first_may_prune_the_square_of_its_latest_queen() {
    let verbs = ["", "prune", "place", ""];
    for (start, solutions) in STARTS {
        let scanner = Scanner { start, verbs, skips: (NEVER, ""), ..Scanner::PLAIN };
        assert_eq!(scanner.assert_is("correct:"), solutions);
    }
}

#[test]
fn a_scan_in_order_need_not_show_the_outcome_of_its_tests() {
    for (start, solutions) in STARTS {
        for skips in [(NEVER, ""), (SAME_SQUARE, ""), (SAME_SQUARE, "prune"), (SAME_ROW, "")] {
            for (verbs, naming) in [
                (["place", "", "", ""], BY_ROWS),
                (["place", "", "", "backtrack"], BY_COLUMNS_FROM_ONE),
                (["place", "prune", "", ""], FROM_THE_FAR_CORNER),
                (["place", "backtrack", "", "backtrack"], BY_ROWS),
            ] {
                let scanner = Scanner { start, skips, verbs, naming, ..Scanner::PLAIN };
                assert_eq!(scanner.assert_is("correct:"), solutions);
                assert_eq!(Scanner { stops: true, ..scanner }.assert_is("correct:"), 1);
            }
        }
    }
}

#[test]
fn a_faulty_scan_that_shows_the_outcome_of_no_test_does_not_pass() {
    for start in [EVERY_SQUARE, AFTER_THE_LATEST] {
        let scanner = Scanner { start, stops: true, ..Scanner::PLAIN };
        // With no test it fills its first row, and stops.
        Scanner { refuses: NEVER, ..scanner }.assert_is("wrong:");
        Scanner { refuses: SAME_LINE, ..scanner }.assert_is("unreadable:");
        Scanner { refuses: ATTACKS_OR_LAST_COLUMN, ..scanner }.assert_is("unreadable:");
    }
}

/// A scan of five queens that goes on from the latest, skips the one `given` in the first row, and stops at this square.
fn one_pass(given: usize, last: usize) -> String {
    let squares = (0..=last).filter(|&square| square != given);
    squares.map(|square| format!("place {} {}\n", square / 5, square % 5)).collect()
}

#[test]
fn a_scan_may_skip_a_given_queen_in_its_corner() {
    assert_says(&check("queens 5 --given 0,0", false, &one_pass(0, 23)), "correct:", "");
}

#[test]
fn only_a_scan_whose_outcomes_are_inferred_is_doubted_for_a_denial() {
    // A solver that refuses every square logs the same places as one that finds 1 3 0 2 4.
    for (ending, verdict) in [
        ("", "correct:"),
        ("None", "correct:"),
        ("solution\nConflicts: []", "correct:"),
        ("No solution", "unreadable:"),
        ("No solution\nNone\nTime: 0.01s", "unreadable:"),
    ] {
        let log = one_pass(1, 24) + ending;
        assert_says(&check("queens 5 --given 0,1", false, &log), verdict, &log);
    }
    let tests_first = Scanner { stops: true, verbs: ["", "", "place", ""], ..Scanner::PLAIN };
    let log = tests_first.log() + "Conflicts: []";
    assert_says(&check("queens 4", false, &log), "correct:", &log);
}

#[test]
fn a_scan_that_prunes_its_last_queen_does_not_pass() {
    let strict = Scanner { most: N - 1, verbs: ["place", "prune", "", ""], ..Scanner::PLAIN };
    strict.assert_is("wrong:");
    Scanner { skips: (SAME_SQUARE, "prune"), ..strict }.assert_is("wrong:");
    for start in [EVERY_SQUARE, AFTER_THE_LATEST] {
        let verbs = ["Placing at", "Conflict at", "", ""];
        Scanner { start, verbs, ..strict }.assert_is("unreadable:");
    }
    let refuse = |square| format!("place {0} {1}\nprune {0} {1}\n", square / 5, square % 5);
    assert_says(&check("queens 5", false, &String::from_iter((0..25).map(refuse))), "wrong:", "");
}

#[test]
fn a_scan_that_says_what_it_keeps_needs_nothing_inferred() {
    let verbs = ["Trying", "Conflict at", "Placing queen at", "Removing queen from"];
    let log = Scanner { verbs, ..Scanner::PLAIN }.log() + "False";
    assert_says(&check("queens 4", true, &log), "correct:", &log);
}

#[test]
fn a_scan_need_not_undo_a_last_queen_that_it_only_records() {
    let verbs = ["place", "", "", "backtrack"];
    let log = Scanner { start: FROM_THE_NEXT_ROW, verbs, ..Scanner::PLAIN }.log();
    let solved = "place 1 3\nplace 2 0\nplace 3 0\nplace 3 1\nplace 3 2\n";
    let recorded = log.replacen(&format!("{solved}backtrack 3 2"), &format!("{solved}solution"), 1);
    assert_ne!(recorded, log);
    assert_says(&check("queens 4", true, &recorded), "correct:", &recorded);
}

/// What it logs before a test, and after a failed one or an undo.
const WITH_UNDOS: [[&str; 4]; 3] = [
    ["place", "", "", "backtrack"],
    ["place", "prune", "", "backtrack"],
    ["place", "backtrack", "", "backtrack"],
];

/// The same log, with `Set board[0][2]` and one of these endings for each place and each undo.
fn toggled(log: &str, [set, cleared]: [&str; 2]) -> String {
    let worded = |line: &str| match Vec::from_iter(line.split(' '))[..] {
        ["place", row, col] => format!("Set board[{row}][{col}]{set}\n"),
        ["backtrack", row, col] => format!("Set board[{row}][{col}]{cleared}\n"),
        _ => line.replace("prune", "Conflict at") + "\n",
    };
    log.lines().map(worded).collect()
}

#[test]
fn a_scan_may_word_its_undos_as_its_places() {
    for start in [EVERY_SQUARE, FROM_THE_NEXT_ROW, FROM_ITS_OWN_ROW] {
        for verbs in WITH_UNDOS {
            let scanner =
                Scanner { start, verbs, skips: (NEVER, ""), stops: true, ..Scanner::PLAIN };
            let faulty = Scanner { refuses: SAME_LINE, ..scanner };
            for endings in [[" = 1", " = 0"], [" to 'Q'", " to '.'"], ["", ""]] {
                let log = toggled(&scanner.log(), endings);
                assert_says(&check("queens 4", false, &log), "correct:", &log);
                let log = toggled(&faulty.log(), endings);
                assert_ne!(check("queens 4", false, &log).grade, Grade::Correct, "{log}");
            }
        }
    }
}

#[test]
fn a_scan_that_shows_its_refusals_may_go_in_any_order() {
    for skips in [(NEVER, ""), (SAME_SQUARE, ""), (SAME_ROW, "")] {
        for verbs in [
            WITH_UNDOS[1],
            WITH_UNDOS[2],
            ["place", "prune", "", ""],
            ["place", "backtrack", "", ""],
        ] {
            let scanner = Scanner { stride: 7, skips, verbs, ..Scanner::PLAIN };
            assert_eq!(scanner.assert_is("correct:"), 2 * 24);
            Scanner { refuses: ATTACKS_OR_LAST_COLUMN, ..scanner }.assert_is("wrong:");
        }
    }
}

#[test]
fn only_a_value_tells_an_undo_from_the_test_of_an_occupied_square_in_no_set_order() {
    let verbs = WITH_UNDOS[2];
    let log = Scanner { stride: 7, skips: (NEVER, ""), verbs, ..Scanner::PLAIN }.log();
    for (endings, verdict) in [([" = True", " = False"], "correct:"), (["", ""], "unreadable:")] {
        assert_says(&check("queens 4", true, &toggled(&log, endings)), verdict, "");
    }
}

#[test]
fn places_that_are_said_twice_may_be_failed_tests() {
    let verbs = ["place", "backtrack", "", ""];
    let log = toggled(&Scanner { stride: 7, verbs, ..Scanner::PLAIN }.log(), ["", ""]);
    assert_ne!(check("queens 4", true, &log).grade, Grade::Wrong);
}

#[test]
fn a_whole_search_by_rows_is_no_unfinished_scan_by_columns() {
    // It goes round a given queen. A mark follows each square that it refuses.
    let tries = "00 20! 21 30! 31! 32! 33! 22! 23! 01 20 30! 31! 32 33! 21! 22! 23! 02! 03!";
    let lines = |tried: &str| {
        let square = format!("{} {}\n", &tried[..1], &tried[1..2]);
        format!("place {square}{}", format!("backtrack {square}").repeat(tried.len() - 2))
    };
    let log = String::from_iter(tries.split(' ').map(lines));
    assert_says(&check("queens 4 --given 1,3", true, &log), "correct:", &log);
}

#[test]
fn a_scan_may_say_that_a_square_has_no_conflict() {
    let log_of = |queens: [usize; 5]| {
        let mut log = String::new();
        for (queen, square) in
            queens.into_iter().flat_map(|queen| (0..=queen).map(move |at| (queen, at)))
        {
            let outcome = if square == queen { "No conflict" } else { "Conflict" };
            let at = format!("at ({}, {})", square / 5, square % 5);
            log += &format!("Placing queen {at}\n{outcome} {at}\n");
        }
        log + "solution"
    };
    assert_says(&check("queens 5", false, &log_of([0, 7, 14, 16, 23])), "correct:", "");
    // With no test of the columns.
    assert_ne!(check("queens 5", false, &log_of([0, 5, 10, 15, 20])).grade, Grade::Correct);
}

#[test]
fn a_square_that_two_calls_try_is_no_undo() {
    let verbs = ["", "Conflict at", "Placing queen at", ""];
    Scanner { start: FROM_THE_NEXT_ROW, needs: N - 1, verbs, ..Scanner::PLAIN }.assert_is("wrong:");
}
