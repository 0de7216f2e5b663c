//! How the reader counts. Inside the program, everything counts from 0.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Notation {
    /// Rows, columns and positions count from 0
    #[default]
    Zero,
    /// They count from 1
    One,
    /// Files and ranks, with a1 at the bottom left
    Chess,
}

impl Notation {
    /// The number of the first row, column or position.
    pub(crate) fn first(self) -> usize {
        usize::from(self != Self::Zero)
    }

    /// What the reader calls this position.
    pub(crate) fn number(self, index: usize) -> usize {
        index + self.first()
    }
}
