//! Signals and hang-ups, handled on threads of their own.
//!
//! The main thread cannot do it: once the window is closed, crossterm's `poll` spins and never
//! returns.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::guard::{give_back, take_over};

/// Starts the two threads, once. They stay, as a signal's default action cannot be put back.
pub(super) fn watch() -> io::Result<()> {
    static STARTED: AtomicBool = AtomicBool::new(false);
    if !STARTED.swap(true, Ordering::SeqCst) {
        let mut signals = Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT])?;
        thread::Builder::new().spawn(move || signals.forever().for_each(obey))?;
        thread::Builder::new().spawn(|| {
            wait_for_hang_up();
            obey(SIGHUP);
        })?;
    }
    Ok(())
}

/// Stops the whole job, so that the shell gets its prompt back even from a pipeline or a script.
pub(super) fn stop_job() {
    give_back();
    let _ = kill_current_process_group(Signal::TSTP);
}

fn obey(signal: i32) {
    let _no_frame_meanwhile = io::stdout().lock();
    give_back();
    if signal == SIGCONT {
        // A resize is the event that wakes the main thread and has it repaint.
        let _ = take_over().and_then(|()| raise(SIGWINCH));
    } else {
        let _ = emulate_default_handler(signal);
    }
}

/// SIGHUP does not always come: it may be ignored, or go to another process.
fn wait_for_hang_up() {
    let out = io::stdout();
    loop {
        // Asked for no events, `poll` returns only on a hang-up. On macOS it never would, or it
        // returns at once, and there this becomes a slow check.
        let patience = Timespec { tv_sec: 1, tv_nsec: 0 };
        let timeout = cfg!(not(target_os = "linux")).then_some(&patience);
        let _ = poll(&mut [PollFd::new(&out, PollFlags::empty())], timeout);
        if !out.is_terminal() {
            return;
        }
        thread::sleep(Duration::from_millis(200));
    }
}
