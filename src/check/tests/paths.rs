//! Paths so short or so long that they look like something else.

use proptest::prelude::*;
use tempfile::NamedTempFile;

use super::answers::{check, printed_by};
use super::{Grade, assert_says};
use crate::input::tests::seeded;
use crate::problems::Format;

/// The file must outlive the command line that names it.
fn maze(text: &str) -> (String, NamedTempFile) {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    (format!("maze '{}'", file.path().display()), file)
}

#[test]
fn a_board_that_looks_like_the_maze_is_a_path_beside_other_paths() {
    let (line, _file) = maze("ES\n..\n#.");
    assert_says(&check(&line, true, "GS\n^<\n#.\n\nGS\n..\n#."), "correct: All 2", "");

    // One of its two paths covers all its floor.
    let (line, _file) = maze("S.#\n..#\n.##\nE##");
    let (whole, direct) = ("1 1 0\n1 1 0\n1 0 0\n1 0 0", "1 0 0\n1 0 0\n1 0 0\n1 0 0");
    let (blank, broken) = (direct.replace('1', "0"), direct.replacen('1', "0", 3));
    for (all, boards, verdict) in [
        (true, &[whole, direct][..], "correct: All 2"),
        (true, &[direct, whole], "correct: All 2"),
        (true, &[direct, whole, "   "], "correct: All 2"),
        (true, &[whole, whole, direct], "correct: All 2"),
        (true, &[whole, whole], "wrong: 1 of 2 answers is missing"),
        (false, &[whole, &broken], "unreadable:"),
        (false, &[whole, &blank], "unreadable:"),
    ] {
        let text = boards.join("\n\n");
        assert_says(&check(&line, all, &text), verdict, &text);
    }
    let labelled = format!("Maze:\n{whole}\n\nSolution 1:\n{direct}");
    assert_says(&check(&line, true, &labelled), "wrong: 1 of 2 answers is missing", &labelled);
    for (first, second) in [("Maze: small.txt", ""), ("Maze:", "Maze:")] {
        let text = format!("{first}\n{whole}\n{second}\n{direct}");
        assert_says(&check(&line, true, &text), "correct: All 2", &text);
    }
    let both = format!("Solution 1:\n{whole}\n\nSolution 2:\n{direct}");
    assert_says(&check(&format!("{line} --placed 1,0"), true, &both), "wrong:", &both);
    for text in [format!("{whole}\n\n{direct}"), format!("{direct}\n\n{whole}")] {
        assert_says(&check(&format!("{line} --placed 1,0"), true, &text), "correct:", &text);
    }
}

#[test]
fn the_floor_may_be_drawn_with_spaces() {
    for (puzzle, text) in [
        ("....\nS..#\n##.E", "    \nS**#\n##*E\nCalls: 8815"),
        ("S..E\n.##.\n....", "S  E\n*##*\n****"),
        ("S..E\n.##.\n....", "S     E\n* # # *\n* * * *"),
        ("S..E\n.##.\n....", " S        E\n .  #  #  .\n .  .  .  ."),
        ("S..E\n.##.\n....", "S**E\n ##\n\nDone"),
        ("S..E\n.##.\n....", "  |S**E|\n  | ## |\n  |    |"),
        ("S..E\n.##.\n....", "[S,  ,  , E]\n[*, #, #, *]\n[*, *, *, *]"),
        ("S..E\n.##.\n....", "| S |   |   | E |\n| * | # | # | * |\n| * | * | * | * |"),
        ("S..E\n.##.\n....\n#...", "*** \n ## \n    \n#   "),
        ("....\n.#..\nE..S", "\n****\n*# *\nE  S\n\n    \n #  \nE**S"),
        ("S..E\n.##.\n....\n#...", "S**E\n ## \n    \n#   "),
        ("S..E\n.##.\n....", "S  E\n ## \n    \n\nEEE"),
        ("S..E\n.##.\n..#.", "S  E\n ## \n  # \n\nS**E\n ## \n  # "),
    ] {
        let (line, _file) = maze(puzzle);
        assert_says(&check(&line, false, text), "correct:", text);
    }
}

