//! Marking a class from the command line.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::run::{output, run_among};

const CLASS: &[(&str, &str)] = &[("good", "1 3 0 2"), ("=bad", "0 1 2 3"), ("binary", "\x01\x02")];

#[test]
fn the_status_is_that_of_the_worst_file() {
    for (files, status) in [("good", 0), ("good =bad", 1), ("binary good", 2)] {
        assert_eq!(run_among(CLASS, &format!("check queens 4 --answers {files}")).status, status);
    }
}

#[test]
fn each_file_gets_a_row_even_after_an_unreadable_one() {
    let marks = |format| {
        run_among(CLASS, &format!("check queens 4 --format {format} --answers binary =bad good"))
            .out
    };
    let rows: Vec<Value> = serde_json::from_str(&marks("json")).unwrap();
    let verdicts: Value = rows.iter().map(|row| row["verdict"].clone()).collect();
    assert_eq!(verdicts, json!(["unreadable", "wrong", "correct"]));
    assert!(marks("csv").lines().nth(2).unwrap().starts_with("'=bad,wrong,1,1,0,,1,"));
}

#[test]
fn wrong_work_is_sent_to_run_in_every_format() {
    for format in ["text", "csv", "json"] {
        let checked = run_among(CLASS, &format!("check queens 4 --format {format} --answers =bad"));
        let advice = if format == "text" { checked.out } else { checked.err };
        assert!(advice.contains("unchoose run PROGRAM"), "{format}");
    }
}

#[test]
fn a_faulty_trace_names_its_bug_and_the_command_that_replays_it() {
    let log = output("trace queens 4 --bug short-loop");
    let checked = run_among(&[("log", &log)], "check queens 4 --log log");
    assert_eq!(checked.status, 1);
    assert!(
        checked.out.contains("short-loop: ")
            && checked.out.contains("To see it: unchoose queens 4 --log log\n")
    );
    let replayed = run_among(&[("log", &log)], "trace queens 4 --log log");
    assert!(replayed.out.contains("First fault, line"));
}

/// The arguments of a small puzzle, the text of the file `in` that they may name, and the methods that solve it.
type Exercise = (String, String, Vec<String>);

fn exercises() -> impl Strategy<Value = Vec<Exercise>> {
    let mut constraint_methods = vec![String::new()];
    for strategy in ["brute", "backtrack", "forward", "arc"] {
        let heuristics = ["", " --pick mrv --order lcv"].into_iter().take(if strategy == "brute" {
            1
        } else {
            2
        });
        constraint_methods
            .extend(heuristics.map(|heuristics| format!("--strategy {strategy}{heuristics}")));
    }
    let inputs = (
        (1..6_usize, any::<u16>(), "([a-c] [d-e]\n){2,5}", "[.#]{2}\n[.#]\\.[.#]\n\\.[.#]"),
        ("[AB]{3}/[AB]{3}", "[AB]{1,4}", "[1-3]( [1-3]){0,3}", 1..8_usize, "[ab]{1,6}"),
    );
    inputs.prop_map(move |((n, blanks, graph, maze), (grid, word, items, target, text))| {
        let cell =
            |(at, digit): (usize, char)| if at < 12 && blanks >> at & 3 == 0 { '.' } else { digit };
        let sudoku: String = "1234341221434321".char_indices().map(cell).collect();
        let with = |option: &str| vec![String::new(), option.into()];
        let plain = |line: String| (line, String::new(), vec![String::new()]);
        vec![
            (
                format!("queens {n}"),
                String::new(),
                [constraint_methods.clone(), vec!["--by columns".into()]].concat(),
            ),
            (format!("sudoku {sudoku}"), String::new(), constraint_methods.clone()),
            (
                format!("sudoku --random {blanks} --box 2x2"),
                String::new(),
                constraint_methods.clone(),
            ),
            (format!("color in --colors {}", n.min(3)), graph.clone(), constraint_methods.clone()),
            ("hamiltonian in".into(), graph, vec![String::new()]),
            plain(format!(
                "knapsack --weights {0} --values {0} --capacity {target}",
                items.replace(' ', ",")
            )),
            plain(format!("subset-sum {items} --target {target}")),
            (format!("knight 3x{n}"), String::new(), with("--order warnsdorff")),
            ("maze in".into(), format!("S{maze}E"), vec![String::new()]),
            plain(format!("word-search {grid} --word {word}")),
            plain(format!("word-search {grid} --word {word} --diagonals")),
            plain(format!("subsets {items}")),
            plain(format!("permutations {items}")),
            plain(format!("combination-sum {items} --target {target}")),
            (format!("word-break {text} --words a,ab,bb,ba"), String::new(), with("--memo")),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4, rng_seed: RngSeed::Fixed(14), failure_persistence: None, max_shrink_iters: 0, ..Default::default() })]

    #[test]
    fn all_that_a_correct_solver_prints_passes(exercises in exercises()) {
        for (puzzle, input, methods) in &exercises {
            let printed = |line: String| run_among(&[("in", input)], &line);
            let passes = |option: &str, outputs: &[String]| {
                let names = Vec::from_iter((0..outputs.len()).map(|number| number.to_string()));
                let mut files = Vec::from_iter(names.iter().zip(outputs).map(|(name, text)| (&**name, &**text)));
                files.push(("in", input));
                let checked = run_among(&files, &format!("check {puzzle} {option} {}", names.join(" ")));
                assert_eq!(checked.status, 0, "{puzzle} {option}\n{input}\n{outputs:#?}\n{}{}", checked.out, checked.err);
            };
            let problem = puzzle.split(' ').next().unwrap();
            let formats = ["board", "line", "json", "grid"].into_iter().take(if problem == "queens" { 4 } else { 3 });
            for (extent, all) in [("", ""), ("--limit 1", ""), ("--limit 2", ""), ("--all", "--all")] {
                // A search for the best that is cut short has not found it.
                if problem == "knapsack" && extent.starts_with("--limit") {
                    continue;
                }
                let solved = |method: &String| formats.clone().map(|format| {
                    let solved = printed(format!("solve {puzzle} {method} {extent} --format {format}"));
                    assert!(solved.status < 2, "{puzzle} {method}: {}", solved.err);
                    solved.out
                }).collect::<Vec<_>>();
                passes(&format!("{all} --answers"), &Vec::from_iter(methods.iter().flat_map(solved)));
            }
            if ["queens", "sudoku", "knight", "maze", "word-search"].contains(&problem) {
                for method in methods {
                    passes("--all --log", &[printed(format!("trace {puzzle} {method}")).out]);
                }
            }
        }
    }
}
