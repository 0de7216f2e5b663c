//! Running the program with pipes for its output.

use std::process::{Command, Stdio};

pub const UNCHOOSE: &str = env!("CARGO_BIN_EXE_unchoose");

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// `line` is the arguments, as a shell would split them.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(UNCHOOSE);
    command.args(shlex::split(line).unwrap()).stdin(Stdio::null());
    command
}

pub fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap(), out, err }
}

pub fn run(line: &str) -> Outcome {
    outcome(&mut command(line))
}

/// The output of a command that must succeed.
#[track_caller]
pub fn output(line: &str) -> String {
    let outcome = run(line);
    assert_eq!(outcome.status, 0, "{line}: {outcome:?}");
    outcome.out
}

/// Runs in a folder that holds these files.
pub fn run_among(files: &[(&str, &str)], line: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    outcome(command(line).current_dir(&folder))
}