#[test]
fn a_floor_of_spaces_needs_no_wall_and_the_maze_itself_no_ends() {
    for (puzzle, text) in [
        ("S..\n..E", "[S][ ][ ]\n[2][2][E]"),
        ("...\nS.E", "Solution:\n  x x\nS x E"),
        ("S..\n...\n..E", "[ ,  ,  ]\n[ ,  ,  ]\n[ ,  ,  ]\n\n[*,  ,  ]\n[*,  ,  ]\n[*, *, *]"),
        ("S.E\n...\n...", "1   7\n2   6\n3 4 5"),
        ("...\nS.E", "[ ,  ,  ]\n[>, >, E]"),
        ("S.#\n...\n#.E", "R R #\n  R\n# R"),
        ("S....\n.#..E", "x x x x x\n  X"),
        ("S..\n#..\n#.E", "   \n#  \n#  \n-----\nxx \n#x \n#xx"),
    ] {
        let (line, _file) = maze(puzzle);
        assert_says(&check(&line, false, text), "correct:", text);
    }
    let (line, _file) = maze("...\nS.E");
    let all = ["     \nP P P", "  P P\nP P P", "P P  \nP P P", "P P P\nS   E"];
    assert_says(&check(&line, true, &all.join("\n\n")), "correct: All 4", "");
    assert_ne!(check(&line, true, &all[1..].join("\n\n")).grade, Grade::Correct);
    assert_ne!(check(&line, false, "P P  \nP   P").grade, Grade::Correct);
}

#[test]
fn a_row_that_may_have_lost_its_blank_squares_is_no_fault() {
    let (line, _file) = maze("S.E\n...\n...\n...\n...");
    let board = " 1    11\n 2    10\n 3     9\n 4     8\n 5  6  7";
    for text in [board, "1\t2\t \t\n \t3\t \t\n \t4\t5\t"] {
        assert_says(&check(&line, false, text), "unreadable:", text);
    }
    assert_says(&check(&line, false, "0 0\n1 1\n0 2"), "wrong:", "");
}

#[test]
fn a_list_as_wide_as_the_board_may_have_spaces_for_squares() {
    let (line, _file) = maze("S.E\n...\n...\n...\n...");
    let path = "[ 1,   , 11]\n[ 2,   , 10]\n[ 3,   ,  9]\n[ 4,   ,  8]\n[ 5,  6,  7]";
    let queens = "[ , Q,  ,  ]\n[ ,  ,  , Q]\n[Q,  ,  ,  ]\n[ ,  , Q,  ]";
    for (problem, text) in [
        (&*line, "[  ,   ,   ]\n".repeat(5) + "\n" + path),
        (&line, "[, , ]\n".repeat(5) + "\n" + path),
        (&line, "[ ,  ,  , ]\n".repeat(5) + "\n" + path),
        (&line, "[, (0, 0), (0, 1), (0, 2)]".into()),
        ("queens 4", "[ ,  ,  ,  ]\n".repeat(4) + "\n" + queens),
    ] {
        assert_says(&check(problem, false, &text), "correct:", &text);
    }
    for rows in ["[, 1, 2, 3, ]\n[, , , , ]", "[, 1, 4, 5, ]\n[, 2, 3, , ]"] {
        let padded = format!("[, , , , ]\n{rows}\n[, , , , ]");
        assert_ne!(check(&line, false, &padded).grade, Grade::Wrong);
    }
    assert_says(&check("queens 4", false, &queens.replace("[Q,  ,", "[ , Q,")), "wrong:", "");
}

#[test]
fn other_lines_do_not_pass_for_a_picture_with_blank_squares() {
    for (puzzle, text) in [
        ("S..\n...\n..E", "1 0 0\n2 0 0\n3 0 0"),
        ("S..\n...\n..E", "(0, 0)\n(2, 0)\n(2, 1)\n(2, 2)"),
        ("S..\n.#.\n..E", "(2, 2)\n(2, 1)\n(1, 0)\n(0, 0)"),
        ("S#.\n..E", "1 0 0\n1 0 1"),
        ("S.#\n...\n..E", "* . #\n* . .\n* . *\n\n* . #\n* . .\n* * *"),
    ] {
        let (line, _file) = maze(puzzle);
        assert_says(&check(&line, false, text), "wrong:", text);
    }
    let (line, _file) = maze("S#..\n...E");
    let both = " 1  0  0  0\n 2  3  4  5\n\n 1  0  5  6\n 2  3  4  7";
    assert_says(&check(&line, true, both), "correct: All 2", both);
}

