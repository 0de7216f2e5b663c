//! Running things against the clock, and printing the result.

use std::io;
use std::process::{Command, Stdio};
use std::time::Instant;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_unchoose");

/// Runs are repeated for about this many seconds.
const BUDGET: f64 = 3.0;

/// The least wall time of some runs, in seconds. Noise only ever adds time.
pub(crate) fn best(mut run: impl FnMut()) -> f64 {
    let (started, mut best) = (Instant::now(), f64::MAX);
    while started.elapsed().as_secs_f64() < BUDGET {
        best = best.min(once(&mut run));
    }
    best
}

pub(crate) fn once(run: impl FnOnce()) -> f64 {
    let started = Instant::now();
    run();
    started.elapsed().as_secs_f64()
}

pub(crate) fn unchoose(line: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(line.split(' '));
    command
}

pub(crate) fn output(command: &mut Command) -> String {
    let output = command.output().expect("the program starts");
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).expect("the output is text")
}

/// The time of a command that must print this. A fast wrong answer is no result.
pub(crate) fn printing(command: &mut Command, expected: &str) -> f64 {
    best(|| assert!(output(command).contains(expected), "{command:?} must print {expected}"))
}

/// The time of a command with a long output, which is read from a pipe and dropped.
pub(crate) fn streaming(command: &mut Command) -> f64 {
    best(|| {
        let mut child = command.stdout(Stdio::piped()).spawn().expect("the program starts");
        let mut pipe = child.stdout.take().expect("the output is piped");
        io::copy(&mut pipe, &mut io::sink()).expect("the pipe can be read");
        assert!(child.wait().is_ok_and(|status| status.success()));
    })
}

pub(crate) fn report(what: &str, seconds: f64, remark: &str) {
    println!("  {what:<52}{:>10.1} ms  {remark}", 1e3 * seconds);
}

/// Reports a time, and how it compares with the baseline's.
pub(crate) fn compare(what: &str, seconds: f64, baseline: f64) {
    let remark = if seconds <= baseline {
        format!("{:.1}x as fast", baseline / seconds)
    } else {
        format!("{:.2}x the time", seconds / baseline)
    };
    report(what, seconds, &remark);
}
