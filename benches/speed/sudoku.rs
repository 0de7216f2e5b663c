//! Solving hard sudokus, against qqwing.

use std::fs::{self, File};
use std::process::Command;

use crate::timing::{PROGRAM, best, compare, output, report};

/// Names a file of 9×9 puzzles, each a line of 81 characters with one solution.
const PUZZLES: &str = "UNCHOOSE_BENCH_SUDOKUS";
/// qqwing is slow to make puzzles, so a few are solved many times over.
const GENERATED: &str = "50";
const REPEATS: usize = 30;

pub(crate) fn solve() {
    if Command::new("qqwing").arg("--version").output().is_err() {
        return println!("  skipped: qqwing is not installed");
    }
    let puzzles = match std::env::var_os(PUZZLES) {
        Some(path) => fs::read_to_string(&path)
            .unwrap_or_else(|error| panic!("{PUZZLES} names {path:?}: {error}")),
        None => {
            println!("  on qqwing's own expert puzzles; set {PUZZLES} to a file of harder ones");
            let expert = ["--generate", GENERATED, "--difficulty", "expert", "--one-line"];
            output(Command::new("qqwing").args(expert)).repeat(REPEATS)
        }
    };
    let file = tempfile::NamedTempFile::new().expect("a temporary file can be made");
    fs::write(&file, &puzzles).expect("a temporary file can be written");
    let run = |program, words: &[&str]| {
        let mut answers = String::new();
        let seconds = best(|| {
            let input = File::open(&file).expect("a temporary file can be read");
            answers = output(Command::new(program).args(words).stdin(input));
        });
        (seconds, answers)
    };

    let (baseline, theirs) = run("qqwing", &["--solve", "--one-line"]);
    let (seconds, ours) = run(PROGRAM, &["solve", "sudoku", "-", "--format", "line"]);
    assert!(ours == theirs, "the answers differ from qqwing's");
    report(&format!("baseline: qqwing, {} puzzles", ours.lines().count()), baseline, "");
    compare("solve sudoku", seconds, baseline);
}
