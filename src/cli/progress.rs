//! A progress bar for long work, and a clean stop on Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::interrupt::Interrupt;

/// Work that ends sooner than this shows no bar at all.
pub(super) const PATIENCE: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);
const BAR_LENGTH: u64 = 1_000;

/// Runs `work`, which may report how many parts of how many it has done. The bar is drawn on
/// standard error, and only if that is a terminal.
pub(super) fn with_progress<T>(work: impl FnOnce(&(dyn Fn(u64, u64) + Sync)) -> T) -> T {
    // The bits of a positive float sort as it does, so threads may report out of order.
    let fraction = &AtomicU64::new(0);
    let report = |done: u64, of: u64| {
        fraction.fetch_max((done as f64 / of.max(1) as f64).to_bits(), Ordering::Relaxed);
    };
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let still_working = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            show(still_working, || f64::from_bits(fraction.load(Ordering::Relaxed)));
        });
        work(&report)
    })
}

pub(super) fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {wide_msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style.progress_chars("=> "))
}

fn show(still_working: impl Fn(Duration) -> bool, fraction: impl Fn() -> f64) {
    let started = Instant::now();
    if !io::stderr().is_terminal() || !still_working(PATIENCE) {
        return;
    }
    let bar = bar(BAR_LENGTH);
    let interrupt = Interrupt::defer();
    loop {
        let status = status(fraction(), started.elapsed());
        if interrupt.is_pending() {
            bar.finish_and_clear();
            return super::exit::say(format_args!("stopped before the end: {status}"));
        }
        bar.set_position((fraction() * BAR_LENGTH as f64) as u64);
        bar.set_message(status);
        // At the right edge, the terminal's echo of ^C would wrap, and the wrong line be cleared.
        let _ = io::stderr().write_all(b"\r");
        if !still_working(REDRAW) {
            return bar.finish_and_clear();
        }
    }
}

/// How far the work has got, and how long the rest will take at the same rate.
fn status(fraction: f64, elapsed: Duration) -> String {
    let left = Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - fraction) / fraction);
    match left {
        Ok(left) => format!("{:.1}%, about {} left", 100.0 * fraction, HumanDuration(left)),
        Err(_) => format!("no estimate after {}", HumanDuration(elapsed)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_estimate_follows_from_the_rate_so_far() {
        let minute = Duration::from_secs(60);
        assert_eq!(status(0.25, minute), "25.0%, about 3 minutes left");
        assert_eq!(status(1e-7, minute), "0.0%, about 19 years left");
        assert_eq!(status(0.0, minute), "no estimate after 60 seconds");
    }
}
