//! Marking a class from the command line.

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