#[test]
fn a_maze_with_no_path_may_show_where_the_search_has_been() {
    let (line, _file) = maze("S..#.\n.#.#.\n...#E");
    for board in [
        "S**#.\n*#*#.\n***#E",
        "1 1 1 0 0\n1 0 1 0 0\n1 1 1 0 0",
        "1 2 3 0 0\n8 0 4 0 0\n7 6 5 0 0",
    ] {
        assert_says(&check(&line, false, board), "only where the search went", board);
        assert_says(&check(&line, false, board), "unreadable:", board);
    }
    let (line, _file) = maze("S..\n.#.\n#.E");
    assert_says(&check(&format!("{line} --placed 1,0"), false, "S..\n*#.\n#.E"), "unreadable:", "");
    for (puzzle, board) in [
        ("S.#.E", "S***E"),
        ("S..\n..#\n.#E", "1 0 0\n1 1 0\n0 0 1"),
        ("S..\n..#\n.#E", "1 0 0\n2 3 0\n0 0 4"),
        ("S#..\n#..E", "S#..\n#**E"),
        ("S..#.\n.#.#.\n....E", "S**#.\n*#*#.\n***.E"),
    ] {
        let (line, _file) = maze(puzzle);
        assert_says(&check(&line, false, board), "wrong:", board);
    }
}

#[test]
fn what_a_failed_search_leaves_is_no_fault_where_there_is_no_solution() {
    let (line, _file) = maze("S.#.\n.#.E");
    for (problem, text) in [
        (&*line, "S.X.\n.X.E"),
        ("queens 3", ". . .\n. . .\n. . ."),
        (&line, "S*#.\n.#.E"),
        (&line, "S*#.\n.#.E\n\nS*#.\n*#.E"),
        (&line, "Step 1: (0, 0)\nStep 2: (1, 0)\nStep 3: (0, 1)\nFalse"),
        (&line, "Path:\nMove 1: (0, 0)\nMove 2: (0, 1)\nMove 3: (1, 0)\nFalse"),
        (&line, "(0, 0)\n(0, 1)\n(1, 0)"),
        (&line, "Path:\n(0, 0)\n(0, 1)\n(1, 0)\nNo solution\nBacktracks: 2"),
        ("knight 3", "Knight's tour:\nStep 1: (0, 0)\nStep 2: (1, 2)\nStep 2: (2, 1)"),
        ("queens 3", "[0, 0, 0]"),
        ("color --colors 2", "0 0 0 0 0 0 0"),
    ] {
        assert_says(&check(problem, false, text), "unreadable:", text);
    }
    let claimed = "Step 1: (0, 0)\nStep 2: (0, 1)\nStep 3: (0, 2)\nStep 4: (0, 3)\nStep 5: (1, 3)\nPath found";
    assert_says(&check(&line, false, claimed), "wrong:", claimed);
    for heading in ["Path:", "The path is"] {
        let headed = format!("{heading}\n(0, 0)\n(0, 1)\n(0, 2)\n(0, 3)\n(1, 3)");
        assert_says(&check(&line, false, &headed), "wrong:", &headed);
    }
    let (line, _file) = maze("S...\n.#.E");
    assert_says(&check(&line, false, "S...\n.X.E"), "wrong:", "");
    assert_says(&check("queens 4", false, "[0, 0, 0, 0]"), "wrong:", "");
    let (line, _file) = maze("S..#.\n.#.#E");
    assert_says(&check(&format!("{line} --placed 0,1"), false, "S*.#.\n.#.#E"), "unreadable:", "");
}

#[test]
fn a_path_of_dots_may_hide_a_whole_floor_of_spaces() {
    let (line, _file) = maze("S#E\n...");
    for wall in ['#', 'X', '1'] {
        let board = format!("Path found!\n. {wall} .\n. . .");
        assert_says(&check(&line, false, &board), "unreadable:", &board);
        let denied = format!("S {wall} E\n. . .\nNO SOLUTION");
        assert_says(&check(&line, false, &denied), "wrong:", &denied);
    }
    let (line, _file) = maze("S.#\n..#\n..E");
    assert_says(&check(&line, false, ". . 1\n0 . 1\n0 . ."), "unreadable:", "");
}

