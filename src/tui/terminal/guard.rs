//! Takes the terminal over, and gives it back exactly once on every way out.
//!
//! Quitting, a panic and a signal can race. Each holds the lock on standard output while it acts,
//! so no frame is written after the terminal has been given back.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

/// A [`Guard`] exists, though it may be suspended.
static WANTED: AtomicBool = AtomicBool::new(false);
static TAKEN: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

/// The terminal is ours for as long as this lives.
pub(super) struct Guard(());

impl Guard {
    pub(super) fn new() -> io::Result<Self> {
        static HOOKS: Once = Once::new();
        HOOKS.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        #[cfg(unix)]
        super::signals::watch()?;
        let guard = Self(());
        WANTED.store(true, SeqCst);
        take_over()?;
        Ok(guard)
    }

    /// Runs `write` with the mouse captured or not, unless the terminal has been given back. It
    /// cannot be given back meanwhile.
    pub(super) fn while_ours(
        &self,
        mouse: bool,
        write: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if !TAKEN.load(SeqCst) {
            return Ok(());
        }
        match (MOUSE.swap(mouse, SeqCst), mouse) {
            (false, true) => execute!(out, EnableMouseCapture)?,
            (true, false) => execute!(out, DisableMouseCapture)?,
            _ => {}
        }
        write()
    }
}

/// Writes to the terminal, but only while it is ours. When ratatui's `Terminal` is dropped it writes
/// once more, and on a dead terminal it would panic over that.
pub(super) fn write_if_ours(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if TAKEN.load(SeqCst) {
        out.write_all(bytes)?;
        out.flush()?;
    }
    Ok(())
}

impl Drop for Guard {
    fn drop(&mut self) {
        WANTED.store(false, SeqCst);
        give_back();
    }
}

pub(super) fn take_over() -> io::Result<()> {
    let mut out = io::stdout().lock();
    if !WANTED.load(SeqCst) {
        return Ok(());
    }
    terminal::enable_raw_mode()?;
    TAKEN.store(true, SeqCst);
    #[cfg(unix)]
    never_wait_in_a_read(&out)?;
    execute!(out, EnterAlternateScreen, Hide)
}

/// After bytes that make no key it knows, crossterm reads again, and would wait there for the next key.
#[cfg(unix)]
fn never_wait_in_a_read(terminal: impl std::os::fd::AsFd) -> io::Result<()> {
    use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};
    let mut modes = tcgetattr(&terminal)?;
    // Only in raw mode. Otherwise the keyboard is another terminal, and this one is not ours to change.
    if !modes.local_modes.contains(rustix::termios::LocalModes::ICANON) {
        modes.special_codes[SpecialCodeIndex::VMIN] = 0;
        tcsetattr(&terminal, OptionalActions::Now, &modes)?;
    }
    Ok(())
}

/// Ignores errors: the terminal may be gone, and there is nowhere to report that.
pub(super) fn give_back() {
    let mut out = io::stdout().lock();
    if !TAKEN.swap(false, SeqCst) {
        return;
    }
    if MOUSE.swap(false, SeqCst) {
        let _ = execute!(out, DisableMouseCapture);
    }
    let _ = execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
    let _ = terminal::disable_raw_mode();
}
