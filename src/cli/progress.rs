//! The one progress bar. It shows on standard error whenever a command has been silent for a while.
//!
//! A program at the other end of a pipe may be using the terminal too, and a bar would erase its
//! text. So while such a program may have something to print, progress comes in whole lines.

use std::io::{self, IsTerminal, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::interrupt::Interrupt;
use super::pipeline::{is_terminal_taken, may_feed_a_pipe};
use crate::search::Meter;
use crate::text::counted;
use crate::tui::Abilities;

/// Work that ends sooner than this shows no bar at all.
const PATIENCE: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);
const BAR_LENGTH: u64 = 1_000;
/// A shorter estimate, or one shorter than the work has stood still, is not shown.
const SECOND: Duration = Duration::from_secs(1);

static LINE: LazyLock<Mutex<StatusLine>> = LazyLock::new(|| Mutex::new(StatusLine::new()));

/// The last line of the terminal, which the bar shares with whatever is printed.
struct StatusLine {
    /// While it shows, Ctrl-C waits for it to be cleared.
    bar: Option<(ProgressBar, Option<Interrupt>)>,
    started: Instant,
    silent_since: Instant,
    /// What was printed last has no newline, and must not be overwritten.
    is_begun: bool,
    /// The fraction that is done, and when it last grew.
    advance: (f64, Instant),
    /// From a command that words its progress, and answers Ctrl-C, itself.
    caption: Option<(f64, String)>,
    has_written_to_a_pipe: bool,
    /// Once is enough, and the user may be typing to the program that feeds this one.
    has_told_of_waiting: bool,
    is_over: bool,
}

fn line() -> MutexGuard<'static, StatusLine> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Watches the [`Meter`] from now until [`end`].
pub(super) fn start() {
    if Abilities::can_redraw(&io::stderr()) {
        LazyLock::force(&LINE);
        thread::spawn(|| {
            while line().refresh() {
                thread::sleep(REDRAW);
            }
        });
    }
}

pub(super) fn end() {
    let mut line = line();
    line.is_over = true;
    line.clear();
}

pub(super) fn set_caption(caption: Option<(f64, String)>) {
    line().caption = caption;
}

/// The user is typing, and the Enter that ends the wait will end the line too.
pub(super) fn hold() {
    let mut line = line();
    line.clear();
    line.is_begun &= !io::stdin().is_terminal();
}

/// Ends a line that has been left open.
pub(super) fn end_line() {
    line().end_line();
}

/// Writes where the bar may be, once it is out of the way.
pub(super) fn write_past(out: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    let mut line = line();
    line.clear();
    line.is_begun = bytes.last().map_or(line.is_begun, |&last| last != b'\n');
    out.write_all(bytes).and_then(|()| out.flush())
}

/// Writes to a standard output that is no terminal.
pub(super) fn write_redirected(bytes: &[u8]) -> io::Result<usize> {
    static IS_A_PIPE: LazyLock<bool> = LazyLock::new(may_feed_a_pipe);
    let mut line = line();
    if *IS_A_PIPE && !line.has_written_to_a_pipe {
        line.has_written_to_a_pipe = true;
        line.clear();
    }
    // Only Unix can tell a pager from a slow reader. Elsewhere, nothing shows while a write waits.
    if cfg!(unix) {
        drop(line);
    }
    io::stdout().write(bytes)
}

impl StatusLine {
    fn new() -> Self {
        let now = Instant::now();
        Self {
            bar: None,
            started: now,
            silent_since: now,
            is_begun: false,
            advance: (0.0, now),
            caption: None,
            has_written_to_a_pipe: false,
            has_told_of_waiting: false,
            is_over: false,
        }
    }

