//! What can be told of the other programs in a pipeline.

#[cfg(unix)]
use std::io;

/// Whether standard output goes to a program, and not to a file or a device.
#[cfg(unix)]
pub(super) fn may_feed_a_pipe() -> bool {
    use rustix::fs::{FileType, fstat};
    // Some shells join their commands with sockets.
    fstat(io::stdout()).is_ok_and(|stat| {
        matches!(FileType::from_raw_mode(stat.st_mode), FileType::Fifo | FileType::Socket)
    })
}

/// Whether the terminal's echo is off, as a pager or a prompt for a password has it.
#[cfg(unix)]
pub(super) fn is_terminal_taken() -> bool {
    use rustix::termios::{LocalModes, tcgetattr};
    tcgetattr(io::stderr()).is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ECHO))
}

#[cfg(not(unix))]
pub(super) fn may_feed_a_pipe() -> bool {
    true
}

#[cfg(not(unix))]
pub(super) fn is_terminal_taken() -> bool {
    false
}
