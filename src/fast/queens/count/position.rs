//! A board part of the way through a search, kept as the free squares of its open rows.

use crate::scene::Square;

/// A row that has no queen yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct OpenRow {
    pub(super) index: usize,
    /// Bit `c` is set if no queen attacks column `c` of this row.
    pub(super) free: u64,
}

impl OpenRow {
    /// The free squares, from the left.
    pub(super) fn squares(self) -> impl Iterator<Item = Square> {
        ones(self.free).map(move |col| Square::new(self.index, col))
    }
}

/// What is left to fill of a board up to 64 wide. It has as many empty columns as open rows.
#[derive(Clone, Debug)]
pub(super) struct Remainder {
    /// From the top, until `put_tight_rows_first` is called.
    pub(super) rows: Vec<OpenRow>,
}

impl Remainder {
    /// An `n` by `n` board with these queens on it, unless two of them attack each other.
    pub(super) fn new(n: usize, queens: impl IntoIterator<Item = Square>) -> Option<Self> {
        let free = u64::MAX >> (64 - n);
        let rows = (0..n).map(|index| OpenRow { index, free }).collect();
        let mut position = Self { rows };
        for queen in queens {
            if !position.is_free(queen) {
                return None;
            }
            position = position.with(queen);
        }
        Some(position)
    }

    /// The rows whose bits are set in `open`, with the squares that pass a test.
    pub(super) fn from_fn(n: usize, open: u64, is_free: impl Fn(Square) -> bool) -> Self {
        let row = |index| {
            let free = (0..n).map(|col| u64::from(is_free(Square::new(index, col))) << col).sum();
            OpenRow { index, free }
        };
        Self { rows: ones(open).map(row).collect() }
    }

    /// With left and right exchanged.
    pub(super) fn mirrored(&self, n: usize) -> Self {
        let mirror = |&OpenRow { index, free }: &OpenRow| OpenRow {
            index,
            free: free.reverse_bits() >> (64 - n),
        };
        Self { rows: self.rows.iter().map(mirror).collect() }
    }

    pub(super) fn is_free(&self, square: Square) -> bool {
        let holds = |row: &OpenRow| row.index == square.row && row.free >> square.col & 1 == 1;
        self.rows.iter().any(holds)
    }

    /// This position with a queen on a free square.
    pub(super) fn with(&self, queen: Square) -> Self {
        let column = 1 << queen.col;
        let mut rows = Vec::with_capacity(self.rows.len());
        for &OpenRow { index, free } in self.rows.iter().filter(|row| row.index != queen.row) {
            let distance = index.abs_diff(queen.row);
            let free = free & !(column | column << distance | column >> distance);
            rows.push(OpenRow { index, free });
        }
        Self { rows }
    }

    /// The columns in which some open row has a free square.
    pub(super) fn reachable_columns(&self) -> u64 {
        self.rows.iter().fold(0, |columns, row| columns | row.free)
    }

    /// Whether an open row or an empty column has no free square left.
    pub(super) fn is_hopeless(&self) -> bool {
        self.rows.iter().any(|row| row.free == 0)
            || (self.reachable_columns().count_ones() as usize) < self.rows.len()
    }

    /// Rows with few free squares keep the tree narrow, so they go first. Among equals the one
    /// nearest to the other open rows does, as its queen attacks more of their squares.
    pub(super) fn put_tight_rows_first(&mut self) {
        let open = self.rows.len();
        let sum: usize = self.rows.iter().map(|row| row.index).sum();
        self.rows.sort_by_key(|row| (row.free.count_ones(), (row.index * open).abs_diff(sum)));
    }
}

/// The numbers of the bits that are set, in ascending order.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
