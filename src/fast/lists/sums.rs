//! Sums by dynamic programming: which totals can be made, and the target in how many ways.

/// Past this many totals, the table would cost more than 64 MB.
const MOST_TOTALS: u64 = 4_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Uses {
    Freely,
    /// Each at most once, and equal numbers make the same sums.
    Once,
    /// Each at most once, and equal numbers make different sums.
    EachApart,
}

pub(super) struct Sums {
    /// How many ways there are to make the target. It stops growing at `u128::MAX`.
    pub(super) ways: u128,
    /// Every number is a multiple of this, so the table counts in steps of it.
    unit: u64,
    /// For each total, the last `start` such that the numbers from there on can make it.
    last_start: Vec<Option<u8>>,
}

impl Sums {
    /// `numbers` are ascending. `None` if the table would be too large.
    pub(super) fn new(numbers: &[u64], target: u64, uses: Uses) -> Option<Self> {
        let once = uses != Uses::Freely;
        let unit = numbers.iter().copied().fold(0, gcd).max(1);
        let in_all: u128 = numbers.iter().copied().map(u128::from).sum();
        if !target.is_multiple_of(unit) || (once && u128::from(target) > in_all) {
            let last_start = Vec::new();
            return Some(Self { ways: 0, unit, last_start });
        }
        let top = Some(target / unit).filter(|&top| top <= MOST_TOTALS)? as usize;

        let mut ways = vec![0u128; top + 1];
        let mut last_start = vec![None; top + 1];
        let mut start = numbers.len();
        (ways[0], last_start[0]) = (1, Some(start as u8));
        for equals in numbers.chunk_by(|a, b| a == b && uses != Uses::EachApart).rev() {
            let step = usize::try_from(equals[0] / unit).unwrap_or(usize::MAX);
            let copies = if once { equals.len() } else { 1 };
            for turn in step..=top {
                // Upwards, a total builds on totals that already hold this number. Downwards, not.
                let total = if once { top - (turn - step) } else { turn };
                for taken in 1..=copies.min(total / step) {
                    ways[total] = ways[total].saturating_add(ways[total - taken * step]);
                    if ways[total] > 0 {
                        last_start[total].get_or_insert((start - taken) as u8);
                    }
                }
            }
            start -= equals.len();
        }
        Some(Self { ways: ways[top], unit, last_start })
    }

    /// Whether the numbers from `start` on can make `total`.
    pub(super) fn can_make(&self, total: u64, start: usize) -> bool {
        let entry = self.last_start.get((total / self.unit) as usize);
        entry.copied().flatten().is_some_and(|last| start <= last.into())
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
