//! The solvers that anyone would write first.

/// Counts the solutions with three bit masks, from a first row that is limited to `first`.
pub(crate) fn bitmasks(n: u32, first: u32) -> u64 {
    fn below(board: u32, mut untried: u32, [cols, rising, falling]: [u32; 3]) -> u64 {
        let mut solutions = u64::from(cols == board);
        while untried != 0 {
            let queen = 1 << untried.trailing_zeros();
            untried &= untried - 1;
            let marks = [cols | queen, (rising | queen) >> 1, (falling | queen) << 1];
            solutions += below(board, board & !(marks[0] | marks[1] | marks[2]), marks);
        }
        solutions
    }
    let board = (1 << n) - 1;
    below(board, board & first, [0; 3])
}

/// Plain recursion with three boolean arrays, which only counts the events that the engine makes.
#[derive(Default)]
pub(crate) struct Arrays {
    cols: Vec<bool>,
    diffs: Vec<bool>,
    sums: Vec<bool>,
    placed: u64,
    pruned: u64,
    backtracks: u64,
    solutions: u64,
}

impl Arrays {
    pub(crate) fn events(n: usize) -> u64 {
        let mut solver = Self {
            cols: vec![false; n],
            diffs: vec![false; 2 * n],
            sums: vec![false; 2 * n],
            ..Self::default()
        };
        solver.solve(0, n);
        solver.placed + solver.pruned + solver.backtracks + solver.solutions
    }

    fn solve(&mut self, row: usize, n: usize) {
        if row == n {
            self.solutions += 1;
            return;
        }
        for col in 0..n {
            let (diff, sum) = (row + n - col, row + col);
            if self.cols[col] || self.diffs[diff] || self.sums[sum] {
                self.pruned += 1;
                continue;
            }
            self.placed += 1;
            (self.cols[col], self.diffs[diff], self.sums[sum]) = (true, true, true);
            self.solve(row + 1, n);
            (self.cols[col], self.diffs[diff], self.sums[sum]) = (false, false, false);
            self.backtracks += 1;
        }
    }
}