#[test]
fn the_numbers_of_a_path_may_stop_beside_the_goal() {
    for (puzzle, board, verdict) in [
        ("S..\n.#.\n..E", "S . .\n1 # .\n2 3 E", "correct:"),
        ("S..\n.#.\n..E", "1 2 3\n0 0 4\n0 0 G", "correct:"),
        ("S..E", "S 1 2 E", "correct:"),
        ("S..\n.#.\n..E", "1 2 3\n0 0 4\n0 0 0", "unreadable:"),
        ("S..\n.#.\n..E", "1 0 0\n2 0 0\n3 4 0", "unreadable:"),
        ("S..\n.#.\n..E", "1 2 0\n0 3 0\n0 4 0", "A wall blocks"),
        ("S....\n####E", "Move 5\n1 2 3 4 5\n0 0 0 0 6", "correct:"),
        ("S..E\n.#E#", "S 1 2 E\n. # E #", "unreadable:"),
        ("S..\n.#.\n..E", "S . .\n1 # .\n2 . E", "wrong:"),
    ] {
        let (line, _file) = maze(puzzle);
        assert_says(&check(&line, false, board), verdict, board);
    }
}

#[test]
fn a_board_after_each_move_is_a_trace_with_marks_as_with_numbers() {
    let (line, _file) = maze("S..\n##.\n##E");
    for symbols in [["1", "2", "3", "4", "5"], ["*"; 5], ["1"; 5]] {
        let board = |moves: usize| {
            let at = |square: usize| if square < moves { symbols[square] } else { "0" };
            format!("{} {} {}\n0 0 {}\n0 0 {}\n\n", at(0), at(1), at(2), at(3), at(4))
        };
        for label in ["", "Step:\n"] {
            let trace = String::from_iter((1..=5).map(|moves| format!("{label}{}", board(moves))));
            assert_ne!(check(&line, false, &trace).grade, Grade::Wrong, "{trace}");
        }
        assert_says(&check(&line, false, &board(3)), "It stops short, at row 0, column 2", "");
    }
}

#[test]
fn the_moves_of_a_trace_are_not_the_numbers_of_its_rows() {
    let (line, _file) = maze("S...\n.#.#\n....\n#..E");
    let board = |moves: char| {
        let hidden = |symbol: char| symbol.is_numeric() && symbol > moves;
        format!("Move {moves}\n{}\n\n", "1 . . .\n2 # . #\n3 4 . .\n# 5 6 7".replace(hidden, "."))
    };
    assert_says(
        &check(&line, false, &String::from_iter(('1'..='7').map(board))),
        "unreadable:",
        "",
    );
}

#[test]
fn a_trace_neither_repeats_nor_hides_an_answer() {
    let (line, _file) = maze("S..\n.#.\n..E");
    let boards =
        ["*..\n*#.\n...", "*..\n*#.\n*..", "*..\n*#.\n**.", "*..\n*#.\n***", "***\n.#*\n..*"];
    let animated = String::from_iter(boards.map(|board| format!("Current board:\n{board}\n")));
    assert_says(&check(&line, true, &animated), "unreadable:", &animated);
    let denied = format!("{animated}False");
    assert_says(&check(&line, false, &denied), "unreadable:", &denied);
    assert_says(&check("knight 3x4", false, "1 4 7 10\n0 9 2 5\n3 6 11 8"), "It stops short", "");
    let through_a_wall = format!("{animated}Solution:\n**.\n.*.\n.**");
    assert_says(&check(&line, true, &through_a_wall), "wrong:", &through_a_wall);

    let found = |squares: [&str; 2], board| {
        format!("Trying {}\nTrying {}\nSolution:\n{board}\n", squares[0], squares[1])
    };
    let first = found(["(0, 0)", "(1, 0)"], boards[3]);
    let both = first.clone() + &found(["(0, 1)", "(0, 2)"], boards[4]);
    assert_ne!(check(&line, true, &both).grade, Grade::Wrong);
    assert_says(&check(&line, true, &first), "wrong: 1 of 2", &first);

    let moves = "Trying (0, 0)\nTrying (1, 0)\nDDRR\nTrying (0, 1)\nTrying (0, 2)\nRRDD";
    assert_says(&check(&line, true, moves), "unreadable:", moves);
    let steps = moves.replace("Trying", "Step 1:").replace("(0, 2)", "(2, 0)");
    assert_ne!(check(&line, true, &steps).grade, Grade::Wrong);
    let short = format!("Move 2\n{}\nMove 3\n{}", boards[1], boards[2]);
    assert_ne!(check(&line, false, &short).grade, Grade::Wrong);
    let backward =
        String::from_iter(boards[..4].iter().rev().map(|board| format!("Undo\n{board}\n")));
    assert_says(&check(&line, false, &(backward + "False")), "unreadable:", "");
    let (line, _file) = maze("S..\n.E.\n...");
    assert_says(&check(&line, false, "S 0 7\n2 E 6\n3 4 5"), "It stops short", "");
}

