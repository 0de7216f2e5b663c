//! `unchoose run`. The tests that start an interpreter are ignored unless they are asked for.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::pty::Pty;
use crate::run::{Outcome, command, outcome, output, run, run_among};

const EXAMPLE: &str = "assets/examples/queens-recording.jsonl";
const COUNTDOWN: &str = "def down(n):\n    if n:\n        down(n - 1)\n";

fn run_python(source: &str, options: &str) -> Outcome {
    run_among(&[("p.py", source)], &format!("run p.py {options}"))
}

fn report(outcome: &Outcome) -> Value {
    serde_json::from_str(&outcome.out).unwrap_or_else(|_| panic!("{outcome:?}"))
}

#[track_caller]
fn assert_refused(outcome: Outcome, cause: &str) {
    assert!(
        outcome.status == 2 && outcome.out.is_empty() && outcome.err.contains(cause),
        "{outcome:?}"
    );
}

#[test]
fn a_saved_recording_needs_no_interpreter_and_the_status_says_whether_a_finding_is_sure() {
    let asked = outcome(command(&format!("run {EXAMPLE} --format json")).env("PATH", ""));
    let text = report(&asked)["findings"][0]["text"].clone();
    let finding = json!({"kind": "undo", "sure": false, "line": 19, "step": 9, "text": text});
    assert_eq!(report(&asked), json!({"function": "solve", "calls": 5, "findings": [finding]}));
    assert_eq!(asked.status, 0);

    let sure = run(&format!("run {EXAMPLE} --as 'queens 4'"));
    assert!(
        sure.status == 1 && sure.out.starts_with("faulty_queens.py:19: bug (undo), at step 9\n")
    );
    assert!(output("run tests/recordings/five-queens.jsonl").contains("It was checked for"));
}

#[test]
fn what_cannot_be_run_is_refused_with_its_cause() {
    let without_tools = |file: &str| outcome(command(&format!("run {file}")).env("PATH", ""));
    assert_refused(without_tools("examples/programs/palindromes.py"), "install Python");
    assert_refused(without_tools("tests/programs/faulty/ColouringWiped.java"), "install a JDK");
    assert_refused(run("run nowhere.py"), "there is no file");
    assert_refused(run("run README.md"), "is not a recording");
    assert_refused(run_among(&[("a.cpp", "int main() {}")], "run a.cpp"), ".py or .java");
    assert_refused(run(&format!("run {EXAMPLE} --as maze")), "queens and sudoku");
    assert_refused(run(&format!("run {EXAMPLE} --as recording")), "queens and sudoku");
    assert_refused(run(&format!("run {EXAMPLE} --function nope")), "it has solve");
    assert_refused(run_python("", "--save p.py"), "--save would write over p.py");
    assert_refused(run_python("", "--save new/"), "plain file");
    assert_refused(run_python("", "--as ''"), "names no puzzle");
    assert_refused(run_among(&[("r", "{\"recording\":2}")], "run r"), "version 2");
}

#[test]
fn saving_through_a_link_never_destroys_the_program() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("p.py"), COUNTDOWN).unwrap();
    std::os::unix::fs::symlink("p.py", folder.path().join("link")).unwrap();
    assert_refused(outcome(command("run p.py --save link").current_dir(&folder)), "is a program");
}

#[test]
fn a_name_in_a_recording_stays_text() {
    let text = fs::read_to_string(EXAMPLE).unwrap().replace("faulty_", "\\u001b[31m");
    for line in ["compare recording r", "run r", "trace recording r --format text"] {
        assert!(!run_among(&[("r", &text)], line).out.contains('\x1b'), "{line}");
    }
}

#[test]
fn nothing_but_run_executes_a_program() {
    let lesson = "unchoose lesson 1\nshow: recording p.py\nsay: Look.\n";
    for line in ["recording p.py", "trace recording p.py", "solve recording p.py", "lesson l.txt"] {
        assert_refused(run_among(&[("p.py", COUNTDOWN), ("l.txt", lesson)], line), "is a program");
    }
}

#[test]
fn the_screen_opens_at_the_finding_and_f_goes_round_them() {
    let mut pty = Pty::open(&format!("run {EXAMPLE} --as 'queens 4'"));
    pty.sees("›19").sees("nothing removes it").press("f").sees("turns down row 0, column 1");
    pty.press("f").sees("nothing removes it").press("q").sees("To resume here");
    assert_eq!(pty.wait().exit_code(), 1);
}