    fn clear(&mut self) {
        if let Some((bar, _interrupt)) = self.bar.take() {
            bar.finish_and_clear();
        }
        self.silent_since = Instant::now();
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.is_begun) {
            let _ = writeln!(io::stderr());
        }
    }

    /// Returns whether to go on.
    fn refresh(&mut self) -> bool {
        let meter = Meter::read();
        if meter.fraction > self.advance.0 {
            self.advance = (meter.fraction, Instant::now());
        }
        if self.is_over || self.silent_since.elapsed() < PATIENCE {
            return !self.is_over;
        }
        let elapsed = self.started.elapsed();
        let own = || (meter.fraction, status(meter, elapsed, self.advance.1.elapsed()));
        let (fraction, status) = self.caption.clone().unwrap_or_else(own);
        let is_reading = Meter::is_reading_a_pipe();
        if !is_reading && !self.has_written_to_a_pipe {
            return self.draw_bar(fraction, status);
        }
        if self.bar.is_some() || is_terminal_taken() {
            self.clear();
        } else if self.silent_since.elapsed() >= gap(self.silent_since - self.started) {
            if !is_reading {
                self.print_line(&status);
            } else if !std::mem::replace(&mut self.has_told_of_waiting, true) {
                self.print_line("waiting for the end of its input");
            }
        }
        true
    }

    fn print_line(&mut self, status: &str) {
        // A line's worth of spaces wraps only if another program has left the line open.
        let width = crossterm::terminal::size().ok().filter(|&(width, _)| width > 0);
        let spaces = " ".repeat(width.map_or(80, |(width, _)| width.into()));
        let _ = io::stderr().write_all(format!("{spaces}\runchoose: {status}\n").as_bytes());
        (self.silent_since, self.is_begun) = (Instant::now(), false);
    }

    /// Returns whether to go on.
    fn draw_bar(&mut self, fraction: f64, status: String) -> bool {
        self.end_line();
        let defers = self.caption.is_none();
        let (bar, interrupt) =
            self.bar.get_or_insert_with(|| (new_bar(), defers.then(Interrupt::defer)));
        if interrupt.as_ref().is_some_and(Interrupt::is_pending) {
            bar.finish_and_clear();
            let _ = writeln!(io::stderr(), "stopped before the end: {status}");
            self.bar = None;
            return false;
        }
        bar.set_position((fraction * BAR_LENGTH as f64) as u64);
        bar.set_message(status);
        // At the right edge, the terminal's echo of ^C would wrap, and the wrong line be cleared.
        let _ = io::stderr().write_all(b"\r");
        true
    }
}

/// Whole lines pile up, so each waits as long as the work had lasted at the one before.
fn gap(lasted: Duration) -> Duration {
    lasted.clamp(SECOND, 60 * SECOND)
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:20}] {wide_msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(BAR_LENGTH).with_style(style.progress_chars("=> "))
}

/// How long the rest will take at the same rate or, if that cannot be told, what has been done.
fn status(
    Meter { steps, answers, fraction }: Meter,
    elapsed: Duration,
    stalled: Duration,
) -> String {
    let left = Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - fraction) / fraction);
    match (left, steps) {
        (Ok(left), _) if left >= SECOND.max(stalled) => {
            format!("{:.1}%, about {} left", 100.0 * fraction, HumanDuration(left))
        }
        (_, 0) if answers == 0 && elapsed < SECOND => "working".into(),
        (_, 0) if answers == 0 => format!("working, {} so far", HumanDuration(elapsed)),
        (_, 0) => format!("{} so far", counted(answers, "answer")),
        _ => format!("{} and {} so far", counted(steps, "step"), counted(answers, "answer")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_follows_from_the_rate_and_gives_way_to_counts_where_it_would_mislead() {
        for (fraction, stalled, steps, expected) in [
            (0.25, 0, 9, "25.0%, about 3 minutes left"),
            (1e-7, 30, 9, "0.0%, about 19 years left"),
            (0.0, 60, 9_000, "9,000 steps and 0 answers so far"),
            (0.999, 0, 9, "9 steps and 0 answers so far"),
            (0.9, 20, 9, "9 steps and 0 answers so far"),
            (0.0, 60, 0, "working, 60 seconds so far"),
        ] {
            let meter = Meter { steps, answers: 0, fraction };
            assert_eq!(
                status(meter, Duration::from_secs(60), Duration::from_secs(stalled)),
                expected
            );
        }
    }
}