#[test]
fn an_unfinished_board_beside_an_answer_may_be_a_dead_end() {
    let (line, _file) = maze("S..\n.#.\n.#E");
    for (problem, dead_end, answer) in [
        (&*line, "S . .\n* # .\n* # E", "S * *\n. # *\n. # E"),
        ("queens 4", "Q...\n..Q.\n....\n....", ".Q..\n...Q\nQ...\n..Q."),
    ] {
        for (heading, verdict) in [
            ("", "unreadable:"),
            ("Trying", "unreadable:"),
            ("Step 3:", "unreadable:"),
            ("Searching...", "unreadable:"),
            ("Solution:", "wrong:"),
            ("All solutions:", "wrong:"),
        ] {
            let text = format!("{heading}\n{dead_end}\n\n{answer}");
            assert_says(&check(problem, false, &text), verdict, &text);
        }
        let later = format!("Solution:\n{answer}\n\n{dead_end}");
        assert_says(&check(problem, false, &later), "unreadable:", &later);
        for claimed in [
            format!("Solution found!\n{dead_end}\n\nSolution found!\n{answer}"),
            format!("{dead_end}\n\n{answer}\nTotal solutions: 2"),
        ] {
            assert_says(&check(problem, false, &claimed), "wrong:", &claimed);
        }
    }
    let run_on = "(0, 0)\n(0, 1)\n(0, 2)\n(1, 2)\n(2, 2)\nDead end at (2, 0)";
    assert_says(&check(&line, false, run_on), "unreadable:", run_on);
    let titled = "Solving...\n[0, 2, -1, -1]\n[0, 3, 1, -1]\n[1, 3, 0, 2]";
    assert_says(&check("queens 4", false, titled), "unreadable:", titled);
    assert_says(
        &check("queens 4", false, &titled.replace("Solving...", "Solutions:")),
        "wrong:",
        "",
    );
    assert_says(&check("queens 2", false, "Stuck at [0, -1]\nDead end [1, -1]"), "unreadable:", "");

    for stuck in [
        "Dead end:\n[0, 2]\nDead end:\n[0, 3, 1]\n[1, 3, 0, 2]",
        "[0, 2]\nStuck!\n[0, 3, 1]\nStuck!\n[1, 3, 0, 2]",
        "Got stuck at [0, 2]\nGot stuck at [0, 3, 1]\n[1, 3, 0, 2]",
        "Output:\n[0, 2]\nStuck!\n[0, 3, 1]\nStuck!\n[1, 3, 0, 2]",
        "Reached a dead end:\n[0, 2]\nReached a dead end:\n[0, 3, 1]\n[1, 3, 0, 2]",
        "Solution:\n[2, 0, 3, 1]\n[3, 0, 2]\nStuck!\n[3, 1]\nStuck!",
        "Dead end\n[1, 3, 0, 2]\nDead end\n[1, 3, 0]\nDead end\n[2, 0, 3, 1]",
        "[1, 3, 0, 0] stuck\n[1, 4, 2, 0] stuck\n[2, 4, 1, 3]",
        "Got stuck: [0, 2]\nGot stuck: [0, 3, 1]\n[1, 3, 0, 2]",
        "Dead ends:\n[0, 2, 0, 0]\n[0, 3, 1, 0]\n[1, 3, 0, 2]",
        "Dead end:\n[0, 2, 0, 0]\n[2, 0, 3, 1]\nDead end:\n[3, 0, 2, 1]\nDead end:\n[3, 1, 2, 1]",
        "2 4 1 3\nDead end:\n1 3 0 0\nDead end:\n1 4 2 0",
        "Dead end:\n[0, 2, 0, 0]\nDead end:\n[0, 3, 1, 0]\n[1, 3, 0, 2]",
        "Solution 1:\n[1, 3, 0, 2]\nSolution 2:\n[2, 0, 3, 1]\n[3, 0, 2]\nStuck!\n[3, 1]\nStuck!",
    ] {
        assert_says(&check("queens 4", false, stuck), "unreadable:", stuck);
    }
    for faulty in [
        "Dead end\nSolution: [1, 3, 0, 2]\nSolution: [1, 3, 0, 0]\nSolution: [2, 0, 3, 1]",
        "Dead end\n[1, 3, 0, 0]\nDead end\n[2, 0, 3, 3]",
        "Dead end\n[0, 3, 1, 2]\n[1, 3, 0, 2]\n[2, 0, 3, 1]",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n1 0 0 0\n0 0 0 1\n0 1 0 0\n0 0 1 0\nStuck\n\n\
         0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
    ] {
        assert_says(&check("queens 4", true, faulty), "wrong:", faulty);
    }

    let prompted = "Enter n: Board\nQ...\n..Q.\n....\n....\n\nBoard\n.Q..\n...Q\nQ...\n..Q.";
    assert_says(&check("queens 4", false, prompted), "unreadable:", prompted);
    let illegal = format!("Enter k: {}", prompted.replace("..Q.\n....\n....", ".Q..\n..Q.\n...Q"));
    assert_says(&check("queens 4", false, &illegal), "wrong:", &illegal);

    // Its first moves look like the numbers of rows and columns.
    let (line, _file) = maze("S...\n..#.\n#..E");
    let boards = "1 0 0 0\n2 3 0 0\n0 4 5 6\n\n1 4 5 6\n2 3 0 7\n0 0 0 8\n\n\
        1 2 0 0\n0 3 0 0\n0 4 5 6\n\n1 2 0 0\n4 3 0 0\n0 0 0 0\n\n1 2 3 4\n0 0 0 5\n0 0 0 6";
    assert_says(&check(&line, true, boards), "unreadable:", boards);
}

