//! How a command ends.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;

use super::progress;
use crate::settings::CommandLine;
use crate::text::printable;

/// How a command that understood its input came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Success,
    /// There is no solution, or the student's work is wrong.
    No,
}

const BAD_INPUT: u8 = 2;

pub(super) fn exit_code(result: Result<Exit>) -> ExitCode {
    progress::end();
    let error = match result {
        Ok(Exit::Success) => return ExitCode::SUCCESS,
        Ok(Exit::No) => return ExitCode::FAILURE,
        Err(error) => error,
    };
    // Whoever closed the pipe has all that they wanted.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    match error.downcast_ref::<clap::Error>() {
        Some(usage) => say(usage.to_string().trim_end()),
        None => say(format_args!("error: {error:#}")),
    }
    ExitCode::from(BAD_INPUT)
}

/// Writes to standard error. Unlike `eprintln!`, it survives a dead terminal and escape codes.
pub(super) fn say(message: impl Display) {
    for line in message.to_string().split('\n') {
        let _ = progress::write_past(&mut io::stderr(), (printable(line) + "\n").as_bytes());
    }
}

/// Standard output, buffered. Flush it, so that errors are seen.
pub(super) fn output() -> impl Write {
    BufWriter::with_capacity(1 << 16, StandardOutput { is_terminal: io::stdout().is_terminal() })
}

struct StandardOutput {
    is_terminal: bool,
}

impl Write for StandardOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_terminal {
            progress::write_past(&mut io::stdout(), bytes).map(|()| bytes.len())
        } else {
            progress::write_redirected(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// A command for the user to run once this one has ended, and its pipes with it.
pub(super) fn for_later(command: CommandLine) -> String {
    let saved = command.clone().with_pipes_saved();
    saved
        .inspect_err(|error| say(format_args!("warning: {error:#}")))
        .unwrap_or(command)
        .to_string()
}
