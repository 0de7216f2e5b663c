//! What scripts rely on: formats and exit statuses.

use std::io::Read;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::run::{command, output, run};

#[test]
fn solve_prints_each_format() {
    let boards: Value =
        serde_json::from_str(&output("solve queens 4 --all --format json")).unwrap();
    assert_eq!(boards, json!([[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]));
    assert_eq!(
        output("solve queens 4 --all"),
        ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"
    );
    assert_eq!(
        output("solve queens 4 --format grid"),
        "_ _ _ _\n|0|X|0|0|\n|0|0|0|X|\n|X|0|0|0|\n|0|0|X|0|\n"
    );
    assert_eq!(
        output("solve --format line --limit 2 queens"),
        "0 4 7 5 2 6 1 3\n0 5 7 2 6 3 1 4\n"
    );
    assert_eq!(output("solve queens 4 --by columns --format line"), "2 0 3 1\n");
    assert_eq!(output("solve queens 4 --given 0,2 --all --format line"), "2 0 3 1\n");
}

#[test]
fn no_solution_is_status_1_for_solve_and_a_plain_0_for_count() {
    let outcome = run("solve queens 3 --format json");
    assert_eq!((outcome.status, outcome.out.as_str()), (1, "[]\n"));
    assert_eq!(output("count queens 3"), "0\n");
    let outcome = run("solve queens --given 0,0 --given 3,3");
    assert_eq!(outcome.status, 1);
    assert!(outcome.err.contains("row 0, column 0") && outcome.err.contains("row 3, column 3"));
}

#[test]
fn trace_prints_a_window_of_events_or_their_totals() {
    let second = r#"{"step":2,"event":"prune","depth":1,"choice":[1,0],"culprit":[0,0],"reason":"column","text":"Row 1, column 0 is in the same column as the queen at row 0, column 0."}"#;
    assert_eq!(output("trace queens --from 2 --to 2").trim_end(), second);
    let whole = output("trace queens 6");
    let window: Vec<_> = whole.lines().skip(499).take(101).collect();
    assert_eq!(output("trace queens 6 --from 500 --to 600").lines().collect::<Vec<_>>(), window);
    assert_eq!(output("trace queens 4 --limit 1 --format text").lines().count(), 31);
    assert_eq!(
        output("trace queens --summary"),
        "{\"steps\":17868,\"placed\":2056,\"pruned\":13664,\"backtracks\":2056,\"solutions\":92}\n"
    );
}

#[test]
fn a_narrow_lists_what_it_removes() {
    let line: Value =
        serde_json::from_str(&output("trace queens 4 --strategy forward --from 2 --to 2")).unwrap();
    assert_eq!(line["removed"], json!([[1, 0], [1, 1], [2, 0], [2, 2], [3, 0], [3, 3]]));
}

#[test]
fn bad_input_is_one_message_and_status_2() {
    for (line, cause) in [
        ("queens 0", "from 1 to 64"),
        ("queens -1", "from 1 to 64"),
        ("65", "from 1 to 64"),
        ("solve queens eight", "from 1 to 64"),
        ("queens 4 --given 4,0", "off the 4×4 board"),
        ("queens --given 1", "ROW,COLUMN"),
        ("qeens", "did you mean 'queens'?"),
        ("solve suduko", "did you mean 'sudoku'?"),
        ("queens --speed 0", "from 0.5 up"),
        ("queens --speed nan", "from 0.5 up"),
        ("queens --step 99999999999999999999", "too large"),
        ("solve queens --limit 0", "from 1 up"),
        ("trace queens --from 9 --to 3", "comes after"),
        ("solve maze --strategy arc", "it applies to queens, sudoku and color"),
        ("solve queens --bug skip-undo --pick mrv", "cannot go with --pick mrv"),
        ("solve maze --format grid", "is for queens"),
        ("count queens 28", "27"),
    ] {
        let outcome = run(line);
        assert_eq!((outcome.status, outcome.out.as_str()), (2, ""), "{line}");
        assert!(
            outcome.err.contains(cause) && outcome.err.matches("error:").count() == 1,
            "{line}: {}",
            outcome.err
        );
    }
}

#[test]
fn without_a_terminal_the_visualizer_prints_what_solve_would() {
    let outcome = run("6");
    assert_eq!((outcome.status, outcome.out), (0, output("solve queens 6")));
    assert_eq!(outcome.err.lines().count(), 1);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in ["trace queens 20", "solve queens 13 --all", "solve permutations abcdefghijkl"] {
        let mut child =
            command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()), "{line}");
    }
}

#[test]
fn completions_and_the_manual_know_every_option() {
    for text in
        [output("completions bash"), output("completions zsh"), output("man").replace("\\-", "-")]
    {
        for word in ["word-break", "--given", "--strategy", "--max-steps", "--words-file"] {
            assert!(text.contains(word), "{word}");
        }
    }
}
