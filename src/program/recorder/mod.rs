//! Running a user's program under a recorder. Nothing else in the crate executes anything.

mod launch;
mod process;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::Run;
use super::recording::{Limit, Reader, Reading};
use crate::text::quoted;
use launch::Interpreter;
use process::Process;

const TICK: Duration = Duration::from_millis(50);
/// Of standard error, so that a flood of it cannot hold up the clock.
const PIECES_AT_ONCE: usize = 20;

/// A program, and how to call it.
pub(crate) struct Program<'a> {
    pub(crate) file: &'a str,
    pub(crate) function: Option<&'a str>,
    pub(crate) arguments: &'a [String],
}

/// What someone who waits for a recording should hear of.
pub(crate) enum News<'a> {
    Printed(&'a str),
    /// The program waits for input, and its time does not count.
    Waiting,
    Running {
        calls: u64,
        spent: Duration,
        allowed: Duration,
    },
}

impl Program<'_> {
    /// Our own standard input or, where a program could not read that itself, a pipe for what is typed.
    pub(crate) fn users_input() -> Stdio {
        if cfg!(unix) && io::stdin().is_terminal() { Stdio::piped() } else { Stdio::inherit() }
    }

    /// Whether a file of this name is a program that can be recorded.
    pub(crate) fn is_one(file: &str) -> bool {
        Interpreter::of(file).is_some()
    }

    /// Runs it to its end or to a limit, or until `tell` says to stop, and writes what is recorded to `copy` too.
    pub(crate) fn record(
        &self,
        input: Stdio,
        copy: &mut dyn Write,
        tell: &mut dyn FnMut(News) -> ControlFlow<()>,
    ) -> Result<Run> {
        let file = self.file;
        let interpreter =
            Interpreter::of(file).with_context(|| format!("{file} is neither Python nor Java"))?;
        ensure!(Path::new(file).is_file(), "there is no file {}", quoted(file));
        let folder = tempfile::Builder::new()
            .prefix("unchoose-")
            .tempdir()
            .context("cannot make a temporary folder")?;
        let mut command = interpreter.recorder(folder.path())?;
        command.args([self.function.unwrap_or_default(), file]).args(self.arguments).stdin(input);

        let mut reader = Reader::default();
        let mut process = Process::start(command)?;
        let limit = self.follow(&mut process, &mut reader, copy, tell);
        process.kill();
        let last_words = std::iter::from_fn(|| process.remarks.recv_timeout(TICK).ok());
        last_words
            .take(PIECES_AT_ONCE)
            .for_each(|piece| _ = tell(News::Printed(&String::from_utf8_lossy(&piece))));
        drop(process);
        if let Some(limit) = limit? {
            ensure!(
                reader.has_begun(),
                "{file} had not started when it was stopped {}",
                limit.worded()
            );
            let last = serde_json::to_string(&("stopped", limit))?;
            reader.take(last.as_bytes())?;
            writeln!(copy, "{last}")?;
        }
        let recording = reader.finish().with_context(|| format!("the recorder ended before it had read {file}; it needs Python 3.9, or a JDK of version 11, or later"))?;
        Run::new(recording, self.function)
    }

    /// Returns the limit, if one is reached.
    fn follow(
        &self,
        process: &mut Process,
        reader: &mut Reader,
        copy: &mut dyn Write,
        tell: &mut dyn FnMut(News) -> ControlFlow<()>,
    ) -> Result<Option<Limit>> {
        let (allowed, mut spent) = (Duration::from_secs(Limit::SECONDS), Duration::ZERO);
        let (mut clock, mut is_waiting) = (Instant::now(), false);
        while spent < allowed {
            let lines = match process.output.recv_timeout(TICK) {
                Ok(lines) => lines,
                Err(RecvTimeoutError::Timeout) => Vec::new(),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
            };
            let passed = std::mem::replace(&mut clock, Instant::now()).elapsed();
            // A longer gap means that we were suspended, or held up by whoever reads our output.
            spent += if is_waiting { Duration::ZERO } else { passed.min(10 * TICK) };
            for line in
                lines.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"))
            {
                let reading =
                    reader.take(line).context("the recorder wrote what cannot be read")?;
                is_waiting = matches!(reading, Reading::Waiting);
                match reading {
                    Reading::Nothing | Reading::Waiting => continue,
                    Reading::Record => {}
                    Reading::Printed(text) => _ = tell(News::Printed(&text)),
                    Reading::Invalid(0, message) => bail!("{}: {message}", self.file),
                    Reading::Invalid(line, message) => {
                        bail!("{}, line {line}: {message}; mend that, and run it again", self.file)
                    }
                }
                copy.write_all(line).context("cannot keep the recording")?;
                if reader.has_ended() || reader.limit_reached().is_some() {
                    return Ok(reader.limit_reached().filter(|_| !reader.has_ended()));
                }
            }
            for piece in process.remarks.try_iter().take(PIECES_AT_ONCE) {
                _ = tell(News::Printed(&String::from_utf8_lossy(&piece)));
            }
            process.pass_on_typing();
            let news = if is_waiting {
                News::Waiting
            } else {
                News::Running { calls: reader.calls, spent, allowed }
            };
            if tell(news).is_break() {
                return Ok(Some(Limit::Interrupt));
            }
        }
        Ok(Some(Limit::Time))
    }
}