#[test]
fn a_row_of_letters_for_arrows_is_no_faulty_list_of_moves() {
    let (line, _file) = maze("S..\n.#.\n..E");
    for board in ["R R D\n. # D\n. . E", "D    \nD #  \nR R  "] {
        assert_says(&check(&line, false, board), "unreadable:", board);
    }
    assert_says(&check(&line, false, "R R D"), "wrong:", "");
    assert_says(&check(&line, false, "[D, D, R, R,  ,  ,  ]\nNone"), "correct:", "");
}

#[test]
fn a_caption_is_no_row_of_a_picture() {
    let (line, _file) = maze("S.#....\n......E");
    let text = "Maze:\n    #\n\n-----\nPath found!\n*   #\n* * * * * * *";
    assert_says(&check(&line, false, text), "correct:", text);
}

#[test]
fn a_mark_in_the_frame_shows_that_the_squares_are_wider() {
    let (line, _file) = maze("S#E\n...");
    let text = "Maze:\n['S', '*', 'E']\n['.', '.', '.']\n\n['P', '*', 'P']\n['P', 'P', 'P']";
    assert_says(&check(&line, false, text), "correct:", text);
}

#[test]
fn a_floor_that_looks_like_a_mark_casts_doubt_on_a_fault() {
    let (line, _file) = maze("...\nS.E\n...");
    let after_the_maze = |path| format!("O O O\nS O E\nO O O\n\nO O O\nS O E\n{path}");
    assert_says(&check(&line, false, &after_the_maze("* * *")), "unreadable:", "");
    assert_says(&check(&line, false, &after_the_maze("* O *")), "wrong:", "");
    // A floor of dots is no path, even where one could cover it.
    assert_says(&check(&line, false, "...\nS.E\n...\n\n...\nS.E\n*.*"), "wrong:", "");
}

