//! The program says how it read a file, and why a puzzle is likely to have no solution.

use crate::run::{command, outcome, run, run_among};

const ZOO: &[(&str, &str)] = &[("zoo", "C A T\nX O Y\nZ Q W\n\nCAT\nCOW\nYAK\n")];

#[test]
fn a_word_search_looks_for_the_words_that_its_file_lists() {
    let solved = run_among(ZOO, "solve word-search zoo");
    assert_eq!(
        (solved.status, &*solved.out),
        (1, "CAT: 0,0 0,1 0,2\nCOW: no solution\nYAK: no solution\n")
    );
    assert!(solved.err.contains("the file lists \"CAT\", \"COW\" and \"YAK\""));
    assert_eq!(solved.err.matches("--diagonals").count(), 1, "{}", solved.err);
    assert_eq!(run_among(ZOO, "count word-search zoo --diagonals").out, "1\n1\n0\n");
    let one = run_among(ZOO, "solve word-search zoo --word cow --diagonals --format line");
    assert_eq!(one.out, "0,0 1,1 2,2\n");
}

#[test]
fn no_solution_names_a_likely_cause_only_where_there_is_one() {
    for (line, cause) in [
        ("solve word-search DX/XO --word DO", "no solution. It is there with diagonal moves"),
        ("count word-search Ca/xt --word cat", "letter case"),
        ("solve word-break SunSet --words sun,set", "letter case"),
        ("solve word-break 'sun set' --words sun,set", "spaces"),
    ] {
        assert!(run(line).err.contains(cause), "{line}");
    }
    assert_eq!(run("solve word-break SunRise --words sun,set").err, "no solution\n");
    let maze = run_among(&[("m", "0 0 1\n1 0 1\n1 0 1")], "solve maze m");
    assert!(maze.err.contains("The goal, row 2, column 2, is a wall."), "{}", maze.err);
}

#[test]
fn a_file_that_is_not_utf8_is_said_to_be() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, b"Z\xfcrich Bern").unwrap();
    let solved = outcome(command("solve color").arg(file.path()));
    assert_eq!(solved.out, "Zürich: 0\nBern: 1\n");
    assert!(
        solved.err.contains("was read as Windows-1252; if letters look wrong, save it as UTF-8")
    );
}