#[test]
#[ignore = "needs Python"]
fn the_built_in_recording_is_that_of_the_example_program() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy").display().to_string();
    output(&format!("run examples/programs/faulty_queens.py --save {copy}"));
    assert_eq!(output(&format!("trace recording {copy}")), output("trace recording"));
    assert_eq!(
        output("run examples/programs/parentheses.py --format json -- 4"),
        "{\"function\":\"extend\",\"calls\":64,\"findings\":[]}\n"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_cannot_be_recorded_is_told_what_to_do() {
    assert_refused(run_python("def f(:\n", ""), "p.py, line 1");
    assert_refused(run_python("print(1)\n", ""), "no function in p.py calls itself");
    assert_refused(run_python(COUNTDOWN, ""), "nothing in p.py calls down");
    assert_refused(
        run_python(&format!("{COUNTDOWN}down(int(input()))\n"), ""),
        "wanted input on line 4",
    );
    assert_refused(run_python(&format!("{COUNTDOWN}down(m)\n"), ""), "NameError");
}

#[test]
#[ignore = "needs Python"]
fn output_goes_to_standard_error_as_text() {
    let done = run_python(
        &format!(
            "{COUNTDOWN}import sys\nprint('\\x1b[2J', sys.stdout.name)\nprint('\\x1b[3J', file=sys.stderr)\ndown(3)\n"
        ),
        "--format json",
    );
    assert_eq!(report(&done)["calls"], 4);
    assert!(
        ["\\u{1b}[2J <stdout>", "\\u{1b}[3J"].iter().all(|text| done.err.contains(text))
            && !done.err.contains('\x1b'),
        "{done:?}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_prompt_is_answered_at_the_terminal_and_the_keys_then_reach_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("p.py");
    fs::write(&file, format!("{COUNTDOWN}down(int(input('How deep? ')))\n")).unwrap();
    let mut pty = Pty::shell(&format!("exec \"$0\" run {}", file.display()));
    pty.sees("How deep?").press("7\r").sees("calls down(7)").press("l").sees("calls down(6)");
    pty.press("q").sees("To resume here: unchoose run");
    assert!(pty.wait().success());
}

/// It starts a child, notes both their ids, and then does `last` in a recursive call.
fn with_a_child(folder: &Path, last: &str) -> String {
    let (file, ids) = (folder.join("p.py"), folder.join("ids"));
    let start = "import os, subprocess, sys, time\nchild = subprocess.Popen(['sleep', '600'])\n";
    let note = format!("with open({ids:?}, 'w') as ids: print(os.getpid(), child.pid, file=ids)\n");
    let down = format!("def down(n):\n    if n:\n        down(n - 1)\n    {last}\ndown(2)\n");
    fs::write(&file, [start, &note, &down].concat()).unwrap();
    file.display().to_string()
}

fn assert_all_have_ended(folder: &Path) {
    let ids = fs::read_to_string(folder.join("ids")).unwrap();
    let is_running = |id: &str| {
        let state = std::process::Command::new("ps")
            .args(["-o", "stat=", "-p", id])
            .output()
            .unwrap()
            .stdout;
        !state.is_empty() && !state.contains(&b'Z')
    };
    let deadline = Instant::now() + Duration::from_secs(10);
    while ids.split_whitespace().any(is_running) {
        assert!(Instant::now() < deadline, "one of {ids} is still running");
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[test]
#[ignore = "needs Python"]
fn no_process_is_left_behind_however_the_run_ends() {
    let folder = tempfile::tempdir().unwrap();
    let limits = [
        ("pass", "Followed 3 calls"),
        ("sys.setrecursionlimit(9999); down(0)", "1,200 calls deep"),
        ("time.sleep(600)", "45 seconds"),
    ];
    for (last, note) in limits {
        let done = run(&format!("run {}", with_a_child(folder.path(), last)));
        assert!(done.status < 2 && done.err.contains(note), "{done:?}");
        assert_all_have_ended(folder.path());
    }

    let waiting = format!("exec \"$0\" run {}", with_a_child(folder.path(), "time.sleep(600)"));
    let mut pty = Pty::shell(&waiting);
    pty.sees("3 calls").press("\x03").sees("stopped by Ctrl-C").sees("q quit");
    assert_all_have_ended(folder.path());

    Pty::shell(&waiting).sees("3 calls").signal(rustix::process::Signal::KILL);
    assert_all_have_ended(folder.path());
}
