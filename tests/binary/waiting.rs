//! Nothing waits in silence.

use crate::pty::Pty;

#[test]
fn a_long_count_shows_an_estimate_and_ctrl_c_clears_it() {
    let mut pty = Pty::shell("exec \"$0\" count queens 20 --threads 1");
    pty.sees("%, about")
        .until("the bar to be whole", |pty| pty.raw.ends_with(b"\r"))
        .press("\x03")
        .sees("stopped before the end");
    assert!(pty.wait().signal().is_some());
    assert!(!pty.screen.screen().contents().contains('['));
}

#[test]
fn every_long_command_shows_how_far_it_has_got() {
    let folder = tempfile::tempdir().unwrap();
    let [lesson, gif] = ["long.txt", "a.gif"].map(|name| folder.path().join(name));
    std::fs::write(
        &lesson,
        "unchoose lesson 1\nshow: queens 40\nstep: solution 1\nsay: At last.\n",
    )
    .unwrap();
    for (arguments, status) in [
        ("solve queens 40 --all".to_owned(), "steps and 0 answers so far"),
        ("solve queens 40 --strategy backtrack".into(), "steps and 0 answers so far"),
        ("solve queens 20 --all >/dev/null".into(), "answers so far"),
        ("trace queens 20 --summary".into(), "so far"),
        ("trace queens 20 >/dev/null".into(), "so far"),
        // The bar fills, but a quick machine has less than a second left to estimate.
        (format!("export queens 40 --to 999 --panes board,map -o {}", gif.display()), "[="),
        (format!("lesson {}", lesson.display()), "so far"),
    ] {
        Pty::shell(&format!("exec \"$0\" {arguments}")).sees(status);
    }
}

#[test]
fn beside_a_pipe_progress_comes_in_whole_lines_and_erases_nothing() {
    for (pipeline, status) in [
        ("\"$0\" trace queens 20 | { read line; printf half; cat >/dev/null; }", "so far"),
        ("\"$0\" trace queens 20 | { read line; printf half; sleep 60; }", "so far"),
        ("{ printf half >&2; sleep 60; } | \"$0\" count color -", "waiting for the end"),
    ] {
        let mut pty = Pty::shell(pipeline);
        pty.sees(status);
        let rows = Vec::from_iter(pty.screen.screen().rows(0, 80));
        assert_eq!(rows[0].trim_end(), "half", "{pipeline}");
        assert!(rows[1].starts_with("unchoose: "), "{pipeline}: {rows:?}");
    }
}

#[test]
fn no_progress_runs_over_a_pager() {
    let mut pty = Pty::shell(
        "stty -echo; \"$0\" trace queens 20 | { read line && echo paging; sleep 2; }; echo ended",
    );
    assert_eq!(pty.sees("paging").sees("ended").count("unchoose:"), 0);
}

#[test]
fn a_wait_for_a_pipe_is_told_once() {
    let mut pty = Pty::shell("{ sleep 4; echo a b; } | \"$0\" count color -; echo ended");
    assert_eq!(pty.sees("ended").count("waiting"), 1);
}

#[test]
fn reading_from_the_keyboard_says_so_and_no_bar_runs_over_the_typing() {
    for (arguments, typed, printed) in
        [("count color -", "a b", "6"), ("check queens 4 --answers -", "1 3 0 2", "correct")]
    {
        let mut pty = Pty::shell(&format!("exec \"$0\" {arguments}"));
        pty.sees("Waiting for standard input").read(std::time::Duration::from_millis(700));
        assert_eq!(pty.count("so far"), 0);
        pty.press(&format!("{typed}\r\x04")).sees(printed);
    }
    let mut pty = Pty::shell("exec \"$0\" count subsets - +");
    assert!(pty.sees("4").count("Waiting") == 0);
}
