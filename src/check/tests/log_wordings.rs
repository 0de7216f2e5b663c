//! A log gets the same verdict in a student's words as in the documented form.

use super::logs::{check, trace};
use super::*;

const OPEN_SUDOKU: &str = "sudoku 1.....2..3......";

/// The search of one of our solvers, with its places, backtracks and prunes in these words.
/// Capitals after a `$` stand for the row, column, digit, depth, count of places, path, and previous square.
fn reworded(search: &str, [place, backtrack, prune]: [&str; 3]) -> String {
    let (mut path, mut count, mut log) = (Vec::<Vec<i64>>::new(), 0, String::new());
    for line in trace(search, u64::MAX).lines() {
        let Some((verb, choice)) = line.split_once(' ') else { continue };
        let choice: Vec<i64> = serde_json::from_str(choice).unwrap();
        if verb == "backtrack" {
            path.pop();
        }
        let (depth, previous) = (path.len(), path.last().cloned().unwrap_or(vec![0, 0]));
        let wording = match verb {
            "place" => place,
            "backtrack" => backtrack,
            _ => prune,
        };
        if verb == "place" {
            count += 1;
            path.push(choice.clone());
        }
        let fields = [
            ("$R", choice[0].to_string()),
            ("$C", choice[1].to_string()),
            ("$D", choice[choice.len() - 1].to_string()),
            ("$K", depth.to_string()),
            ("$N", count.to_string()),
            ("$L", format!("{path:?}")),
            ("$P", format!("{}, {}", previous[0], previous[1])),
        ];
        log += &fields
            .iter()
            .fold(wording.to_owned(), |line, (name, value)| line.replace(name, value));
        log.push('\n');
    }
    log
}

/// The correct solver passes in each of these wordings, and the one with this bug is caught.
fn assert_reads(problem: &str, bug: &str, wordings: &[[&str; 3]]) {
    for &wording in wordings {
        let log = reworded(problem, wording);
        assert_says(&check(problem, true, &log), "correct:", &log);
        let log = reworded(&format!("{problem} --bug {bug}"), wording);
        let finding = check(problem, true, &log);
        assert_says(&finding, "wrong:", &log);
        assert_says(&finding, bug, &log);
    }
}

#[test]
fn the_rules_show_which_numbers_of_a_line_are_its_square() {
    assert_reads(
        "queens 5",
        "one-diagonal",
        &[
            ["Place #$N: ($R ,$C )", "backtrack $R $C", ""],
            ["Move $N/25 to [$R, $C]", "Undo move $K: [$R, $C]", "Move $N: [$R, $C] blocked"],
            ["Move ($P) -> ($R, $C)", "Backtrack ($R, $C) -> ($P)", "Skip ($R, $C)"],
            ["Placed col $C (diag -$K) in row $R", "backtrack $R $C", ""],
            ["Placed queen at (row, col) = ($R, $C)", "backtrack $R $C", ""],
            ["Placed queen $R at column $C: $L", "Removed queen $R: $L", ""],
            ["2027-01-01 12:00:0$K Set #$N: queens[$R] = $C", "($R, $C) removed", ""],
            ["Visit 5/20\nMove $N: ($R, $C)", "backtrack $R $C", ""],
        ],
    );
    let with_headings =
        reworded("maze", ["Moving down to ($R, $C)", "", ""]).replace("down to (0", "right to (0");
    assert_says(
        &check("maze", true, &format!("Setting up a 9x9 maze\n{with_headings}")),
        "correct:",
        "",
    );
    let wordings = [
        ["Move $N: ($R, $C)", "Leave ($R, $C)", "Skip ($R, $C)"],
        ["Trying ($R, $C)\nEntering row $R, col $C", "Leave ($R, $C)", ""],
        ["Entering col $C, row number $R", "Leave ($R, $C)", ""],
    ];
    assert_reads("maze", "skip-undo", &wordings);
}

