//! A search that starts from moves by hand, or from a log, loses nothing that its puzzle has.

use serde_json::Value;

use crate::run::{output, run, run_among};

const TWO_SUDOKUS: &str = "1.3...1..1.3.3.1\n1..4..1..1.3.3.1\n";

#[test]
fn a_race_with_a_log_gives_each_contestant_its_own_figures() {
    let log = output("trace queens 5 --bug skip-undo");
    let rows = |line: &str| -> Vec<Value> {
        serde_json::from_str(
            &run_among(
                &[("log.txt", &log)],
                &format!("compare queens 5 --all --format json {line}"),
            )
            .out,
        )
        .unwrap()
    };
    let with_log = rows("--log log.txt --with forward --with brute");
    assert_eq!(with_log[..2], rows("--with forward --with brute"));
    assert_eq!(with_log[2]["name"], "log");
    assert_eq!(with_log[2]["placed"], log.matches(r#""event":"place""#).count());
    assert_eq!(rows("--log log.txt"), [rows("--with backtrack").remove(0), with_log[2].clone()]);
}

#[test]
fn placed_queens_are_solved_counted_and_limited_as_given_ones_are() {
    for command in ["solve queens 40", "solve queens 20", "count queens 12", "count queens 40"] {
        let [placed, given] =
            ["placed", "given"].map(|option| run(&format!("{command} --{option} 0,0")));
        assert_eq!((placed.status, placed.out, placed.err), (given.status, given.out, given.err));
    }
    assert!(run("count queens 40 --placed 0,0").err.contains("up to 27"));
}

#[test]
fn an_answer_must_keep_what_is_placed() {
    let empty = "sudoku ................";
    for (problem, placed, other) in [
        ("queens 4", "0,1", "0,2"),
        (empty, "1,2=3", "1,2=4"),
        ("color", "0=G", "0=B"),
        ("color --colors 4", "0=G", "0=B"),
        ("knight 5", "1,2", "2,1"),
        ("word-search AB/BA --word AB", "0,0", "1,1"),
    ] {
        let status = |solved_with: &str, all: &str| {
            let answers = output(&format!("solve {problem} --placed {solved_with} {all}"));
            let line = format!("check {problem} --placed {placed} --answers a.txt {all}");
            run_among(&[("a.txt", &answers)], &line).status
        };
        assert_eq!(
            [status(placed, ""), status(placed, "--all"), status(other, "")],
            [0, 0, 1],
            "{problem}"
        );
    }
}

#[test]
fn a_placed_colour_may_be_written_in_any_way() {
    for (answer, status) in [
        ("a: green\nb: blue\n", 0),
        ("a: G\nb: B\n", 0),
        ("a: blue\nb: green\n", 1),
        ("a: white\nb: black\n", 0),
        ("a: 3\nb: 2\n", 0),
        ("a: 2\nb: 1\n", 0),
        ("a: 0\nb: 1\n", 1),
    ] {
        let line = "check color g.txt --placed 0=G --answers a.txt";
        assert_eq!(
            run_among(&[("g.txt", "a b"), ("a.txt", answer)], line).status,
            status,
            "{answer}"
        );
    }
}

#[test]
fn every_sudoku_of_a_file_gets_the_placed_digits_or_the_one_that_cannot_is_named() {
    let among = |line| run_among(&[("two.txt", TWO_SUDOKUS), ("log.txt", "place 0 1 2")], line);
    assert_eq!(among("count sudoku two.txt --placed 0,1=2").out, "2\n2\n");
    assert_eq!(
        among("solve sudoku two.txt --all --placed 0,1=2").out,
        "1234341221434321 1234341241232341\n".repeat(2)
    );

    let refused = among("solve sudoku two.txt --placed 0,1=4");
    assert!(
        refused.status == 2 && refused.out.is_empty() && refused.err.contains("2 of 2"),
        "{refused:?}"
    );
    assert!(
        among("check sudoku two.txt --placed 0,1=2 --answers log.txt").err.contains("--puzzle K")
    );
    assert!(among("solve sudoku two.txt --placed 0,0=1").err.contains("1 of 2"));
    assert!(among("check sudoku two.txt --log log.txt").err.contains("held to the first"));
}

#[test]
fn a_graph_keeps_its_warnings() {
    let warned = |line| run_among(&[("g.txt", "a b\nb b\n")], line).err;
    assert!(warned("solve color g.txt").starts_with("warning"));
    assert_eq!(warned("solve color g.txt --placed 0=B"), warned("solve color g.txt"));
}

#[cfg(unix)]
#[test]
fn a_file_read_as_standard_input_is_named_by_its_copy() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log.txt");
    std::fs::write(&log, "place 0 0\nplace 1 1\n").unwrap();
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_unchoose"))
        .args(["check", "queens", "4", "--log", "/dev/stdin"])
        .env("TMPDIR", folder.path())
        .stdin(std::fs::File::open(log).unwrap())
        .output()
        .unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.contains(&format!("--log {}/unchoose-", folder.path().display())), "{report}");
}
