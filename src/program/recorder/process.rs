//! A running recorder, which takes all that it has started with it when it is dropped.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Context, Result};

use crate::program::recording::Limit;

pub(super) struct Process {
    child: Child,
    /// Its output, some whole lines at a time.
    pub(super) output: Receiver<Vec<u8>>,
    /// What is written to its standard error, which must not reach the terminal as it is.
    pub(super) remarks: Receiver<Vec<u8>>,
}

impl Process {
    pub(super) fn start(mut command: Command) -> Result<Self> {
        // In a group of its own it can be ended whole, but cannot read the terminal itself.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let name = command.get_program().display().to_string();
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {name}"))?;
        let (stdout, stderr) =
            child.stdout.take().zip(child.stderr.take()).context("the recorder has no output")?;
        let output = pieces(stdout.take(2 * (Limit::MEBIBYTES << 20)), true);
        Ok(Self { child, output, remarks: pieces(stderr, false) })
    }

    /// Ends it and all that it has started.
    pub(super) fn kill(&self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        #[cfg(windows)]
        let _ = Command::new("taskkill")
            .args(["/F", "/T", "/PID", &self.child.id().to_string()])
            .output();
    }

    /// Hands on a line that has been typed. It never waits, so no key is taken from the screen later.
    #[cfg(unix)]
    pub(super) fn pass_on_typing(&mut self) {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        let (keyboard, mut line) = (io::stdin(), [0; 4096]);
        let Some(input) = &mut self.child.stdin else { return };
        let mut ends = [PollFd::new(&keyboard, PollFlags::IN), PollFd::new(input, PollFlags::OUT)];
        if poll(&mut ends, Some(&Timespec::default())) == Ok(2) {
            let length = rustix::io::read(&keyboard, &mut line).unwrap_or(0);
            if length == 0 || io::Write::write_all(input, &line[..length]).is_err() {
                self.child.stdin = None;
            }
        }
    }

    #[cfg(not(unix))]
    pub(super) fn pass_on_typing(&mut self) {}
}

/// What comes through a pipe, as it comes, and if asked in `whole_lines`.
fn pieces(pipe: impl Read + Send + 'static, whole_lines: bool) -> Receiver<Vec<u8>> {
    let (sender, pieces) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let mut pipe = BufReader::with_capacity(1 << 16, pipe);
        while let Ok(arrived @ [_, ..]) = pipe.fill_buf() {
            let mut piece = arrived.to_vec();
            pipe.consume(piece.len());
            if whole_lines && !piece.ends_with(b"\n") {
                let _ = pipe.read_until(b'\n', &mut piece);
            }
            if sender.send(piece).is_err() {
                break;
            }
        }
    });
    pieces
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
    }
}