#[test]
fn the_rules_show_which_number_is_the_digit() {
    assert_reads(
        OPEN_SUDOKU,
        "skip-undo",
        &[
            ["Place $D ($R, $C), $K filled", "backtrack $R $C", ""],
            ["Place #$N: $D at ($R, $C)", "Erase #$N: ($R, $C)", ""],
            ["place $D $R $C", "backtrack $D $R $C", ""],
            ["Put $D at x=$C, y=$R", "Clear x=$C, y=$R", ""],
        ],
    );
}

#[test]
fn an_undo_may_be_worded_as_a_place() {
    let queens = [
        ["Set board[$R][$C] = 1", "Set board[$R][$C] = 0", ""],
        ["Set board[$R][$C] = $K", "Set board[$R][$C] = -1", ""],
        ["Set queens[$R] = $C", "Set queens[$R] = -1", ""],
    ];
    assert_reads("queens 5", "short-loop", &queens);
    assert_reads(
        OPEN_SUDOKU,
        "skip-undo",
        &[["Set grid[$R][$C] = $D", "Set grid[$R][$C] = 0", ""]],
    );
}

#[test]
fn an_undo_that_is_worded_as_a_place_need_not_follow_a_failed_test() {
    let (board, queens) = ("Set board[$R][$C]", "Set queens[$R] = $C");
    for wording in [
        [board, board, board],
        [board, board, "Set board[$R][$C]\nConflict at ($R, $C)"],
        ["Set board[$R][$C] = 1", "Set board[$R][$C] = 0", "Set board[$R][$C] = 1"],
        [queens, "Set queens[$R] = -1", queens],
    ] {
        let log = reworded("queens 5", wording);
        assert_says(&check("queens 5", true, &log), "correct:", &log);
        for bug in ["one-diagonal", "short-loop"] {
            let log = reworded(&format!("queens 5 --bug {bug}"), wording);
            assert_says(&check("queens 5", true, &log), "wrong:", &log);
        }
    }
}

#[test]
fn a_backtrack_that_names_no_choice_is_chatter() {
    let with = |backtrack| ["place $R $C", backtrack, ""];
    let wordings = ["Backtrack #$N at row $R", "Backtracking, now at ($P)", "Backtrack $K -> $K"];
    assert_reads("queens 5", "one-diagonal", &wordings.map(with));
}

#[test]
fn a_wrong_undo_is_no_chatter() {
    let turned = reworded("queens 5", ["place $R $C", "backtrack $C $R", ""]);
    let worded = reworded("queens 5", ["Place #$N: ($R, $C)", "Removed ($R, $C), step $N", ""]);
    let in_words =
        reworded("queens 5", ["Placed queen at ($R, $C)", "Removed queen from ($C, $R)", ""]);
    let bare = reworded("queens 5", ["place $R $C", "backtrack $R $C", ""]);
    for log in [
        bare.replacen("backtrack 3 1", "backtrack 0 0", 1),
        worded.replacen("Removed (3, 1)", "Removed (0, 0)", 1),
    ] {
        let finding = check("queens 5", true, &log);
        assert_says(&finding, "wrong:", &log);
        assert_says(&finding, "The solver undoes", &log);
    }
    for log in [turned, in_words] {
        let finding = check("queens 5", true, &log);
        assert_eq!(finding.grade, Grade::Unreadable);
        let doubt = "than it takes back, and otherwise wrong. The first fault is on line";
        assert_says(&finding, doubt, &log);
    }
}

#[test]
fn backtracks_to_spare_do_not_fail_a_correct_search() {
    for spare in ["backtrack $R $C", "backtrack $R 4"] {
        let wording = ["place $R $C", &format!("backtrack $R $C\n{spare}"), ""];
        for (search, verdict) in
            [("queens 5", "unreadable:"), ("queens 5 --bug one-diagonal", "wrong:")]
        {
            assert_says(&check("queens 5", true, &reworded(search, wording)), verdict, spare);
        }
    }
}

#[test]
fn the_start_of_a_loop_and_the_numbers_of_diagonals_are_no_squares() {
    for place in [
        "Entering row $R, col 0\nboard[$R][$C] = 1",
        "Moving to row $R, col 0\nTrying ($R, $C)",
        "Step $N: added col $C, diag1 -$R, diag2 $K",
        "Placed queen in column $C (attempt $N)",
    ] {
        let log = reworded("queens 5", [place, "", ""]);
        assert_says(&check("queens 5", true, &log), "unreadable:", &log);
    }
}

