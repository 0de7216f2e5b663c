//! Takes the terminal over, and gives it back exactly once on every way out.
//!
//! Quitting, a panic and a signal can race. Each holds the lock on standard output while it acts,
//! so no frame is written after the terminal has been given back.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Depth;
use super::escapes::write_changes;

/// A [`Screen`] exists, though it may be suspended.
static WANTED: AtomicBool = AtomicBool::new(false);
static TAKEN: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

/// More than any real screen, and small enough to draw at once.
const LARGEST: u16 = 1_000;

pub(crate) struct Screen {
    /// `None` when what the terminal shows is unknown.
    shown: Option<Buffer>,
    depth: Depth,
}

impl Screen {
    pub(crate) fn open(depth: Depth) -> io::Result<Self> {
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
        let screen = Self { shown: None, depth };
        WANTED.store(true, SeqCst);
        take_over()?;
        Ok(screen)
    }

    pub(crate) fn area(&self) -> io::Result<Rect> {
        let (width, height) = terminal::size()?;
        Ok(Rect::new(0, 0, width.min(LARGEST), height.min(LARGEST)))
    }

    /// Makes the next frame repaint everything.
    pub(crate) fn forget(&mut self) {
        self.shown = None;
    }

    /// Writes what differs from the last frame, in one piece. An equal frame writes nothing.
    pub(crate) fn present(&mut self, frame: Buffer, mouse: bool) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if !TAKEN.load(SeqCst) {
            return Ok(());
        }
        if MOUSE.swap(mouse, SeqCst) != mouse {
            if mouse {
                execute!(out, EnableMouseCapture)
            } else {
                execute!(out, DisableMouseCapture)
            }?;
        }
        if self.shown.as_ref() == Some(&frame) {
            return Ok(());
        }
        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        let shown = match self.shown.take() {
            Some(shown) if shown.area == frame.area => shown,
            _ => queue!(bytes, Clear(ClearType::All)).map(|()| Buffer::empty(frame.area))?,
        };
        write_changes(&mut bytes, &shown, &frame, self.depth)?;
        queue!(bytes, EndSynchronizedUpdate)?;
        self.shown = Some(frame);
        out.write_all(&bytes)?;
        out.flush()
    }

    /// Does what Ctrl-Z does outside raw mode. Windows has no such thing.
    pub(crate) fn suspend(&mut self) {
        #[cfg(unix)]
        super::signals::stop_job();
    }
}

impl Drop for Screen {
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
    execute!(out, EnterAlternateScreen, Hide)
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