#[test]
fn lines_of_spaces_may_part_boards_whose_floor_is_spaces() {
    let (line, _file) = maze("....\nS.#E\n##..");
    let [high, higher] = [" ***\nS*#E\n##  ", "****\nS #E\n##  "];
    let text = ["    \nS #E\n##  ", high, higher].join("\n    \n");
    assert_says(&check(&line, true, &text), "correct: All 2", &text);
    // As many lines of spaces as make one more board.
    let spaced = format!("{text}\n    ");
    assert_says(&check(&line, true, &spaced), "correct: All 2", &spaced);
    let dotted = "....\nS.#E\n##..\n    \n.***\nS*#E\n##..\n    \nCalls: 8815";
    assert_says(&check(&line, false, dotted), "correct:", dotted);
    let broken = text.replace("****", "** *");
    assert_ne!(check(&line, true, &broken).grade, Grade::Correct);
    assert_says(&check(&line, false, "* * * *\nS   # E\n# #"), "correct:", "");
    assert_says(&check(&line, false, "** *\nS #E\n##  "), "wrong:", "");
}

#[test]
fn brackets_as_wide_as_the_board_are_no_row() {
    let (line, _file) = maze("S..\n.#.\n..E");
    for text in [
        "Solution (3 × 3):\n[1, 1, 1]\n[0, 0, 1]\n[0, 0, 1]",
        "Solution (3x3):\nS**\n.#*\n..E",
        "dx = [1, 0, -1]\nS**\n.#*\n..E",
    ] {
        assert_says(&check(&line, false, text), "correct:", text);
    }
}

#[test]
fn a_room_without_walls_may_be_printed_first() {
    let (line, _file) = maze("SE\n..");
    let text = "SE\n..\n\nSE\n**";
    assert_says(&check(&format!("{line} --placed 1,0"), true, text), "correct:", text);
    let (line, _file) = maze("S.....\n.....E");
    let denial = "Maze:\nS.....\n.....E\n\nNo solution";
    assert_says(&check(&line, false, denial), "wrong:", denial);
}

#[test]
fn walls_may_look_like_marks_or_moves() {
    let (line, _file) = maze("S..\n.#.\n.#E");
    assert_says(&check(&line, false, "1 1 1\n0 * 1\n0 * 1"), "correct:", "");
    assert_says(&check(&line, false, "1 0 1\n0 * 1\n0 * 1"), "wrong:", "");
    let (line, _file) = maze("S..\n###\n..E");
    assert_says(&check(&line, false, "S . .\nW W W\n. . E\nNo solution"), "correct:", "");
}

#[test]
fn south_and_east_are_moves_where_they_are_no_row() {
    let (line, _file) = maze("S.\n.E");
    for text in ["SE\nES", "Path: SE\nS.\n*E\nPath: ES\nS*\n.E"] {
        assert_says(&check(&line, true, text), "correct: All 2", text);
    }
    let (line, _file) = maze("S.E\n.E#");
    assert_says(&check(&line, true, "E E\nS E\nE S"), "correct: All 3", "");
    let (line, _file) = maze("S.E\n.#.");
    assert_says(&check(&line, true, "EE\nSE"), "wrong:", "");
}

#[test]
fn the_squares_of_a_one_letter_word_are_no_board() {
    let line = "word-search AAB/BAA --word B";
    assert_says(&check(line, true, "0,2\n1,0"), "correct: All 2", "");
    assert_says(&check(line, true, "0,2\n1,1"), "Row 1, column 1 holds A", "");
    assert_says(&check("word-search AB/BA --word B", true, "0 1\n1 0"), "correct: All 2", "");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn all_the_paths_that_solve_prints_are_correct(
        cells in "[.#]{2}\\.{5}".prop_map(|cells| Vec::from_iter(cells.chars().chain(['S', 'E']))).prop_shuffle(),
        grid in "[AB]{3}/[AB]{3}",
        word in "[AB]{1,2}",
    ) {
        let (maze, _file) = maze(&Vec::from_iter(cells.chunks(3).map(String::from_iter)).join("\n"));
        for line in [maze, format!("word-search {grid} --word {word}")] {
            for format in [Format::Board, Format::Line, Format::Json] {
                let text = printed_by(&line, format, None);
                assert_says(&check(&line, true, &text), "correct:", &format!("{line} {cells:?}\n{text}"));
            }
        }
    }
}