#[test]
fn a_square_before_its_verb_can_pass_but_is_too_weak_to_fail() {
    let wording = ["Queen $R placed in column $C", "Queen $R removed from column $C", ""];
    for (search, verdict) in
        [("queens 5", "correct:"), ("queens 5 --bug short-loop", "unreadable:")]
    {
        assert_says(&check("queens 5", true, &reworded(search, wording)), verdict, search);
    }
}

#[test]
fn chatter_is_not_judged_in_place_of_choices_that_have_no_known_verb() {
    let log = reworded("queens 5", ["Q at ($R, $C)", "Backtracking from ($R, $C)", ""]);
    assert_says(
        &check("queens 5", true, &format!("Setting up a 5x5 board\n{log}")),
        "unreadable:",
        &log,
    );
}

#[test]
fn a_log_that_follows_no_search_under_any_layout_gets_no_verdict() {
    for problem in ["queens 5", "maze", "knight 3x4"] {
        let log = reworded(problem, ["Added a square: $L", "Removed a square: $L", ""]);
        assert_says(&check(problem, true, &log), "unreadable:", &log);
    }
    let columns = "Placed: [0]\nPlaced: [0, 2]\nPlaced: [0, 2, 4]\nPlaced: [0, 2, 4, 1]\nPlaced: [0, 2, 4, 1, 3]";
    assert_says(&check("queens 5", false, columns), "unreadable:", columns);
    for (problem, place) in [
        (OPEN_SUDOKU, "Moving to ($R, $C)"),
        (OPEN_SUDOKU, "Visiting ($R, $C) at depth $K\nTrying $D"),
        ("queens 4", "Entering row $R with $K placed\nQueen at ($R, $C)"),
    ] {
        let log = reworded(problem, [place, "", ""]);
        assert_says(&check(problem, true, &log), "does not show clearly", &log);
    }
    let no_diagonals = "Place (0, 0), [0]\nPlace (1, 1), [0, 1]\nPlace (2, 2), [0, 1, 2]\nPlace (3, 3), [0, 1, 2, 3]";
    assert_says(&check("queens 4", false, no_diagonals), "shares a diagonal", no_diagonals);
    assert_says(&check("queens 5", true, &"Placing queen at (0, 0)\n".repeat(9)), "wrong:", "");
}

#[test]
fn a_whole_board_on_each_line_gets_no_verdict() {
    let boards = ["0, -1, -1, -1", "0, 2, -1, -1", "0, 3, -1, -1", "0, 3, 1, -1", "1, -1, -1, -1"];
    let log = boards.map(|board| format!("Placed: [{board}]\n")).concat();
    let bare = log.replace(['[', ',', ']'], "");
    for log in [bare.replace("Placed:", "place"), bare, log] {
        assert_says(&check("queens 4", false, &log), "unreadable:", &log);
    }
}

#[test]
fn chatter_does_not_hide_an_early_fault_in_a_clear_wording() {
    for place in ["place R 0", "Step 1R: placed Q at R,0", "Queen 1R placed at (R, 0)"] {
        let turn =
            |row: &str| format!("Entering row R of 4\nTrying (R, 0)\n{place}\n").replace('R', row);
        let log =
            format!("Placing 4 queens on a 4x4 board\n{}", ["0", "1", "2", "3"].map(turn).concat());
        assert_says(&check("queens 4", false, &log), "wrong:", &log);
    }
}

#[test]
fn chatter_is_no_place_beside_the_documented_form() {
    let wording =
        ["place $R $C", "No place for queen $K in row $K\nbacktrack $R $C", "Trying ($R, $C)"];
    assert_reads("queens 5", "short-loop", &[wording]);
}

#[test]
fn solutions_may_be_announced_after_the_search() {
    let log =
        reworded("queens 4", ["place $R $C", "", ""]) + "Solution\n1 3 0 2\nSolution\n2 0 3 1";
    assert_says(&check("queens 4", true, &log), "correct:", &log);
}
