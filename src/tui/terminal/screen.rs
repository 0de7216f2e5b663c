//! Frames, on their way to the terminal.

use std::cell::Cell;
use std::io;
use std::rc::Rc;

use crossterm::terminal::{self, BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
use ratatui_crossterm::CrosstermBackend;

use super::Depth;
use super::colours::Colours;
use super::guard::Guard;
use super::output::Output;

/// More than any real screen, and small enough to draw at once.
const LARGEST: u16 = 1_000;

pub(crate) struct Screen {
    /// First, so that the terminal is given back before the rest is dropped.
    guard: Guard,
    terminal: Terminal<CrosstermBackend<Output>>,
    /// `None` when what the terminal shows is unknown.
    shown: Option<Buffer>,
    colours: Colours,
    sent: Rc<Cell<usize>>,
}

impl Screen {
    pub(crate) fn open(depth: Depth) -> io::Result<Self> {
        // Under `NO_COLOR`, crossterm would wipe bold and reverse too. The skin leaves colour out.
        crossterm::style::force_color_output(true);
        // A fixed viewport, as each frame brings its own size.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let sent = Rc::default();
        let terminal = Terminal::with_options(
            CrosstermBackend::new(Output::new(depth, Rc::clone(&sent))),
            options,
        )?;
        Ok(Self { guard: Guard::new()?, terminal, shown: None, colours: Colours::new(depth), sent })
    }

    pub(crate) fn area(&self) -> io::Result<Rect> {
        let (width, height) = terminal::size()?;
        Ok(Rect::new(0, 0, width.min(LARGEST), height.min(LARGEST)))
    }

    /// Makes the next frame repaint everything.
    pub(crate) fn forget(&mut self) {
        self.shown = None;
    }

    /// Shows a frame all at once. One that equals the last writes nothing, where `Terminal::draw`
    /// would write a few codes.
    pub(crate) fn present(&mut self, next: Buffer, mouse: bool) -> io::Result<()> {
        let Self { guard, terminal, shown, colours, .. } = self;
        guard.while_ours(mouse, || {
            if shown.as_ref() == Some(&next) {
                return Ok(());
            }
            queue!(terminal.backend_mut(), BeginSynchronizedUpdate)?;
            if shown.as_ref().is_none_or(|shown| shown.area != next.area) {
                // This clears the screen. `Terminal::clear` would ask where the cursor is, and may hang.
                terminal.resize(next.area)?;
            }
            terminal.draw(|frame| {
                frame.buffer_mut().content.clone_from(&next.content);
                colours.reduce(frame.buffer_mut());
            })?;
            *shown = Some(next);
            execute!(terminal.backend_mut(), EndSynchronizedUpdate)
        })
    }

    /// How many bytes have gone out since this was last asked.
    pub(crate) fn take_sent(&self) -> usize {
        self.sent.take()
    }

    /// Does what Ctrl-Z does outside raw mode. Windows has no such thing.
    pub(crate) fn suspend(&mut self) {
        #[cfg(unix)]
        super::signals::stop_job();
    }
}
