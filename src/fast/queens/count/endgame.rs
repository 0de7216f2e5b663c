//! The last rows of a board, squeezed into 16 bits a row.
//!
//! However wide the board, few open rows mean few empty columns. Numbering only those columns
//! makes a row fit a `u16`, and sixteen boards fit a vector. The price is that a diagonal is no
//! longer a shift, so attacks are looked up in a table.

use super::position::{Remainder, ones};

/// The most open rows that an endgame has. Searching one takes from microseconds to milliseconds.
pub(super) const MAX_ROWS: usize = 13;

/// For one distance between two rows: what a queen in one attacks in the other, by her [`slot`].
pub(super) type Attacks = [u16; 16];

/// A de Bruijn sequence: shifted left by 0 to 15 bits, it shows 16 different top nibbles.
pub(super) const DE_BRUIJN: u16 = 0b0000_1001_1010_1111;

/// A number below 16 for each one-bit mask. Vectors can multiply, but cannot count zeros.
#[inline(always)]
pub(super) fn slot(queen: u16) -> usize {
    usize::from(queen.wrapping_mul(DE_BRUIJN) >> 12)
}

/// A position with at most [`MAX_ROWS`] open rows, to be filled in the position's order.
pub(super) struct Endgame {
    /// The free squares of each open row.
    pub(super) free: Vec<u16>,
    /// Where each open row is on the whole board.
    indices: Vec<usize>,
    by_distance: [Attacks; 64],
}

impl Endgame {
    pub(super) fn new(position: &Remainder) -> Self {
        let columns: Vec<usize> = ones(position.reachable_columns()).collect();
        let numbered = || columns.iter().enumerate().map(|(i, &col)| (1 << i, col));

        let mut same_column = [0; 16];
        for (queen, _) in numbered() {
            same_column[slot(queen)] = queen;
        }
        // Two squares share a diagonal if their rows are as far apart as their columns.
        let mut by_distance = [same_column; 64];
        for (queen, from) in numbered() {
            for (target, to) in numbered() {
                by_distance[from.abs_diff(to)][slot(queen)] |= target;
            }
        }

        let squeeze =
            |free: u64| numbered().map(|(bit, col)| bit * (free >> col & 1) as u16).sum::<u16>();
        Self {
            free: position.rows.iter().map(|row| squeeze(row.free)).collect(),
            indices: position.rows.iter().map(|row| row.index).collect(),
            by_distance,
        }
    }

    /// What a queen in one open row attacks in another.
    pub(super) fn attacks(&self, from: usize, to: usize) -> &Attacks {
        &self.by_distance[self.indices[from].abs_diff(self.indices[to])]
    }
}
