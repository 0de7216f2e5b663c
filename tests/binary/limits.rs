//! At a limit the input is taken, past it every verb refuses, and below it no shape of text runs away.

use std::fmt::Display;

use crate::run::{Outcome, run_among};

const VERBS: [&str; 6] =
    ["solve", "count", "trace", "compare", "export -o out.svg", "check --answers in"];

/// Runs beside a file called `in`.
fn run_on(text: &str, line: &str) -> Outcome {
    run_among(&[("in", text)], line)
}

#[track_caller]
fn assert_refused(text: &str, line: &str, cause: &str) {
    let Outcome { status, out, err } = run_on(text, line);
    assert!(status == 2 && out.is_empty() && err.contains(cause), "{line:.60}: {status} {err}");
}

fn spaced(words: impl Iterator<Item = impl Display>) -> String {
    words.map(|word| format!("{word} ")).collect()
}

/// The input at a limit is taken. With one more, each verb refuses it.
#[track_caller]
fn assert_limit(limit: usize, cause: &str, file_and_problem: impl Fn(usize) -> (String, String)) {
    let (text, problem) = file_and_problem(limit);
    let taken = run_on(&text, &format!("trace {problem} --to 1"));
    assert!(taken.status == 0 && taken.out.contains(r#""step":1"#), "{}", taken.err);

    let (text, problem) = file_and_problem(limit + 1);
    for verb in VERBS {
        let (verb, options) = verb.split_once(' ').unwrap_or((verb, ""));
        assert_refused(&text, &format!("{verb} {problem} {options}"), cause);
    }
}

#[test]
fn a_graph_has_up_to_100_000_vertices() {
    assert_limit(100_000, "limit of 100,000 vertices", |n| {
        (format!("p edge {n} 0"), "color in".into())
    });
}

#[test]
fn a_short_file_cannot_stand_for_too_many_edges() {
    let text = format!("graph {{ {{{}}} -- {{{}}} }}", spaced(0..10_000), spaced(10_000..20_000));
    assert_refused(&text, "solve color in", "limit of 5,000,000 edges");
}

#[test]
fn a_grid_has_up_to_2_001_rows_and_columns() {
    let cause = "limit is 2001×2001";
    assert_limit(2_001, cause, |n| (".".repeat(n), "maze in".into()));
    assert_limit(2_001, cause, |n| ("AB\n".repeat(n), "word-search in --word AB".into()));
}

#[test]
fn a_text_far_too_large_for_a_grid_is_not_measured() {
    for text in ["A\n".repeat(200_000), "A".repeat(200_000)] {
        assert_refused(&text, "solve maze in", "far too large");
        assert_refused(&text, "solve word-search in --word A", "far too large");
    }
}

#[test]
fn a_sequence_has_up_to_64_items() {
    for problem in ["subsets", "permutations", "combination-sum --target 9"] {
        assert_limit(64, "limit is 64", |n| {
            (String::new(), format!("{problem} {}", spaced(1..=n)))
        });
    }
}

#[test]
fn a_text_to_break_has_up_to_10_000_characters() {
    assert_limit(10_000, "limit is 10,000", |n| {
        ("a".into(), format!("word-break {} --words-file in", "a".repeat(n)))
    });
}

#[test]
fn a_count_past_64_bits_is_refused() {
    assert_eq!(
        run_on("", &format!("count subsets {}", spaced(0..63))).out,
        format!("{}\n", 1_u64 << 63)
    );
    assert_refused("", &format!("count subsets {}", spaced(0..64)), "64-bit");
    assert_refused("p edge 41 0", "count color in", "2^64");
}

#[cfg(unix)]
#[test]
fn a_file_without_an_end_is_refused() {
    for line in ["solve maze", "count word-break a --words-file", "trace queens --log"] {
        assert_refused("", &format!("{line} /dev/zero"), "limit of 64 MiB");
    }
    // A printout is read a piece at a time, and the first is enough to tell.
    assert_refused("", "check queens --answers /dev/zero", "not a text file");
}

#[test]
fn no_nesting_overflows_the_stack() {
    const DEPTH: usize = 100_000;
    for opening in ["[", "{\"a\": ", "[("] {
        let text = opening.repeat(DEPTH);
        for problem in [
            "sudoku in",
            "color in",
            "maze in",
            "word-search in --word A",
            "word-break a --words-file in",
        ] {
            assert_refused(&text, &format!("solve {problem}"), "nested more than 32 deep");
        }
        for work in ["--answers", "--log"] {
            assert_eq!(run_on(&text, &format!("check queens 4 {work} in")).status, 2);
        }
    }
    let subgraphs = format!("graph {} a -- b {}", "{".repeat(DEPTH), "}".repeat(DEPTH));
    assert_eq!(run_on(&subgraphs, "solve color in").out, "a: 0\nb: 1\n");
}

// At these sizes, work that grew with the square of the text would take many minutes.

#[test]
fn a_graph_has_one_count_at_most() {
    let text = "1\nfrom to\n".repeat(5_000);
    assert_refused(&text, "solve color in", "found no edge");
}

#[test]
fn a_long_name_is_not_read_again_for_each_neighbour() {
    let text = format!("{} b c {}\nb c", "a".repeat(200_000), spaced(0..20_000));
    assert_eq!(run_on(&text, "count color in --colors 2").out, "0\n");
}

#[test]
fn a_drawn_cell_may_be_far_larger_than_its_text() {
    let wall = format!("+{}+\n", "-".repeat(50_000));
    let text = format!("{wall}{}{wall}", "|\n".repeat(50_000));
    assert_eq!(run_on(&text, "count maze in --start 0,0 --goal 0,0").out, "1\n");
}

#[test]
fn a_long_margin_is_not_read_again_for_each_item() {
    let margin = " ".repeat(200_000);
    assert_refused(
        &("[]".repeat(20_000) + &margin),
        "solve word-search in --word A",
        "limit is 2001×2001",
    );
    let puzzles = margin.clone() + &"12.434....4343.. ".repeat(2_000);
    assert_eq!(run_on(&puzzles, "solve sudoku in").out.lines().count(), 2_000);
}

#[test]
fn a_long_label_is_not_copied_for_each_answer() {
    let text = "z".repeat(200_000) + ": " + &"[1, 3, 0, 2] ".repeat(10_000);
    assert!(
        run_on(&text, "check queens 4 --answers in").out.contains("All 10,000 answers are legal")
    );
}

#[test]
fn a_solver_that_recurses_for_ever_is_replayed_only_so_far() {
    let log = "place 0 1\nplace 0 0\n".repeat(10_000);
    let replay =
        run_among(&[("maze", "..\n.."), ("log", &log)], "trace maze maze --log log --summary");
    assert!(replay.out.contains(r#""placed":201,"#), "{replay:?}");
}

#[test]
fn a_long_line_of_dot_is_not_read_again_for_each_attribute() {
    let text = format!("graph {{{}}}", "a--b[w=1,c=red];".repeat(200_000));
    assert_eq!(run_on(&text, "count color in --colors 2").out, "2\n");
}
