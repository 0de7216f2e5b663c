//! What a running program prints, and how far it has got, on standard error.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use indicatif::ProgressBar;

use super::progress::{PATIENCE, bar};
use crate::program::News;
use crate::text::{counted, printable};

#[derive(Default)]
pub(super) struct ProgramOutput {
    bar: Option<ProgressBar>,
    /// The program has begun a line, such as a prompt, that the bar must not overwrite.
    is_mid_line: bool,
    last_printed: Option<Instant>,
}

impl ProgramOutput {
    pub(super) fn tell(&mut self, news: News) {
        match news {
            News::Printed(text) => {
                self.clear();
                let lines = text
                    .split('\n')
                    .map(|line| printable(&line.trim_end_matches('\r').replace('\t', "    ")));
                let _ = io::stderr().write_all(Vec::from_iter(lines).join("\n").as_bytes());
                (self.is_mid_line, self.last_printed) =
                    (!text.ends_with('\n'), Some(Instant::now()));
            }
            News::Waiting => {
                self.clear();
                // The Enter that ends the wait ends the line too.
                self.is_mid_line &= !io::stdin().is_terminal();
            }
            News::Running { calls, spent, allowed }
                if spent > PATIENCE && io::stderr().is_terminal() =>
            {
                // A prompt comes just before its wait, and output in full flow is progress enough.
                if self.last_printed.is_none_or(|printed| printed.elapsed() > 2 * PATIENCE) {
                    self.end_line();
                    let bar = self.bar.get_or_insert_with(|| bar(allowed.as_millis() as u64));
                    bar.set_position(spent.as_millis() as u64);
                    bar.set_message(format!(
                        "{}, {} of {} seconds; Ctrl-C stops",
                        counted(calls, "call"),
                        spent.as_secs(),
                        allowed.as_secs()
                    ));
                }
            }
            News::Running { .. } => {}
        }
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.is_mid_line) {
            let _ = writeln!(io::stderr());
        }
    }

    fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

impl Drop for ProgramOutput {
    fn drop(&mut self) {
        self.clear();
        self.end_line();
    }
}
